//! Shapes, derived from the rules' lines alone.
//!
//! The lines through a cell fall into *axes*: runs of lines that each differ from another by one cell. On a grid those
//! are the four directions, and each square by itself. A player's *shape* on an axis is what a stone of theirs on the
//! cell would make there: the fewest stones that an unblocked line would then lack, and how many lines would lack so
//! few. In five in a row:
//!
//! ```text
//! O X X * X . .    lacks 1, one way      a closed four
//! . X X * X . .    lacks 1, two ways     an open four
//! . . X * X . .    lacks 2, three ways   an open three
//! ```
//!
//! An axis's *pattern* is its stones as a number in base 3, and a table turns that into a [`Feature`].

use std::collections::HashMap;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use oxo_rules::{Cell, CellSet, MAX_SIDE};

/// `(what is on the cell * SHAPES + X's shape) * SHAPES + O's shape`, where a cell is 0 if empty, 1 for X and 2 for O.
pub(in crate::search) type Feature = u16;

pub(in crate::search) const SHAPES: usize = 16;
pub(in crate::search) const FEATURES: usize = 3 * SHAPES * SHAPES;
/// By the stones lacking, the first shape and how many there are. Shape 0 is an axis with no unblocked line.
pub(in crate::search) const SHAPES_BY_NEED: [(usize, usize); 5] = [(1, 1), (2, 2), (4, 3), (7, 4), (11, 5)];
/// No grid comes near this. On a board that does, the remaining axes go unseen.
const MOST_PATTERNS: usize = 1 << 21;
const UNKNOWN: Feature = Feature::MAX;

/// A stone on some cell adds `digit`, or twice that for O, to the pattern of `axis`, which belongs to `cell`.
#[derive(Clone, Copy)]
pub(super) struct AxisUpdate {
    pub(super) axis: u16,
    pub(super) cell: Cell,
    pub(super) digit: u32,
}

pub(in crate::search) struct Axes {
    /// Each axis's cell, and its pattern on an empty board.
    pub(in crate::search) empty: Vec<(Cell, u32)>,
    /// By the cell of the stone.
    pub(super) updates: Vec<Vec<AxisUpdate>>,
    /// Axes that are laid out alike share patterns: the first of them, and the lines as bits, the axis's own cell
    /// first.
    layouts: Vec<(u32, Vec<u16>)>,
    /// By pattern, filled in as they are met, since most never are.
    features: Vec<AtomicU16>,
}

impl Axes {
    pub(in crate::search) fn new(cells: CellSet, lines: &[CellSet]) -> Axes {
        let (mut empty, mut updates) = (Vec::new(), vec![Vec::new(); Cell::COUNT]);
        let (mut firsts, mut patterns) = (HashMap::new(), 0);
        for cell in cells {
            for (span, lines) in axes_through(cell, lines) {
                let members: Vec<Cell> = std::iter::once(cell).chain(span - cell).collect();
                let bits =
                    |line: &CellSet| members.iter().rfold(0, |bits, &on| bits << 1 | u16::from(line.contains(on)));
                let layout: Vec<u16> = lines.iter().map(bits).collect();
                let size = 3usize.pow(members.len() as u32);
                if !firsts.contains_key(&layout) && patterns + size <= MOST_PATTERNS {
                    firsts.insert(layout.clone(), patterns as u32);
                    patterns += size;
                }
                let Some(&first) = firsts.get(&layout) else { continue };
                for (place, member) in (0..).zip(members) {
                    updates[member.index()].push(AxisUpdate { axis: empty.len() as u16, cell, digit: 3u32.pow(place) });
                }
                empty.push((cell, first));
            }
        }
        let mut layouts: Vec<_> = firsts.into_iter().map(|(layout, first)| (first, layout)).collect();
        layouts.sort();
        Axes { empty, updates, layouts, features: (0..patterns).map(|_| AtomicU16::new(UNKNOWN)).collect() }
    }

    #[inline(always)]
    pub(super) fn feature(&self, pattern: u32) -> Feature {
        match self.features[pattern as usize].load(Relaxed) {
            UNKNOWN => self.learn(pattern),
            feature => feature,
        }
    }

    #[cold]
    fn learn(&self, pattern: u32) -> Feature {
        let (first, lines) = &self.layouts[self.layouts.partition_point(|(first, _)| *first <= pattern) - 1];
        let digit = |place: u32| (pattern - first) / 3u32.pow(place) % 3;
        let stones = |kind| (1..MAX_SIDE as u32).fold(0, |bits, place| bits | u16::from(digit(place) == kind) << place);
        let (x, o) = (stones(1), stones(2));
        let feature = ((digit(0) as usize * SHAPES + shape(lines, x, o)) * SHAPES + shape(lines, o, x)) as Feature;
        self.features[pattern as usize].store(feature, Relaxed);
        feature
    }
}

/// Each axis's cells and lines.
fn axes_through(cell: Cell, lines: &[CellSet]) -> Vec<(CellSet, Vec<CellSet>)> {
    let mut axes: Vec<(CellSet, Vec<CellSet>)> = Vec::new();
    for &line in lines.iter().filter(|line| line.contains(cell)) {
        let next_to = |&other: &CellSet| line.len() > 2 && line.len() == other.len() && (line - other).len() == 1;
        match axes.iter_mut().find(|(span, lines)| (*span | line).len() <= MAX_SIDE && lines.iter().any(next_to)) {
            Some((span, lines)) => {
                *span |= line;
                lines.push(line);
            }
            None => axes.push((line, vec![line])),
        }
    }
    axes
}

fn shape(lines: &[u16], own: u16, other: u16) -> usize {
    let mut gaps: Vec<u16> = lines.iter().filter(|&line| line & other == 0).map(|line| line & !own & !1).collect();
    let Some(need) = gaps.iter().map(|gaps| gaps.count_ones()).min() else { return 0 };
    gaps.retain(|gaps| gaps.count_ones() == need);
    gaps.dedup();
    let (first, count) = SHAPES_BY_NEED[(need as usize).min(SHAPES_BY_NEED.len() - 1)];
    first + gaps.len().min(count) - 1
}

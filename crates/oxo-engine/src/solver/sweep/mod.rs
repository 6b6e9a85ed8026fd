//! The placement phase at one bit a position: whether the player who has just moved succeeds, in forcing a [`Goal`]
//! or in preventing it.
//!
//! The free cells are split in two halves, each its own image under the symmetries. A position is then a filling of the
//! *high* half and a filling of the *low* half, and a layer (all positions with one number of stones) is a set of bit
//! matrices, a *block* for each way to share the stones between the halves:
//!
//! ```text
//!                        lanes: one low filling of each class
//!                      +--------------------------------------+
//!   rows: every high   | 256 positions | 256 positions | ...  |
//!   filling            |      ...                             |
//! ```
//!
//! A stone placed in the high half leads to another row, so all of a row's positions take that move in one OR. For the
//! low half the block is transposed, which applies the symmetry at no extra cost: row `g(h)`, lane `l` is worth the
//! same as lane `h`, row `g⁻¹(l)`. Only two layers are alive at once.

mod band;
mod half;
mod lanes;

use oxo_rules::{ByPlayer, Player};
use rayon::prelude::*;

use self::band::Band;
pub(super) use self::half::Stones;
use self::half::{Counts, Fillings, Half};
use self::lanes::{LANES, Lanes};
use super::board::Board;
use super::goal::{Goal, turn_after};
use super::meter::Meter;
use super::tier::Tier;
use super::{cost, pages};
use crate::Cancelled;
use crate::cpu::Cpu;
use crate::word::Word;

/// Where one matrix lies in its layer.
#[derive(Clone, Copy, Default)]
struct Block {
    start: usize,
    /// The [`Lanes`] in a row.
    strips: usize,
}

struct Layer {
    /// By [`Context::slot`].
    blocks: Vec<Block>,
    lanes: Vec<Lanes>,
}

/// What stays the same from layer to layer.
struct Context<'a, C> {
    cpu: C,
    board: &'a Board<u32>,
    /// The solved tier in which all stones are down.
    last: &'a Tier<u32>,
    /// The stones that were down before the sweep.
    base: Stones,
    symmetries: usize,
    inverses: Vec<usize>,
    high: Half,
    low: Half,
}

/// Answers for the positions that have `base` and some more stones, `placed` in all.
pub(super) struct Sweep<'a, C> {
    context: Context<'a, C>,
    placed: usize,
    /// By the parity of the stones on the board.
    layers: [Layer; 2],
}

impl<'a, C: Cpu> Sweep<'a, C> {
    /// `placed` is at least one more than the base.
    pub(super) fn new(cpu: C, board: &'a Board<u32>, last: &'a Tier<u32>, base: Stones, placed: usize) -> Sweep<'a, C> {
        let context = Context::new(cpu, board, last, base);
        // Growing an aligned vector copies it, which would keep a third layer alive.
        let layers =
            context.widest_layers().map(|lanes| Layer { blocks: Vec::new(), lanes: pages::with_capacity(lanes) });
        Sweep { context, placed, layers }
    }

    /// Works back, a layer at a time, from the last that bears on `goal`.
    pub(super) fn run(&mut self, goal: Goal, meter: &Meter) -> Result<(), Cancelled> {
        (self.placed..=self.context.first_layer(goal)).rev().try_for_each(|placed| {
            let [even, odd] = &mut self.layers;
            let (layer, next) = if placed % 2 == 0 { (even, odd) } else { (odd, even) };
            self.context.fill(layer, goal, placed, next, meter)
        })
    }

    /// Whether, in the latest run, the player who has just moved succeeds.
    #[inline(always)]
    pub(super) fn waiter_succeeds(&self, mover: u32, waiter: u32) -> bool {
        let Context { cpu, board, symmetries, inverses, high, low, .. } = &self.context;
        let (x, o) = if turn_after(self.placed) == Player::X { (mover, waiter) } else { (waiter, mover) };
        let low_number = low.number(*cpu, Stones { x, o });
        let (lane, back) = (low_number / symmetries, inverses[low_number % symmetries]);
        let row = high.number(*cpu, Stones { x: board.images(x)[back], o: board.images(o)[back] });
        let counts = Counts { x: (x & high.cells).count(), o: (o & high.cells).count() };
        let layer = &self.layers[self.placed % 2];
        let block = layer.blocks[self.context.slot(counts)];
        layer.lanes[block.start + row * block.strips + lane / LANES].get(lane % LANES)
    }
}

impl<'a, C: Cpu> Context<'a, C> {
    /// Only the empty board is swept with its symmetries.
    fn new(cpu: C, board: &'a Board<u32>, last: &'a Tier<u32>, base: Stones) -> Context<'a, C> {
        let symmetries = if base == Stones::default() { board.symmetries } else { 1 };
        let (high, low) = Half::split(cpu, board, board.cells & !(base.x | base.o), symmetries);
        let inverses = (0..symmetries).map(|g| board.inverse(g)).collect();
        Context { cpu, board, last, base, symmetries, inverses, high, low }
    }

    fn first_layer(&self, goal: Goal) -> usize {
        goal.by.min(self.board.rules.placements())
    }

    /// The most [`Lanes`] in a layer with an even number of stones, and in one with an odd number.
    fn widest_layers(&self) -> [usize; 2] {
        let lanes =
            |placed| self.shares(placed).map(|(_, high, low)| high.all.len() * low.classes.div_ceil(LANES)).sum();
        let layers = (self.base.x | self.base.o).count() + 1..=self.board.rules.placements();
        [0, 1].map(|parity| layers.clone().filter(|placed| placed % 2 == parity).map(lanes).max().unwrap_or(0))
    }

    /// A block's place in its layer's list, from the stones in the high half.
    fn slot(&self, high: Counts) -> usize {
        high.x * (self.high.cells.count() + 1) + high.o
    }

    /// Each way to share a layer's added stones between the halves: the high counts, and both halves' fillings.
    fn shares(&self, placed: usize) -> impl Iterator<Item = (Counts, &Fillings, &Fillings)> {
        let added = ByPlayer { x: placed.div_ceil(2) - self.base.x.count(), o: placed / 2 - self.base.o.count() };
        (0..=added.x).flat_map(move |x| (0..=added.o).map(move |o| Counts { x, o })).filter_map(move |high| {
            let low = Counts { x: added.x - high.x, o: added.o - high.o };
            Some((high, self.high.fillings(high)?, self.low.fillings(low)?))
        })
    }

    fn fill(&self, layer: &mut Layer, goal: Goal, placed: usize, next: &Layer, meter: &Meter) -> Result<(), Cancelled> {
        layer.blocks = vec![Block::default(); (self.high.cells.count() + 1).pow(2)];
        let mut end = 0;
        for (counts, high, low) in self.shares(placed) {
            let strips = low.classes.div_ceil(LANES);
            layer.blocks[self.slot(counts)] = Block { start: end, strips };
            end += high.all.len() * strips;
        }
        if let Some(more) = end.checked_sub(layer.lanes.len()) {
            layer.lanes.par_extend(rayon::iter::repeat_n(Lanes::default(), more).with_min_len(1 << 14));
        }
        let mut rest = &mut layer.lanes[..end];
        let mut blocks = Vec::new();
        for (counts, high, low) in self.shares(placed) {
            let strips = layer.blocks[self.slot(counts)].strips;
            let (rows, later) = rest.split_at_mut(high.all.len() * strips);
            blocks.push((counts, high, low, strips, rows));
            rest = later;
        }
        blocks.into_par_iter().try_for_each(|(counts, high, low, strips, rows)| {
            let lines = &self.lines(!turn_after(placed), low)[..];
            let bands = rows.par_chunks_mut(LANES * self.symmetries * strips).enumerate();
            bands.try_for_each(|(number, rows)| {
                meter.advance(cost::SWEPT * (rows.len() * LANES) as f64)?;
                let first_class = number * LANES;
                Band { context: self, goal, placed, counts, high, low, lines, strips, first_class, rows }.fill(next);
                Ok(())
            })
        })
    }

    /// For each set of high cells that `player` needs for some line: the lanes whose low cells complete one.
    fn lines(&self, player: Player, low: &Fillings) -> Vec<(u32, Vec<Lanes>)> {
        let mut lines: Vec<(u32, Vec<Lanes>)> = Vec::new();
        for line in self.board.lines.iter().filter(|&line| line & self.base[!player] == 0) {
            let (high_part, low_part) = (line & self.high.cells, line & self.low.cells);
            if low_part.count() > low.all[0][player].count() {
                continue;
            }
            let at = lines.iter().position(|&(part, _)| part == high_part).unwrap_or_else(|| {
                lines.push((high_part, vec![Lanes::default(); low.classes.div_ceil(LANES)]));
                lines.len() - 1
            });
            for (lane, stones) in low.all.iter().step_by(self.symmetries).enumerate() {
                lines[at].1[lane / LANES].add(lane % LANES, stones[player] & low_part == low_part);
            }
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::System;
    use crate::cpu::Portable;
    use crate::solver::plan::{Method, Plan};

    /// The memory check trusts the estimate, and one that is too low lets the system kill a solve halfway.
    #[test]
    fn the_estimate_covers_both_layers() {
        for flags in [
            "--size 5",
            "--size 5 --movement none",
            "--size 5 --stones 9",
            "--size 5 --stones 8",
            "--size 6x4",
            "--size 6x4 --movement lines",
            "--size 3x8",
            "--size 3x8 --stones 8",
        ] {
            let plan = Plan::new(flags.parse().unwrap());
            assert!(matches!(plan.method, Method::Swept { .. }), "{flags}");
            let board = Board::new(plan.rules);
            let unused = Tier::new(Portable, &board, 0, None);
            let context = Context::new(Portable, &board, &unused, Stones::default());
            let layers = context.widest_layers().iter().sum::<usize>() * size_of::<Lanes>();
            let needed = layers as u64 + plan.loading(&System).memory + context.high.bytes() + context.low.bytes();
            assert!(plan.estimate(&System).memory >= needed, "{flags} needs {needed}");
        }
    }
}

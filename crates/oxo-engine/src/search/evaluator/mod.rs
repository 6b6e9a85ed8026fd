//! Heuristic evaluation: a score for each position, and a *merit* for each move, by which moves are ordered. No proof
//! rests on either.
//!
//! An evaluator follows the search from one position that it is asked about to the next, and updates only the cells
//! that share a line with a stone that changed. Positions that a tactic or the table settles thus cost it nothing.

pub(super) mod axes;
pub(super) mod network;

use oxo_rules::{Cell, CellSet, Player, Position};

pub(super) use self::axes::Axes;
use self::axes::{FEATURES, Feature};
use self::network::{ACTIVATION_SHIFT, Activations, BOTH, HANDS, HIDDEN, LEAK};
pub(super) use self::network::{MERIT, Network, Role, Style};
use super::score::{SCORE_SCALE, Score, adjusted};
use crate::cpu::{Cpu, with_best_cpu};

/// By cell, what it adds to the merit of a move to it or from it.
pub(super) type Merits = [i16; Cell::COUNT];

pub(super) struct Evaluator<'a> {
    axes: &'a Axes,
    network: &'a Network,
    stones: [CellSet; 2],
    /// By axis.
    patterns: Vec<(u32, Feature)>,
    /// By cell, before clipping.
    sums: Vec<Activations>,
    /// Over all cells, after clipping. They wrap, and are read as unsigned.
    totals: Activations,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(axes: &'a Axes, network: &'a Network) -> Evaluator<'a> {
        let patterns: Vec<_> = axes.empty.iter().map(|&(_, pattern)| (pattern, axes.feature(pattern))).collect();
        let (nothing, mut seen) = (Activations([0; BOTH]), CellSet::EMPTY);
        let (mut sums, mut totals) = (vec![nothing; Cell::COUNT], nothing);
        for (&(cell, _), &(_, feature)) in axes.empty.iter().zip(&patterns) {
            if !seen.contains(cell) {
                replace(&mut sums[cell.index()], &mut totals, &nothing, &network.bias);
                seen |= cell;
            }
            replace(&mut sums[cell.index()], &mut totals, &nothing, &network.features[usize::from(feature)]);
        }
        Evaluator { axes, network, stones: [CellSet::EMPTY; 2], patterns, sums, totals }
    }

    /// The position's heuristic score, for the mover.
    pub(super) fn evaluate(&mut self, position: &Position) -> Score {
        with_best_cpu!(cpu => cpu.run(#[inline(always)] || {
            self.update_to(position);
            let (network, mover) = (self.network, position.turn());
            let mut hidden = network.hands[position.in_hand(mover).min(HANDS - 1)];
            for (total, weights) in self.totals.0.iter().zip(&network.totals[mover as usize]) {
                for unit in 0..HIDDEN {
                    hidden[unit] += f32::from(total.cast_unsigned()) * weights[unit];
                }
            }
            let mut parts = [0.0; 8];
            for unit in 0..HIDDEN {
                parts[unit % 8] += if hidden[unit] > 0.0 { hidden[unit] } else { LEAK * hidden[unit] } * network.guess[unit];
            }
            adjusted(0, (parts.iter().sum::<f32>() * SCORE_SCALE) as Score)
        }))
    }

    /// The merits of the mover's stones as sources, and of `targets` in their `role`.
    pub(super) fn merits(&mut self, position: &Position, targets: CellSet, role: Role) -> Merits {
        with_best_cpu!(cpu => cpu.run(#[inline(always)] || {
            self.update_to(position);
            let (mut merits, mover) = ([0; Cell::COUNT], position.turn());
            let sources = if position.in_hand(mover) == 0 { position.stones(mover) } else { CellSet::EMPTY };
            for (cells, role) in [(targets, role), (sources, Role::Source)] {
                let weights = &self.network.roles[mover as usize][role as usize];
                for cell in cells {
                    merits[cell.index()] = merit(&self.sums[cell.index()], weights);
                }
            }
            merits
        }))
    }

    #[inline(always)]
    fn update_to(&mut self, position: &Position) {
        let (rows, mut totals) = (&self.network.features[..FEATURES], self.totals);
        let (axes, patterns, sums) = (self.axes, &mut self.patterns[..], &mut self.sums[..]);
        let after = [position.stones(Player::X), position.stones(Player::O)];
        let before = std::mem::replace(&mut self.stones, after);
        let digit = |[x, o]: [CellSet; 2], cell| u32::from(x.contains(cell)) + 2 * u32::from(o.contains(cell));
        for stone in (after[0] - before[0]) | (before[0] - after[0]) | (after[1] - before[1]) | (before[1] - after[1]) {
            let change = digit(after, stone).wrapping_sub(digit(before, stone));
            for update in &axes.updates[stone.index()] {
                let (pattern, feature) = &mut patterns[usize::from(update.axis)];
                *pattern = pattern.wrapping_add(update.digit.wrapping_mul(change));
                let old = std::mem::replace(feature, axes.feature(*pattern));
                replace(
                    &mut sums[update.cell.index()],
                    &mut totals,
                    &rows[usize::from(old)],
                    &rows[usize::from(*feature)],
                );
            }
        }
        self.totals = totals;
    }

    /// The feature of each axis, in the position last evaluated.
    #[cfg(any(test, feature = "training"))]
    pub(super) fn features(&self) -> Vec<Feature> {
        self.patterns.iter().map(|&(_, feature)| feature).collect()
    }
}

/// Puts the row `new` in the place of `old` among a cell's `sums`.
#[inline(always)]
fn replace(sums: &mut Activations, totals: &mut Activations, old: &Activations, new: &Activations) {
    for at in 0..BOTH {
        let sum = sums.0[at].wrapping_add(new.0[at]).wrapping_sub(old.0[at]);
        totals.0[at] = totals.0[at].wrapping_add(sum.max(0)).wrapping_sub(sums.0[at].max(0));
        sums.0[at] = sum;
    }
}

/// It adds up the high halves of products, which take one instruction for a whole row.
#[inline(always)]
fn merit(sums: &Activations, weights: &Activations) -> i16 {
    let mut merit = 0i16;
    for at in 0..BOTH {
        let product = i32::from(sums.0[at].max(0) << ACTIVATION_SHIFT) * i32::from(weights.0[at]);
        merit = merit.wrapping_add((product >> 16) as i16);
    }
    merit
}

/// The merit of `mv`.
#[inline(always)]
pub(super) fn merit_of(mv: oxo_rules::Move, merits: &Merits) -> i32 {
    i32::from(merits[mv.to().index()]) + mv.from().map_or(0, |from| merits[from.index()].into())
}

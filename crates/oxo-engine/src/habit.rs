//! How a fallible player chooses on a small board. The levels play this way, and `perfect` expects it of others.

use oxo_rules::{CellSet, Move, Position};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Verdict;
use crate::values::Rated;

/// A way of overlooking things.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Habit {
    /// On each move it looks one of these many plies ahead, its own move included. They rise.
    pub(crate) horizons: &'static [u32],
    /// How strongly it prefers cells with open lines, among moves that look alike to it.
    pub(crate) taste: i32,
}

impl Habit {
    /// How likely it is to play each of `rated`, which are all of `position`'s moves.
    pub(crate) fn chances(self, position: &Position, rated: &[(Move, Verdict)], appeal: &Appeal) -> Vec<f64> {
        let weights: Vec<_> = rated.iter().map(|&(mv, _)| appeal.of(position, mv).powi(self.taste)).collect();
        let mut chances = vec![0.0; rated.len()];
        for &horizon in self.horizons {
            let in_sight = |verdict: Verdict| verdict.plies.is_some_and(|plies| plies <= horizon);
            let seen =
                |index: usize| Some(rated[index].1).filter(|&verdict| in_sight(verdict)).unwrap_or(Verdict::DRAW);
            let best = (0..rated.len()).map(seen).max();
            let liked = || (0..rated.len()).filter(|&index| Some(seen(index)) == best);
            let whole = self.horizons.len() as f64 * liked().map(|index| weights[index]).sum::<f64>();
            liked().for_each(|index| chances[index] += weights[index] / whole);
        }
        chances
    }

    /// One of `rated`, by its chances.
    pub(crate) fn choose(self, position: &Position, rated: Rated, seed: u64) -> Option<Move> {
        let rated: Vec<_> = rated.into_iter().map(|(mv, verdict)| (mv, verdict.unwrap_or(Verdict::DRAW))).collect();
        let mut left: f64 = ChaCha8Rng::seed_from_u64(seed).random();
        let chances = rated.iter().zip(self.chances(position, &rated, &Appeal::new(position)));
        let mut choice = None;
        for (&(mv, _), chance) in chances.filter(|&(_, chance)| chance > 0.0) {
            if left >= 0.0 {
                (choice, left) = (Some(mv), left - chance);
            }
        }
        choice
    }
}

/// How good a move looks without looking ahead.
pub(crate) struct Appeal(Vec<CellSet>);

impl Appeal {
    pub(crate) fn new(position: &Position) -> Appeal {
        Appeal(if position.rules().misere() { Vec::new() } else { position.rules().lines() })
    }

    /// One more than the lines through the move's cell that the opponent has not spoiled.
    fn of(&self, position: &Position, mv: Move) -> f64 {
        let theirs = position.stones(!position.turn());
        1.0 + self.0.iter().filter(|&&line| line.contains(mv.to()) && (line & theirs).is_empty()).count() as f64
    }
}

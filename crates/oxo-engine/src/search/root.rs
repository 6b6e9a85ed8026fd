//! Iterative deepening over the moves of the position in hand.

use std::cmp::Reverse;

use oxo_rules::{Game, Move, Movement};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Sight;
use super::alpha_beta::{AlphaBeta, PLY};
use super::budget::{Budget, Stop};
use super::score::{Score, WON, decided, nudged};
use crate::Value;

/// Once a win or loss is proven, this many more rounds look for a quicker win or a longer defence.
const ROUNDS_AFTER_PROOF: u32 = 2;
/// The moves after these, in the order of the last round, get a shallower first look.
const LEADING_MOVES: usize = 6;

pub(super) struct Candidate {
    pub(super) mv: Move,
    pub(super) score: Score,
    pub(super) proven: Option<Value>,
    /// Added to a guessed score when moves are compared.
    whim: Score,
}

impl Candidate {
    fn standing(&self) -> Score {
        nudged(self.score, self.whim)
    }
}

pub(super) struct Root<'a> {
    search: AlphaBeta<'a>,
    /// Every legal move, led by the best of the last round, which may since have been proven lost.
    pub(super) candidates: Vec<Candidate>,
    deepest: u32,
}

impl<'a> Root<'a> {
    /// For a game that is not over.
    pub(super) fn new(game: &Game, sight: Sight, seed: u64, budget: &'a mut Budget) -> Root<'a> {
        let mut search = AlphaBeta::new(game, sight, budget);
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut keyed: Vec<(u32, Candidate)> = game
            .legal_moves()
            .map(|mv| {
                let (score, whim) = (search.glance(mv), random.random_range(0..=sight.whim));
                (random.random(), Candidate { mv, score, proven: decided(score), whim })
            })
            .collect();
        keyed.sort_by_key(|(tie_break, candidate)| (Reverse(candidate.standing()), *tie_break));
        let plies_left = match game.rules().movement() {
            Movement::None => (game.rules().placements() - game.position().placed()) as u32,
            _ => u32::MAX,
        };
        // Late moves are searched less deeply, so seeing all the way takes more rounds than plies.
        let deepest = sight.horizon.min(plies_left) + 2;
        Root { search, candidates: keyed.into_iter().map(|(_, candidate)| candidate).collect(), deepest }
    }

    /// Deepens until the choice is plain or `share` of the budget is spent.
    pub(super) fn find_best(&mut self, share: f64) -> Result<(), Stop> {
        self.search.budget().allow(share);
        let mut rounds_after_proof = 0;
        for round in 0..self.deepest {
            let best = &self.candidates[0];
            let playable = self.candidates.iter().filter(|other| other.proven != Some(Value::Loss));
            let only_move = round > 2 && playable.count() == 1;
            if only_move || best.score == WON - 1 || rounds_after_proof > ROUNDS_AFTER_PROOF {
                break;
            }
            rounds_after_proof += u32::from(best.proven.is_some());
            self.round(round as i32 * PLY)?;
        }
        Ok(())
    }

    fn round(&mut self, depth: i32) -> Result<(), Stop> {
        for index in 0..self.candidates.len() {
            let Candidate { mv, whim, proven, .. } = self.candidates[index];
            let leader = &self.candidates[0];
            let alpha = if index == 0 { -WON } else { nudged(leader.standing(), -whim) };
            let outclassed = proven == Some(Value::Loss) && leader.proven != proven;
            if outclassed {
                continue;
            }
            let mut score = WON;
            if index >= LEADING_MOVES && depth >= 2 * PLY {
                score = self.search.score_move(mv, depth - PLY, alpha, alpha + 1)?;
            }
            if index > 0 && score > alpha {
                score = self.search.score_move(mv, depth, alpha, alpha + 1)?;
            }
            if score > alpha {
                score = self.search.score_move(mv, depth, alpha, WON)?;
            }
            let candidate = &mut self.candidates[index];
            // At or below `alpha` the score is an upper bound, which can prove a loss but not a win.
            let found = decided(score).filter(|&value| value == Value::Loss || score > alpha);
            if found.is_some() || proven.is_none() {
                (candidate.score, candidate.proven) = (score, found);
            }
            if candidate.score > alpha {
                self.candidates[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// Tries to prove each move won or lost, within `share` of the budget.
    pub(super) fn prove_each(&mut self, share: f64) -> Result<(), Stop> {
        self.search.budget().allow(share);
        for depth in (0..self.deepest as i32).map(|round| round * PLY) {
            for candidate in self.candidates.iter_mut().filter(|candidate| candidate.proven.is_none()) {
                let score = self.search.score_move(candidate.mv, depth, -WON, WON)?;
                if let Some(value) = decided(score) {
                    (candidate.score, candidate.proven) = (score, Some(value));
                }
            }
        }
        Ok(())
    }
}

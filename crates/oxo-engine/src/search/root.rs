//! Iterative deepening over the moves of the root position.

use std::cmp::Reverse;

use oxo_rules::{Game, Move};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Lookahead;
use super::alpha_beta::{AlphaBeta, FARTHEST, Resources, Window};
use super::board::plies_left;
use super::evaluator::{Role, merit_of};
use super::pruning::{self, PLY};
use super::score::{Score, WON, adjusted, decided};
use crate::Value;
use crate::budget::{Budget, Stop};

/// Once a win or loss is proven, this many more rounds look for a quicker win or a longer defence.
const ROUNDS_AFTER_PROOF: u32 = 2;
/// How many times as many moves are tried here as at other nodes.
const WIDER: i32 = 3;
/// The first aspiration window: how far the best move's score may differ from the last round's.
const WINDOW: Score = 38;

pub(super) struct Candidate {
    pub(super) mv: Move,
    pub(super) score: Score,
    pub(super) proven: Option<Value>,
    /// Added to a guessed score when moves are compared.
    randomness: Score,
}

impl Candidate {
    fn standing(&self) -> Score {
        adjusted(self.score, self.randomness)
    }
}

pub(super) struct Root<'a> {
    search: AlphaBeta<'a>,
    /// Every legal move, led by the best of the last round, which may since have been proven lost.
    pub(super) candidates: Vec<Candidate>,
    rounds: u32,
}

impl<'a> Root<'a> {
    /// For a game that is not over.
    pub(super) fn new(
        game: &Game,
        lookahead: Lookahead,
        seed: u64,
        resources: Resources<'a>,
        budget: &'a mut Budget,
    ) -> Root<'a> {
        let (position, mut random) = (game.position(), ChaCha8Rng::seed_from_u64(seed));
        let mut search = AlphaBeta::new(game, lookahead.horizon, resources, budget);
        let merits = search.evaluator.merits(&position, position.empty_cells(), Role::Target);
        let keyed = game.legal_moves().map(|mv| {
            let (score, randomness) = (search.static_score(mv), random.random_range(0..=lookahead.randomness));
            let order = adjusted(score, randomness + merit_of(mv, &merits));
            ((Reverse(order), random.random::<u32>()), Candidate { mv, score, proven: decided(score), randomness })
        });
        let mut keyed: Vec<_> = keyed.collect();
        keyed.sort_by_key(|&(key, _)| key);
        let candidates = keyed.into_iter().map(|(_, candidate)| candidate).collect();
        // Late moves are searched less deeply, so seeing all the way takes more rounds than plies.
        let rounds = (2 * lookahead.horizon.min(plies_left(&position).unwrap_or(FARTHEST)) + 2).min(FARTHEST);
        Root { search, candidates, rounds }
    }

    /// Deepens until a result is proven, only one move is playable, or `share` of the budget is spent.
    pub(super) fn find_best(&mut self, share: f64) -> Result<(), Stop> {
        self.search.budget.allow(share);
        let mut rounds_after_proof = 0;
        for round in 0..self.rounds {
            let best = &self.candidates[0];
            let playable = self.candidates.iter().filter(|other| other.proven != Some(Value::Loss));
            let only_move = round > 2 && best.proven != Some(Value::Loss) && playable.count() == 1;
            if only_move || best.score == WON - 1 || rounds_after_proof > ROUNDS_AFTER_PROOF {
                break;
            }
            rounds_after_proof += u32::from(best.proven.is_some());
            self.round(round as i32 * PLY)?;
        }
        Ok(())
    }

    fn round(&mut self, depth: i32) -> Result<(), Stop> {
        self.rate_leader(depth)?;
        let mut playable = 0;
        for index in 1..self.candidates.len() {
            let Candidate { mv, randomness, proven, .. } = self.candidates[index];
            let leader = &self.candidates[0];
            let (alpha, lost) = (adjusted(leader.standing(), -randomness), leader.proven == Some(Value::Loss));
            if proven == Some(Value::Loss) && !lost {
                continue;
            }
            playable += 1;
            if !lost && randomness == 0 && playable > WIDER as usize * pruning::width(depth + PLY) {
                continue;
            }
            let reduced = (depth - pruning::reduction(depth, playable, 0)).max(0);
            let mut score = self.search.score_move(mv, Window::above(alpha, reduced))?;
            if score > alpha && reduced < depth {
                score = self.search.score_move(mv, Window::above(alpha, depth))?;
            }
            self.record(index, score, alpha);
            if self.candidates[index].score > alpha {
                self.candidates[..=index].rotate_right(1);
                self.rate_leader(depth)?;
            }
        }
        Ok(())
    }

    /// Scores the first candidate, within a window around its last score that widens until the score falls inside.
    fn rate_leader(&mut self, depth: i32) -> Result<(), Stop> {
        let mut margin = WINDOW;
        loop {
            let Candidate { mv, score, .. } = self.candidates[0];
            let open = depth < 3 * PLY || decided(score).is_some() || margin > 1000;
            let (alpha, beta) = if open { (-WON, WON) } else { (adjusted(score, -margin), adjusted(score, margin)) };
            let score = self.search.score_move(mv, Window { depth, alpha, beta })?;
            // At or above `beta` the score is a lower bound, which can prove a win but not a loss.
            self.record(0, score, alpha);
            if open || (alpha < score && score < beta) {
                return Ok(());
            }
            margin *= 2;
        }
    }

    /// Records the result of a search above `alpha`. A guess never replaces a proof.
    fn record(&mut self, index: usize, score: Score, alpha: Score) {
        let candidate = &mut self.candidates[index];
        let found = decided(score).filter(|&value| (value == Value::Win) == (score > alpha) || alpha == -WON);
        if found.is_some() || candidate.proven.is_none() {
            (candidate.score, candidate.proven) = (if found.is_some() { score } else { adjusted(0, score) }, found);
        }
    }

    /// Gives each move after the first a score of its own, and a proof if it can, within `share` of the budget.
    pub(super) fn rate_each(&mut self, share: f64) -> Result<(), Stop> {
        self.search.budget.allow(share);
        for depth in (0..self.rounds as i32).map(|round| round * PLY) {
            for index in 1..self.candidates.len() {
                if self.candidates[index].proven.is_none() {
                    let score =
                        self.search.score_move(self.candidates[index].mv, Window { depth, alpha: -WON, beta: WON })?;
                    self.record(index, score, -WON);
                }
            }
        }
        Ok(())
    }
}

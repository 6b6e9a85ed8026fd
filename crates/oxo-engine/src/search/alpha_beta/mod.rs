//! The selective search that chooses moves.
//!
//! It skips and shortens unpromising lines and scores repetitions as draws, so most scores are guesses. Wins above
//! `alpha` and losses below `beta` are not: a node calls itself lost only after trying every move that a [`Tactic`]
//! does not refute, and a repetition within the search can hide a win but never make one. Their distances are upper
//! bounds.

mod branch;

use oxo_rules::{Game, Move, Phase};

use super::board::Board;
use super::evaluator::{Evaluator, Network};
use super::geometry::Geometry;
use super::history::History;
use super::key::Key;
use super::move_list::MoveList;
use super::pruning::{self, PLY};
use super::score::{Score, WON, decided, nearer};
use super::tactics::Tactic;
use super::transpositions::{Entry, Transpositions};
use crate::Value;
use crate::budget::{Budget, Stop};
use crate::cpu::{Cpu, with_best_cpu};

/// No line is followed farther than this.
pub(super) const FARTHEST: u32 = 120;
/// A heuristic score does not replace a table entry that is this much deeper.
const KEPT_DEPTH: i32 = 24;

/// What a search borrows: the board's geometry, the evaluator's weights and the transposition table.
#[derive(Clone, Copy)]
pub(super) struct Resources<'a> {
    pub(super) geometry: &'a Geometry,
    pub(super) network: &'a Network,
    pub(super) table: &'a Transpositions,
}

/// The depth of a node and its alpha-beta window. A score at or below `alpha` is
/// an upper bound, and one at or above `beta` a lower bound.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) depth: i32,
    pub(super) alpha: Score,
    pub(super) beta: Score,
}

impl Window {
    /// The null window that tests only whether the score is above `alpha`.
    pub(super) fn above(alpha: Score, depth: i32) -> Window {
        Window { depth, alpha, beta: alpha + 1 }
    }
}

pub(super) struct AlphaBeta<'a> {
    board: Board<'a>,
    pub(super) budget: &'a mut Budget,
    table: &'a Transpositions,
    pub(super) evaluator: Evaluator<'a>,
    history: History,
    moves: MoveList,
    /// The positions from the root to the current one's parent.
    path: Vec<Key>,
    /// Nothing that happens more plies than this from the root is seen.
    horizon: u32,
}

impl<'a> AlphaBeta<'a> {
    pub(super) fn new(game: &Game, horizon: u32, resources: Resources<'a>, budget: &'a mut Budget) -> AlphaBeta<'a> {
        AlphaBeta {
            board: Board::new(resources.geometry, game),
            budget,
            table: resources.table,
            evaluator: Evaluator::new(resources.geometry.axes(), resources.network),
            history: History::new(),
            moves: MoveList::default(),
            path: Vec::new(),
            horizon: horizon.min(FARTHEST),
        }
    }

    /// The score of `mv` for the player who makes it, with the depth that is left after it.
    pub(super) fn score_move(&mut self, mv: Move, window: Window) -> Result<Score, Stop> {
        let reply = Window { alpha: -window.beta, beta: -window.alpha, ..window };
        with_best_cpu!(cpu => cpu.run(#[inline(always)] || {
            Ok(-self.after(mv, #[inline(always)] |search| search.score(reply))?)
        }))
    }

    /// The score of `mv` with no search at all, which no limit can interrupt.
    pub(super) fn static_score(&mut self, mv: Move) -> Score {
        -self.after(mv, |search| {
            search.ending().unwrap_or_else(|| match search.board.tactic(search.plies_to_horizon().min(3)) {
                Tactic::Wins { plies, .. } => search.win_in(plies),
                Tactic::Forced { cells, plies } if cells.is_empty() => -search.win_in(plies),
                _ => search.evaluator.evaluate(search.board.position()),
            })
        })
    }

    #[inline(always)]
    fn after<T>(&mut self, mv: Move, look: impl FnOnce(&mut Self) -> T) -> T {
        self.path.push(self.board.key());
        let before = self.board.play(mv);
        let seen = look(self);
        self.board.take_back(mv, before);
        self.path.pop();
        seen
    }

    fn plies_to_horizon(&self) -> u32 {
        self.horizon - self.path.len() as u32
    }

    fn win_in(&self, plies: u32) -> Score {
        WON - self.path.len() as Score - plies as Score
    }

    /// The score of a finished or repeated position.
    #[inline(always)]
    fn ending(&self) -> Option<Score> {
        let position = self.board.position();
        if let Some(winner) = position.winner() {
            return Some(if winner == position.turn() { self.win_in(0) } else { -self.win_in(0) });
        }
        let again = position.phase() == Phase::Moving && self.path.contains(&self.board.key());
        (again || self.board.is_drawn()).then_some(0)
    }

    #[inline(always)]
    fn score(&mut self, window: Window) -> Result<Score, Stop> {
        self.budget.spend(1)?;
        if let Some(score) = self.ending() {
            return Ok(score);
        }
        let immediate = self.board.immediate(self.plies_to_horizon());
        match immediate {
            Some(Tactic::Wins { plies, .. }) => return Ok(self.win_in(plies)),
            Some(Tactic::Forced { cells, plies }) if cells.is_empty() => return Ok(-self.win_in(plies)),
            Some(Tactic::Forced { cells, plies }) => {
                if let Some(cell) = (cells & self.board.position().placements()).single() {
                    return Ok(self.score_move(Move::Place(cell), window)?.max(-self.win_in(plies)));
                }
            }
            _ => {}
        }
        if window.alpha >= self.win_in(1) {
            return Ok(self.win_in(1));
        }
        let known = self.table.get(self.board.key());
        if let Some(score) = known.and_then(|entry| self.probe(entry, window)) {
            return Ok(score);
        }
        let first = known.and_then(|entry| entry.best);
        let (score, best) = self.expand(immediate, first, window)?;
        let stored = nearer(score, self.path.len() as i32) as i16;
        let entry = Entry {
            lower: if score > window.alpha { stored } else { -WON as i16 },
            upper: if score < window.beta { stored } else { WON as i16 },
            depth: window.depth.max(0),
            best: best.or(first),
        };
        if known.is_none_or(|known| known.depth < entry.depth + KEPT_DEPTH) || decided(score).is_some() {
            self.table.set(self.board.key(), entry);
        }
        Ok(score)
    }

    /// The score, if the table `entry` settles it for this window. A proof holds at any depth.
    #[inline(always)]
    fn probe(&self, entry: Entry, window: Window) -> Option<Score> {
        let [lower, upper] = [entry.lower, entry.upper].map(|bound| nearer(bound.into(), -(self.path.len() as i32)));
        let holds = |score: Score, value| match decided(score) {
            Some(proven) => proven == value && WON - score.abs() <= self.horizon as Score,
            None => entry.depth >= window.depth,
        };
        if (lower >= window.beta || lower == upper) && holds(lower, Value::Win) {
            return Some(lower);
        }
        ((upper <= window.alpha || lower == upper) && holds(upper, Value::Loss)).then_some(upper)
    }

    /// Searches a node that the table did not settle. Returns its score, and its best move if one is known.
    #[inline(always)]
    fn expand(
        &mut self,
        immediate: Option<Tactic>,
        first: Option<Move>,
        mut window: Window,
    ) -> Result<(Score, Option<Move>), Stop> {
        let plies = self.plies_to_horizon();
        let (cells, plies_if_ignored) = match immediate.unwrap_or_else(|| self.board.combination(plies)) {
            Tactic::Wins { by, plies } => return Ok((self.win_in(plies), Some(by))),
            Tactic::Forced { cells, plies } if cells.is_empty() => return Ok((-self.win_in(plies), None)),
            Tactic::Forced { cells, plies } => (cells, plies),
            Tactic::Free => (self.board.position().empty_cells(), 1),
        };
        let threatened = plies_if_ignored > 1;
        if plies == 0 || window.depth <= if threatened { -pruning::THREAT_EXTENSION } else { 0 } {
            return Ok((self.evaluator.evaluate(self.board.position()), None));
        }
        if !threatened && window.beta == window.alpha + 1 && decided(window.beta).is_none() {
            let guess = self.evaluator.evaluate(self.board.position());
            if pruning::is_futile(guess, window.alpha, window.depth) {
                return Ok((guess, None));
            }
        }
        if first.is_none() && window.depth >= 4 * PLY {
            window.depth -= pruning::NO_HASH_MOVE_REDUCTION;
        }
        self.branch(cells, plies_if_ignored, first, window)
    }
}

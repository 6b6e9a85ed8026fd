//! The selective search that chooses moves.
//!
//! It skips and shortens unpromising lines and scores repetitions as draws, so most scores are guesses. Wins above
//! `alpha` and losses below `beta` are not: a node calls itself lost only after trying every move that a [`Tactic`]
//! does not refute, and a repetition within the search can hide a win but never make one. Their distances are upper
//! bounds.

mod branch;

use oxo_rules::{Game, Move, Phase};

use super::board::Board;
use super::budget::{Budget, Stop};
use super::evaluator::{Evaluator, Network};
use super::geometry::Geometry;
use super::history::History;
use super::key::Key;
use super::move_list::MoveList;
use super::score::{Score, WON, decided, nearer};
use super::selection::{self, PLY};
use super::tactics::Tactic;
use super::transpositions::{Entry, Transpositions};
use crate::Value;
use crate::cpu::{Cpu, with_best_cpu};

/// No line is followed farther than this.
pub(super) const FARTHEST: u32 = 120;
/// An entry this much deeper than a new guess is kept instead.
const KEPT_DEPTH: i32 = 24;

/// What a search works with.
#[derive(Clone, Copy)]
pub(super) struct Tools<'a> {
    pub(super) geometry: &'a Geometry,
    pub(super) network: &'a Network,
    pub(super) table: &'a Transpositions,
}

/// What a node is asked: its score at `depth`, if that lies between `alpha` and `beta`. A score at or below `alpha` is
/// an upper bound, and one at or above `beta` a lower bound.
#[derive(Clone, Copy)]
pub(super) struct Ask {
    pub(super) depth: i32,
    pub(super) alpha: Score,
    pub(super) beta: Score,
}

impl Ask {
    /// Only whether the score is above `alpha`.
    pub(super) fn above(alpha: Score, depth: i32) -> Ask {
        Ask { depth, alpha, beta: alpha + 1 }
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
    pub(super) fn new(game: &Game, horizon: u32, tools: Tools<'a>, budget: &'a mut Budget) -> AlphaBeta<'a> {
        AlphaBeta {
            board: Board::new(tools.geometry, game),
            budget,
            table: tools.table,
            evaluator: Evaluator::new(tools.geometry.axes(), tools.network),
            history: History::new(),
            moves: MoveList::default(),
            path: Vec::new(),
            horizon: horizon.min(FARTHEST),
        }
    }

    /// The score of `mv` for the player who makes it, with the depth that is left after it.
    pub(super) fn score_move(&mut self, mv: Move, ask: Ask) -> Result<Score, Stop> {
        let reply = Ask { alpha: -ask.beta, beta: -ask.alpha, ..ask };
        with_best_cpu!(cpu => cpu.run(#[inline(always)] || {
            Ok(-self.after(mv, #[inline(always)] |search| search.score(reply))?)
        }))
    }

    /// The score of `mv` with no search at all, which no limit can interrupt.
    pub(super) fn glance(&mut self, mv: Move) -> Score {
        -self.after(mv, |search| {
            search.ending().unwrap_or_else(|| match search.board.tactic(search.plies_in_sight().min(3)) {
                Tactic::Wins { plies, .. } => search.win_in(plies),
                Tactic::Forced { cells, plies } if cells.is_empty() => -search.win_in(plies),
                _ => search.evaluator.guess(search.board.position()),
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

    fn plies_in_sight(&self) -> u32 {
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
    fn score(&mut self, ask: Ask) -> Result<Score, Stop> {
        self.budget.spend(1)?;
        if let Some(score) = self.ending() {
            return Ok(score);
        }
        let immediate = self.board.immediate(self.plies_in_sight());
        match immediate {
            Some(Tactic::Wins { plies, .. }) => return Ok(self.win_in(plies)),
            Some(Tactic::Forced { cells, plies }) if cells.is_empty() => return Ok(-self.win_in(plies)),
            Some(Tactic::Forced { cells, plies }) => {
                if let Some(cell) = (cells & self.board.position().placements()).single() {
                    return Ok(self.score_move(Move::Place(cell), ask)?.max(-self.win_in(plies)));
                }
            }
            _ => {}
        }
        if ask.alpha >= self.win_in(1) {
            return Ok(self.win_in(1));
        }
        let known = self.table.get(self.board.key());
        if let Some(score) = known.and_then(|entry| self.recall(entry, ask)) {
            return Ok(score);
        }
        let first = known.and_then(|entry| entry.best);
        let (score, best) = self.work_out(immediate, first, ask)?;
        let stored = nearer(score, self.path.len() as i32) as i16;
        let entry = Entry {
            lower: if score > ask.alpha { stored } else { -WON as i16 },
            upper: if score < ask.beta { stored } else { WON as i16 },
            depth: ask.depth.max(0),
            best: best.or(first),
        };
        if known.is_none_or(|known| known.depth < entry.depth + KEPT_DEPTH) || decided(score).is_some() {
            self.table.set(self.board.key(), entry);
        }
        Ok(score)
    }

    /// The answer to `ask`, if `entry` has it. A proof holds at any depth.
    #[inline(always)]
    fn recall(&self, entry: Entry, ask: Ask) -> Option<Score> {
        let [lower, upper] = [entry.lower, entry.upper].map(|bound| nearer(bound.into(), -(self.path.len() as i32)));
        let holds = |score: Score, value| match decided(score) {
            Some(proven) => proven == value && WON - score.abs() <= self.horizon as Score,
            None => entry.depth >= ask.depth,
        };
        if (lower >= ask.beta || lower == upper) && holds(lower, Value::Win) {
            return Some(lower);
        }
        ((upper <= ask.alpha || lower == upper) && holds(upper, Value::Loss)).then_some(upper)
    }

    /// The score, and the move if one stands out.
    #[inline(always)]
    fn work_out(
        &mut self,
        immediate: Option<Tactic>,
        first: Option<Move>,
        mut ask: Ask,
    ) -> Result<(Score, Option<Move>), Stop> {
        let plies = self.plies_in_sight();
        let (cells, plies_if_ignored) = match immediate.unwrap_or_else(|| self.board.combination(plies)) {
            Tactic::Wins { by, plies } => return Ok((self.win_in(plies), Some(by))),
            Tactic::Forced { cells, plies } if cells.is_empty() => return Ok((-self.win_in(plies), None)),
            Tactic::Forced { cells, plies } => (cells, plies),
            Tactic::Free => (self.board.position().empty_cells(), 1),
        };
        let threatened = plies_if_ignored > 1;
        if plies == 0 || ask.depth <= if threatened { -selection::OVERTIME } else { 0 } {
            return Ok((self.evaluator.guess(self.board.position()), None));
        }
        if !threatened && ask.beta == ask.alpha + 1 && decided(ask.beta).is_none() {
            let guess = self.evaluator.guess(self.board.position());
            if selection::is_settled(guess, ask.alpha, ask.depth) {
                return Ok((guess, None));
            }
        }
        if first.is_none() && ask.depth >= 4 * PLY {
            ask.depth -= selection::UNGUIDED;
        }
        self.branch(cells, plies_if_ignored, first, ask)
    }
}

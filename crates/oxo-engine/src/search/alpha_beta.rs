//! The selective search that chooses moves.
//!
//! It skips and shortens unpromising lines and scores repetitions as draws, so most scores are guesses. Wins and
//! losses are not: a node calls itself lost only after trying every move that a [`Tactic`] does not refute, and a
//! repetition can hide a win but never make one. Their distances are upper bounds.

use oxo_rules::{Cell, CellSet, Game, Move, Phase};

use super::Sight;
use super::board::{Board, hash_of};
use super::budget::{Budget, Stop};
use super::move_list::{MOVES_PER_NODE, MoveList};
use super::score::{Score, WON, decided, guess, nearer};
use super::tactics::Tactic;
use super::transpositions::Transpositions;
use crate::Value;

/// The depth that an ordinary move uses up. Forced ones use less.
pub(super) const PLY: i32 = 4;
/// No line is followed farther than this.
pub(super) const FARTHEST: u32 = 128;
/// How far below zero depth may go while threats are being answered.
const OVERTIME: i32 = -PLY;
/// The most threats in a row that are tried where the search stops.
const LONGEST_CHASE: u32 = 10;

#[derive(Clone, Copy)]
struct Entry {
    lower: i16,
    upper: i16,
    depth: i16,
    best: Option<Move>,
}

pub(super) struct AlphaBeta<'a> {
    board: Board,
    budget: &'a mut Budget,
    known: Transpositions<Entry>,
    moves: MoveList,
    /// Hashes of the positions from the root to the current one's parent.
    path: Vec<u64>,
    /// Sorted hashes of the positions that would end the game by repetition.
    drawing: Vec<u64>,
    /// By ply, the last move that refuted its position.
    killers: [Option<Move>; FARTHEST as usize],
    /// Nothing that happens more plies than this from the root is seen.
    horizon: u32,
}

impl<'a> AlphaBeta<'a> {
    pub(super) fn new(game: &Game, sight: Sight, budget: &'a mut Budget) -> AlphaBeta<'a> {
        let repeated = game.positions().iter().filter(|position| game.would_draw(position));
        let mut drawing: Vec<u64> = repeated.copied().map(hash_of).collect();
        drawing.sort_unstable();
        AlphaBeta {
            board: Board::new(game.position()),
            budget,
            known: Transpositions::new(),
            moves: MoveList::default(),
            path: Vec::new(),
            drawing,
            killers: [None; FARTHEST as usize],
            horizon: sight.horizon.min(FARTHEST),
        }
    }

    pub(super) fn budget(&mut self) -> &mut Budget {
        self.budget
    }

    /// The score of `mv` for the player who makes it, with `depth` left after it. A score at or below `alpha` is an
    /// upper bound, and one at or above `beta` a lower bound.
    pub(super) fn score_move(&mut self, mv: Move, depth: i32, alpha: Score, beta: Score) -> Result<Score, Stop> {
        self.after(mv, |search| search.score(depth, -beta, -alpha)).map(|score| -score)
    }

    /// The score of `mv` with no search at all, which no limit can interrupt.
    pub(super) fn glance(&mut self, mv: Move) -> Score {
        -self.after(mv, |search| {
            search.ending().unwrap_or_else(|| match search.board.tactic(search.plies_in_sight().min(1)) {
                Tactic::Wins(plies) => search.win_in(plies),
                _ => guess(&search.board),
            })
        })
    }

    #[inline]
    fn after<T>(&mut self, mv: Move, look: impl FnOnce(&mut Self) -> T) -> T {
        self.path.push(self.board.key().hash);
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
    #[inline]
    fn ending(&self) -> Option<Score> {
        let position = self.board.position();
        if let Some(winner) = position.winner() {
            return Some(if winner == position.turn() { self.win_in(0) } else { -self.win_in(0) });
        }
        let hash = self.board.key().hash;
        let drawn = match position.phase() {
            Phase::Placing => position.placements().is_empty(),
            Phase::Moving => self.path.contains(&hash) || self.drawing.binary_search(&hash).is_ok(),
        };
        drawn.then_some(0)
    }

    fn score(&mut self, depth: i32, alpha: Score, beta: Score) -> Result<Score, Stop> {
        self.budget.spend(1)?;
        if let Some(score) = self.ending() {
            return Ok(score);
        }
        let tactic = self.board.tactic(self.plies_in_sight());
        let placing = self.board.position().phase() == Phase::Placing;
        match tactic {
            Tactic::Wins(plies) => Ok(self.win_in(plies)),
            Tactic::Block(cells) if cells.is_empty() => Ok(-self.win_in(2)),
            Tactic::Block(_) if placing => self.branch(tactic, depth, alpha, beta),
            Tactic::Block(_) | Tactic::Parry(_) if depth > OVERTIME => self.branch(tactic, depth, alpha, beta),
            Tactic::Free if depth > 0 && self.plies_in_sight() > 0 => self.branch(tactic, depth, alpha, beta),
            _ => {
                let guess = guess(&self.board);
                let chased = if guess < beta { self.chase(None, LONGEST_CHASE)? } else { None };
                Ok(chased.unwrap_or(guess))
            }
        }
    }

    fn branch(&mut self, tactic: Tactic, depth: i32, alpha: Score, beta: Score) -> Result<Score, Stop> {
        let (key, ply) = (self.board.key(), self.path.len());
        let known = self.known.get(&key);
        if let Some(entry) = known {
            let [lower, upper] = [entry.lower, entry.upper].map(|bound| nearer(bound.into(), -(ply as i32)));
            let deep_enough = i32::from(entry.depth) >= depth;
            let in_sight = |score: Score| WON - score.abs() <= self.horizon as Score;
            let holds = |score, value| match decided(score) {
                Some(proven) => proven == value && in_sight(score),
                None => deep_enough,
            };
            if (lower >= beta || lower == upper) && holds(lower, Value::Win) {
                return Ok(lower);
            }
            if (upper <= alpha || lower == upper) && holds(upper, Value::Loss) {
                return Ok(upper);
            }
        }
        let (score, best) = self.try_moves(tactic, known.and_then(|entry| entry.best), depth, alpha, beta)?;
        let stored = nearer(score, ply as i32) as i16;
        let entry = Entry {
            lower: if score > alpha { stored } else { -WON as i16 },
            upper: if score < beta { stored } else { WON as i16 },
            depth: depth as i16,
            best: best.or(known.and_then(|entry| entry.best)),
        };
        self.known.set(key, entry);
        Ok(score)
    }

    /// The best score, and the move if it beat `alpha`.
    fn try_moves(
        &mut self,
        tactic: Tactic,
        first: Option<Move>,
        depth: i32,
        mut alpha: Score,
        beta: Score,
    ) -> Result<(Score, Option<Move>), Stop> {
        let (position, ply) = (*self.board.position(), self.path.len());
        let (cells, plies_if_ignored) = match tactic {
            Tactic::Block(cells) => (cells, 2),
            Tactic::Parry(cells) => (cells, 4),
            _ => (position.empty_cells(), 1),
        };
        let places = self.moves.push(&self.board, cells, [first, self.killers[ply]]);
        self.budget.spend(places.len() / MOVES_PER_NODE)?;
        let threatening = self.board.gaps(position.turn(), 2);
        let width = match tactic {
            Tactic::Block(_) => 2 + depth.max(0) / PLY,
            _ => 7 + 2 * depth.max(0) / PLY,
        };
        let (mut best_score, mut best) = (-self.win_in(plies_if_ignored), None);
        for (tried, place) in (0..).zip(places.clone()) {
            let escaped = decided(best_score) != Some(Value::Loss);
            if escaped && tried >= width {
                break;
            }
            let mv = self.moves.get(place);
            let left = depth
                - match tactic {
                    Tactic::Block(_) if position.phase() == Phase::Placing => 0,
                    Tactic::Block(_) => PLY / 2,
                    Tactic::Parry(_) if !threatening.contains(mv.to()) => PLY / 4,
                    _ => PLY,
                };
            let mut score = WON;
            if tried > 0 {
                let late = tactic == Tactic::Free && depth >= 2 * PLY && tried >= 3;
                let cut = if late { PLY + PLY * i32::from(tried >= 8) } else { 0 };
                score = self.score_move(mv, (left - cut).max(left.min(0)), alpha, alpha + 1)?;
                if late && score > alpha {
                    score = self.score_move(mv, left, alpha, alpha + 1)?;
                }
            }
            if tried == 0 || (alpha < score && score < beta) {
                score = self.score_move(mv, left, alpha, beta)?;
            }
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(mv));
            }
            if best_score >= beta {
                if tactic == Tactic::Free {
                    self.killers[ply] = Some(mv);
                }
                break;
            }
        }
        self.moves.pop(places);
        Ok((best_score, best))
    }

    /// Looks for a win by placements that each force one reply, each in line with the one before.
    fn chase(&mut self, last: Option<Cell>, threats: u32) -> Result<Option<Score>, Stop> {
        let position = *self.board.position();
        let mover = position.turn();
        if position.rules().misere() || position.in_hand(mover) < 3 || self.plies_in_sight() < 5 || threats == 0 {
            return Ok(None);
        }
        let must_block = self.board.winning_cells(!mover);
        let cells = match (must_block.len(), last) {
            (0, Some(last)) => self.board.threats_through(mover, last),
            (0, None) => self.board.gaps(mover, 2),
            (1, _) => self.board.gaps(mover, 2) & must_block,
            _ => CellSet::EMPTY,
        };
        for cell in cells & position.placements() {
            self.budget.spend(2)?;
            let won = self.after(Move::Place(cell), |search| {
                let Some(reply) = search.board.winning_cells(mover).single() else {
                    return Ok(Some(search.win_in(2)));
                };
                search.after(Move::Place(reply), |search| match search.board.tactic(3) {
                    Tactic::Wins(plies) => Ok(Some(search.win_in(plies))),
                    _ => search.chase(Some(cell), threats - 1),
                })
            })?;
            if won.is_some() {
                return Ok(won);
            }
        }
        Ok(None)
    }
}

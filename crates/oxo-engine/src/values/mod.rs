//! A table's values, made true for a game in which some positions have already occurred twice.
//!
//! Each of those is a finished draw. That can only lengthen a win or turn it into a draw, so the table's distances are
//! lower bounds. The winner's strategy is followed until no repeated position is within reach, and wherever it meets
//! one the bounds are raised and it is followed again. A quickest win repeats nothing, so nothing else can interfere.

mod quickest_wins;
mod repeated;

use oxo_rules::{Game, Move, Position};

use self::quickest_wins::QuickestWins;
use crate::threats::winning_cells;
use crate::value::rank;
use crate::{Cancelled, Job, Table, Verdict};

/// A line stops after this many plies, unless it is on its way to a known end.
const OPEN_LINE: usize = 6;

/// Every legal move in the rules' order, with its verdict where that could be worked out.
pub(crate) type RatedMoves = Vec<(Move, Option<Verdict>)>;

/// The values of the positions that one game can go on to.
pub(crate) struct Values<'a> {
    table: &'a Table,
    /// `None` where the game's history changes no value.
    wins: Option<QuickestWins<'a>>,
    game: &'a Game,
    job: &'a Job,
}

impl<'a> Values<'a> {
    pub(crate) fn new(table: &'a Table, game: &'a Game, job: &'a Job) -> Values<'a> {
        Values { table, wins: QuickestWins::new(table, game, job), game, job }
    }

    /// What each move from `position` is worth in this game. `None` if the table does not cover it.
    pub(crate) fn moves(&mut self, position: &Position) -> Result<Option<RatedMoves>, Cancelled> {
        self.job.check()?;
        let Some(plain) = self.table.moves(position) else { return Ok(None) };
        let mut rated: RatedMoves = plain.iter().map(|&(mv, verdict)| (mv, Some(verdict))).collect();
        if let Some(wins) = &mut self.wins {
            let mut onward: Vec<_> = position.successors().map(|(_, next)| next).zip(&mut rated).collect();
            // The best moves matter most, should the work run out.
            onward.sort_by_key(|(_, (_, verdict))| std::cmp::Reverse(*verdict));
            for (next, (_, verdict)) in onward {
                *verdict = wins.verdict(next)?.map(Verdict::one_move_earlier);
            }
        }
        Ok(Some(rated))
    }

    /// `first`, then both players' best moves: to the end of a win, a few of a draw, and `most` in all.
    pub(crate) fn line(&mut self, start: &Position, first: Move, most: usize) -> Result<Vec<Move>, Cancelled> {
        let (mut line, mut position) = (vec![first], *start);
        while let Ok(next) = position.play(line[line.len() - 1]) {
            position = next;
            if line.len() >= most || self.game.would_draw(&position) {
                break;
            }
            let rated = self.moves(&position)?.unwrap_or_default();
            let best = rated.iter().map(|&(_, verdict)| verdict).max_by_key(|&verdict| rank(verdict));
            let Some(best) = best.flatten() else { break };
            if best.plies.is_none() && line.len() >= OPEN_LINE {
                break;
            }
            let equals = position.successors().zip(rated).filter(|(_, (_, verdict))| *verdict == Some(best));
            // A loser who can stop one of two threats does.
            line.extend(equals.min_by_key(|((_, next), _)| winning_cells(next).len()).map(|((mv, _), _)| mv));
        }
        Ok(line)
    }
}

//! Working out a puzzle's answers, so that trying it needs no engine.

use oxo_rules::{Game, Move, Position};

use super::{Puzzle, Task};
use crate::coach::Refutation;
use crate::threats::winning_cells;
use crate::values::Values;
use crate::{Cancelled, Job, Table, Value, Verdict};

/// A win that can be reached in more ways than this makes a poor puzzle, and a bulky one.
const MOST_TURNS: usize = 40;
/// A puzzle keeps this much of each refutation.
const LONGEST_REFUTATION: usize = 10;

/// One turn of the person who is solving: the right moves, and a refutation of each wrong one.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct Turn {
    pub(super) right: Vec<RightMove>,
    pub(super) wrong: Vec<Refutation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct RightMove {
    pub(super) mv: Move,
    /// The opponent's reply and the number of the turn that follows, unless the move is the last.
    pub(super) reply: Option<(Move, usize)>,
}

/// The moves that keep the value and the distance, with where they lead.
fn best_moves(table: &Table, position: &Position) -> (Option<Verdict>, Vec<(Move, Position)>) {
    let rated = table.moves(position).unwrap_or_default();
    let best = rated.iter().map(|&(_, verdict)| verdict).max();
    let moves = position.successors().zip(rated).filter(|(_, (_, verdict))| Some(*verdict) == best);
    (best, moves.map(|(successor, _)| successor).collect())
}

/// The right moves of each turn, unless there are too many turns.
fn right_moves(table: &Table, start: Position) -> Option<Vec<(Position, Vec<RightMove>)>> {
    let mut turns = vec![(start, Vec::new())];
    let mut number = 0;
    while let Some(&(position, _)) = turns.get(number) {
        let (verdict, moves) = best_moves(table, &position);
        let is_last = verdict?.value == Value::Draw || verdict?.plies? <= 2;
        for (mv, next) in moves {
            let mut reply = None;
            if !is_last {
                // Of the longest defences, the one that leaves the least choice.
                let choice =
                    |(_, after): &(Move, Position)| (best_moves(table, after).1.len(), winning_cells(after).len());
                let (defence, after) = best_moves(table, &next).1.into_iter().min_by_key(choice)?;
                let step = turns.iter().position(|&(other, _)| other == after).unwrap_or(turns.len());
                turns.extend((step == turns.len()).then(|| (after, Vec::new())));
                reply = Some((defence, step));
            }
            turns[number].1.push(RightMove { mv, reply });
        }
        number += 1;
        if turns.len() > MOST_TURNS {
            return None;
        }
    }
    Some(turns)
}

impl Puzzle {
    /// The puzzle at `position`, unless its solution branches too much.
    pub(super) fn work_out(
        table: &Table,
        position: Position,
        task: Task,
        job: &Job,
    ) -> Result<Option<Puzzle>, Cancelled> {
        let Some(turns) = right_moves(table, position) else { return Ok(None) };
        // The right moves come ever nearer to the end, so they repeat nothing.
        let game = Game::from_position(position);
        let mut values = Values::new(table, &game, job);
        let mut steps = Vec::new();
        for (position, right) in turns {
            let mut wrong = Vec::new();
            for (mv, verdict) in values.moves(&position)?.unwrap_or_default() {
                if right.iter().all(|right| right.mv != mv) {
                    // The rest of a slower win would give the quickest away.
                    let slower = verdict.is_some_and(|verdict| verdict.value == Value::Win);
                    let line = values.line(&position, mv, if slower { 2 } else { LONGEST_REFUTATION })?;
                    wrong.push(Refutation::new(&game, &position, line, verdict));
                }
            }
            steps.push(Turn { right, wrong });
        }
        Ok(Some(Puzzle::new(position, task, steps)))
    }
}

//! Puzzles made of a player's own mistakes.

use oxo_rules::{Move, Position, Rules};

use super::{Puzzle, PuzzleError, Task, candidates};
use crate::{Job, Table, Value};

/// Where puzzles come from. Positions are in the usual notation.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum PuzzleSource {
    /// Any position of the game.
    #[default]
    Table,
    /// Moves that the player made, each after its position. Those that changed the result become puzzles.
    Moves(Vec<(String, Move)>),
    /// The positions of puzzles that the player got wrong.
    Failed(Vec<String>),
}

/// The first puzzle among `tried` that is not in `seen`, or else the one that was seen longest ago. A position that
/// comes with a move counts only if the move was a mistake.
pub(super) fn first<'a>(
    table: &Table,
    rules: Rules,
    tried: impl Iterator<Item = (&'a String, Option<Move>)>,
    seen: &[u64],
    job: &Job,
) -> Result<Option<Puzzle>, PuzzleError> {
    let symmetries = rules.symmetries();
    let mut tried: Vec<_> = tried.filter_map(|(text, mv)| Some((rules.parse_position(text).ok()?, mv))).collect();
    tried.sort_by_cached_key(|(position, _)| {
        let id = candidates::id(position, &symmetries);
        seen.iter().position(|&other| other == id)
    });
    for (position, mv) in tried {
        job.check()?;
        if let Some(task) = task(table, &position, mv)
            && let Some(puzzle) = Puzzle::work_out(table, position, task, job)?
        {
            return Ok(Some(puzzle));
        }
    }
    Ok(None)
}

fn task(table: &Table, position: &Position, played: Option<Move>) -> Option<Task> {
    let rated = table.moves(position)?;
    let best = rated.iter().map(|&(_, verdict)| verdict).max()?;
    match best.value {
        _ if rated.iter().any(|&(mv, verdict)| Some(mv) == played && verdict.value == best.value) => None,
        Value::Win => Some(Task::Win { moves: best.moves()? as usize }),
        Value::Draw => Some(Task::Hold),
        Value::Loss => None,
    }
}

//! Puzzles drawn from a solved table.

mod candidates;
mod choice;
mod own;
mod stored;
mod turns;

use oxo_rules::{Move, Position};

pub use self::candidates::is_small;
pub use self::choice::PuzzleRequest;
pub use self::own::PuzzleSource;
use self::turns::Turn;
use super::Refutation;
use crate::Cancelled;

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Task {
    /// Force a win.
    Win {
        /// How many of one's own moves it takes.
        moves: usize,
    },
    /// Find a move that does not lose.
    Hold,
}

/// Why there is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum PuzzleError {
    #[error("puzzles come from a solved table, and these rules have none")]
    NoTable,
    #[error("no position with a single solution was found under these rules")]
    NoneFound,
    #[error("no win in {asked} was found under these rules; the nearest is a win in {nearest}")]
    NoSuchLength { asked: usize, nearest: usize },
    #[error("no saved game under these rules has a mistake to make a puzzle of")]
    NoMistakes,
    #[error("no puzzle under these rules is waiting to be tried again")]
    NoneFailed,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// A position with a task, and the answer to every move that can be tried in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Where it starts. The person who is solving is the player to move.
    pub position: Position,
    /// What it asks for.
    pub task: Task,
    /// Their moves, with the opponent's best replies between them.
    pub solution: Vec<Move>,
    /// Their turns, the first one first. Each leads only to later ones.
    steps: Vec<Turn>,
}

/// What a puzzle says to a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleFeedback<'a> {
    /// It is right, and the opponent replies with this.
    Right(Move),
    /// It is right, and the last.
    Solved,
    /// It is wrong. The refutation never gives the solution away.
    Wrong(&'a Refutation),
}

impl Puzzle {
    fn new(position: Position, task: Task, steps: Vec<Turn>) -> Puzzle {
        let mut puzzle = Puzzle { position, task, solution: Vec::new(), steps };
        puzzle.solution = puzzle.solution_after(&[]);
        puzzle
    }

    /// The answer to `mv` after `played`, which are right moves with their replies. `None` if it is not legal there.
    pub fn answer(&self, played: &[Move], mv: Move) -> Option<PuzzleFeedback<'_>> {
        let step = self.step(played)?;
        match step.right.iter().find(|right| right.mv == mv) {
            Some(right) => Some(right.reply.map_or(PuzzleFeedback::Solved, |(reply, _)| PuzzleFeedback::Right(reply))),
            None => step.wrong.iter().find(|wrong| wrong.line.first() == Some(&mv)).map(PuzzleFeedback::Wrong),
        }
    }

    /// A whole solution that starts with `played`, which are right moves with their replies.
    pub fn solution_after(&self, played: &[Move]) -> Vec<Move> {
        let mut line = played.to_vec();
        while let Some(right) = self.step(&line).and_then(|step| step.right.first()) {
            line.push(right.mv);
            line.extend(right.reply.map(|(reply, _)| reply));
        }
        line
    }

    /// Whether only one first move is right. It always is, except in a puzzle from a player's own game.
    pub fn has_one_answer(&self) -> bool {
        self.steps.first().is_some_and(|step| step.right.len() == 1)
    }

    /// The same for every puzzle that differs only by a symmetry of the board or an exchange of colours.
    pub fn id(&self) -> u64 {
        candidates::id(&self.position, &self.position.rules().symmetries())
    }

    /// `None` once it is solved.
    fn step(&self, played: &[Move]) -> Option<&Turn> {
        played.chunks(2).try_fold(self.steps.first()?, |step, turn| {
            let (reply, next) = step.right.iter().find(|right| right.mv == turn[0])?.reply?;
            self.steps.get(next).filter(|_| turn.get(1) == Some(&reply))
        })
    }
}

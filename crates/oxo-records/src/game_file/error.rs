//! Why a file, or one game in it, could not be read.

use std::io;

use oxo_rules::{IllegalMove, Move, NotationError, Outcome, PositionError, RulesError};

use super::{MAX_FILE_BYTES, MAX_GAMES, MAX_MOVES, UNFINISHED, VERSION};
use crate::log::{LogError, SkipReason};

/// Why a whole file is refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum FileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Log(#[from] LogError),
    #[error("the file is larger than {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("the file has more than {MAX_GAMES} games")]
    TooManyGames,
    #[error("the file has format {found}, from a newer oxo; this one reads up to {VERSION}")]
    NewerVersion { found: u32 },
    #[error("this is neither a game file nor an oxo.log")]
    Unrecognised,
}

/// A game that is left out, while the rest of its file is read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct BadGame {
    /// The line at fault, from 1.
    pub line: u64,
    /// What is wrong there.
    pub problem: Problem,
}

/// What is wrong with a game. Text from the file is cut short, but may hold control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Problem {
    #[error("{0:?} comes before any [game] line")]
    OutsideGame(String),
    #[error("{0:?} is not a field of a game")]
    UnknownField(String),
    #[error("{0} is given twice; is a [game] line missing?")]
    Repeated(&'static str),
    #[error("the game has no {0}")]
    Missing(&'static str),
    #[error("{value:?} is not a value for {field}; use {expected}")]
    Value { field: &'static str, value: String, expected: String },
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Start(#[from] PositionError),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("move {number}, {mv}, is illegal: {reason}")]
    Illegal { number: usize, mv: Move, reason: IllegalMove },
    #[error("the game has more than {MAX_MOVES} moves")]
    TooManyMoves,
    #[error("the moves give another result: {}", .0.map_or(UNFINISHED, Outcome::result))]
    WrongResult(Option<Outcome>),
    #[error(transparent)]
    Skipped(SkipReason),
    #[error("the logged game does not replay")]
    NoReplay,
    #[error("a comment begins with {{ and never ends")]
    OpenComment,
}

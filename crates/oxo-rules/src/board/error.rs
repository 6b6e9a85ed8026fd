//! Why a board was refused.

use std::fmt;

use crate::{Cell, RulesError};

/// What is wrong with a board, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct BoardError {
    /// The line of the file, from 1, unless the fault is in no one line.
    pub line: Option<usize>,
    /// The cause.
    pub fault: BoardFault,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.fault),
            None => self.fault.fmt(f),
        }
    }
}

/// The cause of a [`BoardError`]. Text from the board is cut short, and is its author's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum BoardFault {
    #[error("a board file has at most {most} bytes")]
    TooLong { most: usize },
    #[error("this is not TOML: {0}")]
    Syntax(String),
    #[error("{0:?} is not a key of a board file")]
    UnknownKey(String),
    #[error("{key} is written like {example}")]
    Shape { key: &'static str, example: &'static str },
    #[error("a name has at most {most} characters")]
    LongName { most: usize },
    #[error("a board needs either its points or, for a grid, its size")]
    PointsOrSize,
    #[error("{0:?} is not the name of a point; use a1 to k11")]
    NotAPoint(String),
    #[error("{0} is not one of the board's points")]
    UnknownPoint(Cell),
    #[error("{0} is given twice")]
    RepeatedPoint(Cell),
    #[error("too many points in {key}: the most is {most}")]
    TooManyPoints { key: &'static str, most: usize },
    #[error("too few points in {key}: the fewest is {fewest}")]
    TooFewPoints { key: &'static str, fewest: usize },
    #[error("the board has no lines, so nobody could win; list them in lines")]
    NoLines,
    #[error("too many lines: the most is {most}")]
    TooManyLines { most: usize },
    #[error("too many steps along tracks: the most is {most}")]
    TooManySteps { most: usize },
    #[error("X starts with {x} stones and O with {o}, but they must start with as many")]
    UnequalStart { x: usize, o: usize },
    #[error("a grid's cells stay in their places; list the points in place of size")]
    PlacesOnAGrid,
    #[error("{0} and {1} are drawn too close together")]
    TooClose(Cell, Cell),
    #[error(transparent)]
    Rules(Box<RulesError>),
}

impl BoardFault {
    pub(super) fn at(self, line: Option<usize>) -> BoardError {
        BoardError { line, fault: self }
    }

    pub(super) fn rules(error: impl Into<RulesError>) -> BoardFault {
        BoardFault::Rules(Box::new(error.into()))
    }
}

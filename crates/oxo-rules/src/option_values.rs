//! The values that rule options take, and reading them from text.

use std::fmt;
use std::str::FromStr;

use crate::BoardError;
use crate::text::excerpt;

/// An option that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// No option has this name.
    #[error("{0:?} is not a rule option")]
    Unknown(String),
    /// The option cannot take this value.
    #[error("{value:?} is not a value for {option}; use {expected}")]
    Value {
        /// The option's name.
        option: &'static str,
        /// The start of what was given.
        value: String,
        /// The values that it takes, or examples of them.
        expected: String,
    },
    /// The word given for `board` is no board.
    #[error("the board is refused: {0}")]
    Board(#[from] BoardError),
}

impl OptionError {
    pub(crate) fn value(option: &'static str, value: &str, expected: &str) -> OptionError {
        OptionError::Value { option, value: excerpt(value), expected: expected.to_owned() }
    }
}

/// Gives an option's values their `Display` and `FromStr`, from `ALL` and `name`.
macro_rules! named_values {
    ($type:ty, $option:literal $(, $alias:literal => $value:expr)*) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::OptionError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let named = || Self::ALL.iter().map(|&value| (value.name(), value));
                let found = named().chain([$(($alias, $value)),*]).find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
                found.map(|(_, value)| value).ok_or_else(|| {
                    let names: Vec<_> = named().map(|(name, _)| name).collect();
                    $crate::OptionError::value($option, text, &names.join(", "))
                })
            }
        }
    };
}
pub(crate) use named_values;

/// How a stone moves once all are placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Movement {
    /// To any empty cell.
    #[default]
    Jump,
    /// One step in any of eight directions.
    King,
    /// One step up, down, left or right.
    Orthogonal,
    /// One step along the board's tracks. A grid's run orthogonally, and diagonally where column + row is even.
    Lines,
    /// Stones never move: the game is drawn when nothing more can be placed.
    None,
}

impl Movement {
    /// Every movement.
    pub const ALL: &[Movement] =
        &[Movement::Jump, Movement::King, Movement::Orthogonal, Movement::Lines, Movement::None];

    /// Its name as a flag's value.
    pub const fn name(self) -> &'static str {
        match self {
            Movement::Jump => "jump",
            Movement::King => "king",
            Movement::Orthogonal => "orthogonal",
            Movement::Lines => "lines",
            Movement::None => "none",
        }
    }
}
named_values!(Movement, "movement");

/// What is special about the centre cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Centre {
    /// Nothing.
    #[default]
    Free,
    /// A stone there never moves.
    Locked,
    /// The game's first stone may not go there.
    Late,
}

impl Centre {
    /// Every centre rule.
    pub const ALL: &[Centre] = &[Centre::Free, Centre::Locked, Centre::Late];

    /// Its name as a flag's value.
    pub const fn name(self) -> &'static str {
        match self {
            Centre::Free => "free",
            Centre::Locked => "locked",
            Centre::Late => "late",
        }
    }
}
named_values!(Centre, "centre");

/// A board's columns and rows, written `4` or `4x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// Columns.
    pub width: usize,
    /// Rows.
    pub height: usize,
}

impl Size {
    /// A board with `side` columns and as many rows.
    pub const fn square(side: usize) -> Size {
        Size { width: side, height: side }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Size, OptionError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Ok(Size { width, height }),
            _ => Err(OptionError::value("size", text, "3, 4x3, … 11")),
        }
    }
}

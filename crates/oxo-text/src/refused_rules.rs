//! Words for options that make no game, and for boards that are refused.

use oxo_rules::{BoardError, BoardFault, OptionError, RulesError};

use crate::{Describe, Text, printable, t};

impl Describe for OptionError {
    fn describe(&self, text: Text) -> String {
        match self {
            OptionError::Board(error) => error.describe(text),
            OptionError::Unknown(name) => t!(text, "option-unknown", name = printable(name)),
            OptionError::Value { option, value, expected } => {
                t!(text, "option-value", option = *option, value = printable(value), expected = expected)
            }
            _ => self.to_string(),
        }
    }
}

impl Describe for RulesError {
    fn describe(&self, text: Text) -> String {
        match self {
            RulesError::Option(error) => error.describe(text),
            RulesError::Size { size, nearest } => {
                t!(text, "no-game-size", size = size.to_string(), nearest = nearest.to_string())
            }
            RulesError::LineTooShort { line, shortest } => {
                t!(text, "no-game-short-line", line = line, shortest = shortest)
            }
            RulesError::LineTooLong { line, size, longest } => {
                t!(text, "no-game-long-line", line = line.to_string(), size = size.to_string(), longest = longest)
            }
            RulesError::TooFewStones { stones, fewest } => {
                t!(text, "no-game-few-stones", stones = stones, fewest = fewest)
            }
            RulesError::TooManyStones { stones, size, most } => {
                t!(text, "no-game-many-stones", stones = stones.to_string(), size = size.to_string(), most = most)
            }
            RulesError::NoCentre { size, nearest } => {
                t!(text, "no-game-centre", size = size.to_string(), nearest = nearest.to_string())
            }
            RulesError::FixedByBoard { option } => t!(text, "no-game-fixed", option = *option),
            RulesError::MovementUnfit { movement, instead } => {
                t!(text, "no-game-movement", movement = movement.name(), instead = instead.name())
            }
            RulesError::NoMiddlePoint => t!(text, "no-game-middle"),
            RulesError::NoRoom { stones, most } => t!(text, "no-game-room", stones = stones.to_string(), most = most),
            RulesError::FewerThanStart { fewest } => t!(text, "no-game-fewer-than-start", fewest = fewest),
            RulesError::TooManyInOrder { most } => t!(text, "no-game-order", most = most),
            RulesError::StartIsWon => t!(text, "no-game-won"),
            _ => self.to_string(),
        }
    }
}

impl Text {
    /// Why the board in `file` was refused, and on which line.
    pub fn board_error(self, file: &str, error: &BoardError) -> String {
        let (file, fault) = (printable(file), error.fault.describe(self));
        match error.line {
            Some(line) => t!(self, "board-at-line", file = file, line = line.to_string(), fault = fault),
            None => format!("{file}: {fault}"),
        }
    }
}

impl Describe for BoardError {
    fn describe(&self, text: Text) -> String {
        text.board_error(&t!(text, "board-unnamed-file"), self)
    }
}

impl Describe for BoardFault {
    fn describe(&self, text: Text) -> String {
        match self {
            BoardFault::TooLong { most } => t!(text, "board-too-long", most = most),
            BoardFault::Syntax(detail) => t!(text, "board-syntax", detail = printable(detail)),
            BoardFault::UnknownKey(key) => t!(text, "board-unknown-key", key = printable(key)),
            BoardFault::Shape { key, example } => t!(text, "board-shape", key = *key, example = *example),
            BoardFault::LongName { most } => t!(text, "board-long-name", most = most),
            BoardFault::PointsOrSize => t!(text, "board-points-or-size"),
            BoardFault::NotAPoint(name) => t!(text, "board-not-a-point", name = printable(name)),
            BoardFault::UnknownPoint(cell) => t!(text, "board-unknown-point", cell = cell.to_string()),
            BoardFault::RepeatedPoint(cell) => t!(text, "board-repeated-point", cell = cell.to_string()),
            BoardFault::TooManyPoints { key, most } => t!(text, "board-many-points", key = *key, most = most),
            BoardFault::TooFewPoints { key, fewest } => t!(text, "board-few-points", key = *key, fewest = fewest),
            BoardFault::NoLines => t!(text, "board-no-lines"),
            BoardFault::TooManyLines { most } => t!(text, "board-many-lines", most = most),
            BoardFault::TooManySteps { most } => t!(text, "board-many-steps", most = most),
            BoardFault::UnequalStart { x, o } => t!(text, "board-unequal-start", x = x, o = o),
            BoardFault::PlacesOnAGrid => t!(text, "board-places-on-grid"),
            BoardFault::TooClose(one, other) => {
                t!(text, "board-too-close", one = one.to_string(), other = other.to_string())
            }
            BoardFault::Rules(error) => error.describe(text),
            _ => self.to_string(),
        }
    }
}

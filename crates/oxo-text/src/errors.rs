//! Words for the errors of the rules, the engine and the referee. A variant with no translation falls back to English.

use oxo_engine::PuzzleError;
use oxo_referee::Refusal;
use oxo_rules::{Cell, IllegalMove, NotationError, PositionError};

use crate::{Describe, Text, printable, t};

impl Describe for IllegalMove {
    fn describe(&self, text: Text) -> String {
        let about = |id, cell: Cell| t!(text, id, cell = cell.to_string());
        match *self {
            IllegalMove::GameOver => t!(text, "illegal-game-over"),
            IllegalMove::OffBoard(cell) => about("illegal-off-board", cell),
            IllegalMove::Occupied(cell) => about("illegal-occupied", cell),
            IllegalMove::NoStone(cell) => about("illegal-no-stone", cell),
            IllegalMove::NotYours(cell) => about("illegal-not-yours", cell),
            IllegalMove::NotAdjacent { from, to } => {
                t!(text, "illegal-not-adjacent", from = from.to_string(), to = to.to_string())
            }
            IllegalMove::Stuck(cell) => about("illegal-stuck", cell),
            IllegalMove::CentreLocked(cell) => about("illegal-centre-locked", cell),
            IllegalMove::CentreTooEarly(_) => t!(text, "illegal-centre-early"),
            IllegalMove::Closed(cell) => about("illegal-closed", cell),
            IllegalMove::NotOldest { oldest, .. } => about("illegal-not-oldest", oldest),
            IllegalMove::MustPlace => t!(text, "illegal-must-place"),
            IllegalMove::MustMove => t!(text, "illegal-must-move"),
            _ => self.to_string(),
        }
    }
}

impl Describe for NotationError {
    fn describe(&self, text: Text) -> String {
        match self {
            NotationError::Unreadable(input) => {
                t!(text, "notation-unreadable", input = printable(input))
            }
            NotationError::OffBoard(input) => {
                t!(text, "illegal-off-board", cell = printable(input))
            }
            _ => self.to_string(),
        }
    }
}

impl Describe for Refusal {
    fn describe(&self, text: Text) -> String {
        match self {
            Refusal::Illegal(error) => error.describe(text),
            Refusal::Notation(error) => error.describe(text),
            Refusal::ComputersTurn => t!(text, "refusal-computers-turn"),
            Refusal::NoOffer => t!(text, "refusal-no-offer"),
            Refusal::OfferWaits => t!(text, "refusal-offer-waits"),
            Refusal::NotOver => t!(text, "refusal-not-over"),
            Refusal::NothingToUndo => t!(text, "refusal-nothing-to-undo"),
            _ => self.to_string(),
        }
    }
}

impl Describe for PositionError {
    fn describe(&self, text: Text) -> String {
        match *self {
            PositionError::NoTurn => t!(text, "position-no-turn"),
            PositionError::Rows { found, expected } => {
                t!(text, "position-rows", found = found, expected = expected)
            }
            PositionError::Columns { row, found, expected } => {
                t!(text, "position-columns", row = row, found = found, expected = expected)
            }
            PositionError::Symbol(symbol) => {
                t!(text, "position-symbol", symbol = printable(&symbol.to_string()))
            }
            PositionError::OffBoard(cell) => IllegalMove::OffBoard(cell).describe(text),
            PositionError::Overlap(cell) => t!(text, "position-overlap", cell = cell.to_string()),
            PositionError::TooManyStones { player, found, most } => {
                t!(text, "position-many-stones", player = player.to_string(), found = found, most = most)
            }
            PositionError::Unbalanced { x, o } => t!(text, "position-unbalanced", x = x, o = o),
            PositionError::WrongTurn { expected } => {
                t!(text, "position-wrong-turn", player = expected.to_string())
            }
            PositionError::MoverHasLine(player) => {
                t!(text, "position-mover-has-line", player = player.to_string())
            }
            PositionError::SeparateLines(player) => {
                t!(text, "position-separate-lines", player = player.to_string())
            }
            PositionError::Closed(cell) => IllegalMove::Closed(cell).describe(text),
            PositionError::StartMoved { player, cell } => {
                t!(text, "position-start-moved", player = player.to_string(), cell = cell.to_string())
            }
            PositionError::Order => t!(text, "position-order"),
            PositionError::CentreTooEarly => t!(text, "illegal-centre-early"),
            _ => self.to_string(),
        }
    }
}

impl Describe for PuzzleError {
    fn describe(&self, text: Text) -> String {
        match self {
            PuzzleError::NoTable => t!(text, "puzzle-no-table"),
            PuzzleError::NoneFound => t!(text, "puzzle-none-found"),
            &PuzzleError::NoSuchLength { asked, nearest } => {
                t!(text, "puzzle-no-length", asked = asked, nearest = nearest)
            }
            PuzzleError::NoMistakes => t!(text, "puzzle-no-mistakes"),
            PuzzleError::NoneFailed => t!(text, "puzzle-none-failed"),
            PuzzleError::Cancelled(_) => t!(text, "cancelled"),
            _ => self.to_string(),
        }
    }
}

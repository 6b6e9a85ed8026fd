//! What can be wrong with a logged game.

use oxo_rules::IllegalMove;

use super::Side;

/// The most of a move's text that a fault quotes.
const EXCERPT_BYTES: usize = 24;

/// Something wrong with a logged game. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Fault {
    /// Move `number`, written `text`, is the first illegal one.
    IllegalMove { number: u64, text: String, why: Illegal },
    /// Move `number` made a line, and play went on.
    MissedWin { number: u64 },
    /// GANADOR is `logged`, but the moves give the game to `actual`, or to nobody.
    Winner { logged: Side, actual: Option<Side> },
    /// MOVIMIENTOS is `logged`, but JUGADA has `actual` moves.
    MoveCount { logged: u64, actual: u64 },
    /// Too much is missing to judge the game.
    Incomplete(Gap),
}

impl Fault {
    pub(super) fn illegal(number: u64, text: &[u8], why: Illegal) -> Fault {
        let text = String::from_utf8_lossy(&text[..text.len().min(EXCERPT_BYTES)]).into_owned();
        Fault::IllegalMove { number, text, why }
    }

    /// Its kind for scripts: the variant's name in lower case, with hyphens.
    pub const fn kind(&self) -> &'static str {
        match self {
            Fault::IllegalMove { .. } => "illegal-move",
            Fault::MissedWin { .. } => "missed-win",
            Fault::Winner { .. } => "winner",
            Fault::MoveCount { .. } => "move-count",
            Fault::Incomplete(_) => "incomplete",
        }
    }

    /// The move at fault, where it is one move.
    pub const fn move_number(&self) -> Option<u64> {
        match *self {
            Fault::IllegalMove { number, .. } | Fault::MissedWin { number } => Some(number),
            _ => None,
        }
    }
}

/// Why a logged move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Illegal {
    /// It is not `player.from.to`.
    Unreadable,
    /// It names a player whose turn it is not.
    OutOfTurn,
    /// It names a cell that the board does not have.
    NoSuchCell,
    /// The rules refuse it.
    Rule(IllegalMove),
}

/// What is missing from a logged game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gap {
    /// JUGADA is empty or absent.
    NoMoves,
    /// JUGADA stops before the game does.
    CutOff,
    /// The dialect leaves the placements out.
    NoPlacements,
    /// Nothing says who started, so GANADOR cannot be compared.
    NoStarter,
}

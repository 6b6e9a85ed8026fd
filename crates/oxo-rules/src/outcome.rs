//! How a game ended.

use crate::{CellSet, Player};

/// How a game ended, and who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`winner` and `cells` mean the same in every variant")]
pub enum Outcome {
    /// The winner made a line. `cells` holds every stone of every line that the last move made.
    Line { winner: Player, cells: CellSet },
    /// The loser made a line under misère rules.
    Misere { winner: Player, cells: CellSet },
    /// The loser had no legal move.
    Blocked { winner: Player },
    /// The loser resigned.
    Resignation { winner: Player },
    /// A draw: a position occurred for the third time.
    Repetition,
    /// A draw: with no moving phase, the player to move had no stone or no cell left.
    Exhausted,
    /// A draw: the players agreed to it.
    Agreement,
}

impl Outcome {
    /// Who won, or `None` for a draw.
    #[inline]
    pub const fn winner(self) -> Option<Player> {
        match self {
            Outcome::Line { winner, .. }
            | Outcome::Misere { winner, .. }
            | Outcome::Blocked { winner }
            | Outcome::Resignation { winner } => Some(winner),
            Outcome::Repetition | Outcome::Exhausted | Outcome::Agreement => None,
        }
    }

    /// Whether the players declared it, by resigning or agreeing, so that it does not follow from the moves.
    pub const fn is_declared(self) -> bool {
        matches!(self, Outcome::Resignation { .. } | Outcome::Agreement)
    }

    /// The stones of the line that ended the game; empty if it ended another way.
    pub const fn line(self) -> CellSet {
        match self {
            Outcome::Line { cells, .. } | Outcome::Misere { cells, .. } => cells,
            _ => CellSet::EMPTY,
        }
    }

    /// The result for scripts: `X`, `O` or `draw`.
    pub const fn result(self) -> &'static str {
        match self.winner() {
            Some(Player::X) => "X",
            Some(Player::O) => "O",
            None => "draw",
        }
    }

    /// The reason for scripts: the variant's name in lower case.
    pub const fn reason(self) -> &'static str {
        match self {
            Outcome::Line { .. } => "line",
            Outcome::Misere { .. } => "misere",
            Outcome::Blocked { .. } => "blocked",
            Outcome::Resignation { .. } => "resignation",
            Outcome::Repetition => "repetition",
            Outcome::Exhausted => "exhausted",
            Outcome::Agreement => "agreement",
        }
    }
}

//! Whether a game has ended in a position, and how.

use super::{Phase, Position};
use crate::{Outcome, Player};

impl Position {
    /// Whether the game has ended here, history aside.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.legal_moves().next().is_none()
    }

    /// How the game has ended here, history aside.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| self.ending())
    }

    /// Who has won here: the quick part of [`outcome`](Position::outcome), for searches.
    #[inline]
    pub fn winner(&self) -> Option<Player> {
        if self.lined {
            Some(if self.rules.misere() { self.turn } else { !self.turn })
        } else {
            (self.phase() == Phase::Moving && self.is_over()).then_some(!self.turn)
        }
    }

    fn ending(&self) -> Outcome {
        let Some(winner) = self.winner() else { return Outcome::Exhausted };
        if !self.lined {
            return Outcome::Blocked { winner };
        }
        let cells = self.rules.lines_among(self.waiter).into_iter().flatten().collect();
        if self.rules.misere() { Outcome::Misere { winner, cells } } else { Outcome::Line { winner, cells } }
    }
}

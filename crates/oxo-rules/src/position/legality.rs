//! Whether a move may be played, and the reason if not.

use super::{Phase, Position};
use crate::{Cell, Centre, IllegalMove, Move};

impl Position {
    /// Whether `mv` may be played, and if not, why.
    #[inline]
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        let allowed = mv.from().map_or_else(|| self.placements(), |from| self.destinations(from));
        if allowed.contains(mv.to()) { Ok(()) } else { Err(self.why_illegal(mv)) }
    }

    /// Whether the stone on `from` may be picked up: it is the mover's, and has somewhere to go.
    pub fn check_selection(&self, from: Cell) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        self.check_stone(from)?;
        if self.open_reach(from).is_empty() { Err(IllegalMove::Stuck(from)) } else { Ok(()) }
    }

    #[inline]
    pub(super) fn check_stone(&self, from: Cell) -> Result<(), IllegalMove> {
        if self.lined {
            Err(IllegalMove::GameOver)
        } else if self.phase() == Phase::Placing {
            Err(IllegalMove::MustPlace)
        } else if self.mover.contains(from) {
            let locked = self.rules.centre_under(Centre::Locked).contains(from);
            match self.oldest(self.turn) {
                Some(oldest) if oldest != from => Err(IllegalMove::NotOldest { from, oldest }),
                _ if locked => Err(IllegalMove::CentreLocked(from)),
                _ => Ok(()),
            }
        } else if self.waiter.contains(from) {
            Err(IllegalMove::NotYours(from))
        } else if self.rules.cells().contains(from) {
            Err(IllegalMove::NoStone(from))
        } else {
            Err(IllegalMove::OffBoard(from))
        }
    }

    #[cold]
    fn why_illegal(&self, mv: Move) -> IllegalMove {
        if self.is_over() {
            return IllegalMove::GameOver;
        }
        if let Some(Err(reason)) = mv.from().map(|from| self.check_stone(from)) {
            return reason;
        }
        match mv {
            Move::Place(_) if self.phase() == Phase::Moving => IllegalMove::MustMove,
            _ if !self.rules.cells().contains(mv.to()) => IllegalMove::OffBoard(mv.to()),
            _ if !self.empty_cells().contains(mv.to()) => IllegalMove::Occupied(mv.to()),
            Move::Place(cell) if self.rules.closed().contains(cell) => IllegalMove::Closed(cell),
            Move::Place(cell) => IllegalMove::CentreTooEarly(cell),
            Move::Shift { from, to } => IllegalMove::NotAdjacent { from, to },
        }
    }
}

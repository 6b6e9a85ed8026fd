//! Moves, the reasons why one is refused, and the list of legal ones.

use std::fmt;

use crate::geometry::Steps;
use crate::{Cell, CellSet, Cells, Position};

/// One turn. It prints as `b2` or `a1-c3`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Move {
    /// A stone from the hand goes on this cell.
    Place(Cell),
    /// A stone on the board goes to another cell.
    Shift {
        /// Where the stone stands.
        from: Cell,
        /// Where it goes.
        to: Cell,
    },
}

impl Move {
    /// The cell that the stone leaves, unless it comes from the hand.
    #[inline]
    pub const fn from(self) -> Option<Cell> {
        match self {
            Move::Place(_) => None,
            Move::Shift { from, .. } => Some(from),
        }
    }

    /// The cell where the stone lands.
    #[inline]
    pub const fn to(self) -> Cell {
        match self {
            Move::Place(to) | Move::Shift { to, .. } => to,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(cell) => cell.fmt(f),
            Move::Shift { from, to } if f.width().is_none() => {
                from.fmt(f)?;
                f.write_str("-")?;
                to.fmt(f)
            }
            Move::Shift { from, to } => f.pad(&format!("{from}-{to}")),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why a move, or the choice of a stone to move, was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("{0} is not on the board")]
    OffBoard(Cell),
    #[error("{0} is occupied")]
    Occupied(Cell),
    #[error("there is no stone on {0}")]
    NoStone(Cell),
    #[error("the stone on {0} is not yours")]
    NotYours(Cell),
    #[error("{to} is not adjacent to {from}")]
    NotAdjacent { from: Cell, to: Cell },
    #[error("the stone on {0} has nowhere to go")]
    Stuck(Cell),
    #[error("the centre is locked: the stone on {0} cannot move")]
    CentreLocked(Cell),
    #[error("the first stone may not go on the centre, {0}")]
    CentreTooEarly(Cell),
    #[error("stones move only once all are placed")]
    MustPlace,
    #[error("all stones are placed, so one must move")]
    MustMove,
    #[error("no stone may be placed on {0}, though one may move there")]
    Closed(Cell),
    #[error("only the oldest stone may move, and that is the one on {oldest}")]
    NotOldest { from: Cell, oldest: Cell },
}

/// The legal moves of a position, in reading order of the stone and then of its destination.
#[derive(Clone, Debug)]
pub struct LegalMoves {
    steps: Steps,
    empty: CellSet,
    stones: Cells,
    from: Option<Cell>,
    targets: Cells,
}

impl LegalMoves {
    #[inline(always)]
    pub(crate) fn of(position: &Position) -> LegalMoves {
        LegalMoves {
            steps: position.rules().steps(),
            empty: position.empty_cells(),
            stones: position.movable_stones().iter(),
            from: None,
            targets: position.placements().iter(),
        }
    }
}

impl Iterator for LegalMoves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        loop {
            if let Some(to) = self.targets.next() {
                return Some(self.from.map_or(Move::Place(to), |from| Move::Shift { from, to }));
            }
            let from = self.stones.next()?;
            self.from = Some(from);
            self.targets = self.steps.from(from, self.empty).iter();
        }
    }

    #[inline(always)]
    fn fold<B, F: FnMut(B, Move) -> B>(self, start: B, mut step: F) -> B {
        let mut state = start;
        for to in self.targets {
            state = step(state, self.from.map_or(Move::Place(to), |from| Move::Shift { from, to }));
        }
        for from in self.stones {
            for to in self.steps.from(from, self.empty) {
                state = step(state, Move::Shift { from, to });
            }
        }
        state
    }
}

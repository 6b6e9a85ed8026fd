//! Turning clicks and typed cells into moves.

use oxo_rules::{Cell, Entry, IllegalMove, Move, NotationError, Phase, Position};

/// Why a person's request was refused. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("it is the computer's turn")]
    ComputersTurn,
    #[error("there is no such offer")]
    NoOffer,
    #[error("an offer is already waiting for an answer")]
    OfferWaits,
    #[error("the game has not ended")]
    NotOver,
    #[error("there is nothing to undo")]
    NothingToUndo,
}

/// What naming a cell did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A stone was picked up, in place of any other.
    Selected(Cell),
    /// The selected stone was put back.
    Deselected,
    /// A move was made.
    Played(Move),
}

impl Step {
    /// What `entry` asks for when `selected` is already picked up. It plays nothing, but a move that it gives is legal.
    pub fn resolve(position: &Position, selected: Option<Cell>, entry: Entry) -> Result<Step, IllegalMove> {
        let legal = |mv| position.check(mv).map(|()| Step::Played(mv));
        let Entry::Cell(cell) = entry else { return legal(entry.into()) };
        let own = position.phase() == Phase::Moving && position.stones(position.turn()).contains(cell);
        match (selected, position.move_for_cell(cell)) {
            (Some(from), _) if from == cell => Ok(Step::Deselected),
            (Some(from), _) if !own => legal(Move::Shift { from, to: cell }),
            (_, Some(mv)) => legal(mv),
            (_, None) => position.check_selection(cell).map(|()| Step::Selected(cell)),
        }
    }

    /// As [`resolve`](Step::resolve) for a click, which only picks up a stone even where it has one place to go.
    pub(crate) fn click(position: &Position, selected: Option<Cell>, cell: Cell) -> Result<Step, IllegalMove> {
        Ok(match Step::resolve(position, selected, Entry::Cell(cell))? {
            Step::Played(mv) if mv.from() == Some(cell) => Step::Selected(cell),
            step => step,
        })
    }

    /// The stone that is picked up after this step.
    pub(crate) fn selection(self) -> Option<Cell> {
        match self {
            Step::Selected(cell) => Some(cell),
            Step::Deselected | Step::Played(_) => None,
        }
    }
}

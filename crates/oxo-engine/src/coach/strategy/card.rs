//! One position to remember, with its move.

use oxo_rules::{Cell, CellSet, Game, Move, Position, Symmetry};

use crate::coach::{GoodMoves, Idea};
use crate::threats::{is_safe, threats};
use crate::{Table, Value, Verdict};

/// A position where no habit applies, and the move to play there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Card {
    /// The position.
    pub position: Position,
    /// The move.
    pub mv: Move,
    /// Every legal move, with what the solver says that it is worth.
    pub verdicts: Vec<(Move, Verdict)>,
    /// How many of the opponent's replies throw away what the position is worth to them, and how many there are.
    pub traps: (usize, usize),
}

/// What a card's move does on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It leaves the opponent no move that does not lose at once or to the reply.
    Traps(Idea),
    /// It takes this cell, on which the opponent threatened a line.
    Blocks(Cell),
    /// It threatens a line on these cells.
    Threatens(CellSet),
    /// None of those.
    Quiet,
}

impl Card {
    /// `mv` must be legal in `position`, and `table` must cover it.
    pub(super) fn new(table: &Table, position: Position, mv: Move) -> Card {
        let traps = position.play(mv).map_or((0, 0), |next| traps(table, &next));
        Card { position, mv, verdicts: table.moves(&position).unwrap_or_default(), traps }
    }

    pub(super) fn image(&self, symmetry: Symmetry) -> Card {
        let image = |mv: Move| match mv {
            Move::Place(cell) => Move::Place(symmetry.cell(cell)),
            Move::Shift { from, to } => Move::Shift { from: symmetry.cell(from), to: symmetry.cell(to) },
        };
        let mut verdicts: Vec<_> = self.verdicts.iter().map(|&(mv, verdict)| (image(mv), verdict)).collect();
        verdicts.sort();
        Card { position: symmetry.position(&self.position), mv: image(self.mv), verdicts, traps: self.traps }
    }

    /// What a legal move is worth.
    pub fn verdict_of(&self, mv: Move) -> Option<Verdict> {
        self.verdicts.iter().find(|&&(other, _)| other == mv).map(|&(_, verdict)| verdict)
    }

    /// What the card's move is worth.
    pub fn verdict(&self) -> Verdict {
        self.verdict_of(self.mv).expect("a card's move is legal")
    }

    /// The moves that are worth as much as the card's, unless that loses.
    pub fn good_moves(&self) -> Option<GoodMoves> {
        let values: Vec<_> = self.verdicts.iter().map(|&(mv, verdict)| (mv, verdict.value)).collect();
        GoodMoves::new(&self.position, &values, self.verdict().value)
    }

    /// What the card's move does on the board.
    pub fn effect(&self) -> Effect {
        let (position, to) = (&self.position, self.mv.to());
        let Ok(next) = position.play(self.mv) else { return Effect::Quiet };
        let idea = || Idea::of_win(&Game::from_position(*position), position, &[self.mv], position.turn());
        match (self.verdict().value == Value::Win).then(idea).flatten() {
            Some(idea) => Effect::Traps(idea),
            None if threats(position).contains(to) && is_safe(&next) => Effect::Blocks(to),
            None if threats(&next).is_empty() => Effect::Quiet,
            None => Effect::Threatens(threats(&next)),
        }
    }
}

/// How many moves from `position` are worth less than the best, and how many there are.
pub(super) fn traps(table: &Table, position: &Position) -> (usize, usize) {
    let values = table.values(position).unwrap_or_default();
    let best = values.iter().map(|&(_, value)| value).max();
    (values.iter().filter(|&&(_, value)| Some(value) < best).count(), values.len())
}

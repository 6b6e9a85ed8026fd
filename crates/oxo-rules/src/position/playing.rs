//! The moves of a position, and where they lead.

use super::{Phase, Position};
use crate::ages::Ages;
use crate::{Cell, CellSet, Centre, IllegalMove, LegalMoves, Move, Movement};

impl Position {
    /// The cells where a stone may be placed now.
    #[inline(always)]
    pub fn placements(&self) -> CellSet {
        if self.lined || self.placed() == 2 * self.rules.stones() {
            CellSet::EMPTY
        } else if self.placed == 0 {
            self.rules.cells() - self.rules.closed() - self.rules.centre_under(Centre::Late)
        } else {
            self.empty_cells() - self.rules.closed()
        }
    }

    /// Where the stone on `from` may move now.
    #[inline]
    pub fn destinations(&self, from: Cell) -> CellSet {
        if self.check_stone(from).is_ok() { self.open_reach(from) } else { CellSet::EMPTY }
    }

    /// The mover's stones that the rules let move now, whether or not they have anywhere to go.
    #[inline(always)]
    pub(crate) fn movable_stones(&self) -> CellSet {
        if self.lined || self.phase() == Phase::Placing {
            return CellSet::EMPTY;
        }
        let stones =
            if self.rules.oldest() { self.oldest(self.turn).map_or(CellSet::EMPTY, CellSet::from) } else { self.mover };
        stones - self.rules.centre_under(Centre::Locked)
    }

    #[inline]
    pub(super) fn open_reach(&self, from: Cell) -> CellSet {
        self.rules.reach(from) - self.mover - self.waiter
    }

    /// Every legal move; none once the game is over.
    #[inline(always)]
    pub fn legal_moves(&self) -> LegalMoves {
        LegalMoves::of(self)
    }

    /// How many legal moves there are, without making them.
    #[inline(always)]
    pub(crate) fn move_count(&self) -> usize {
        let open = match (self.phase(), self.rules.movement()) {
            (Phase::Placing, _) => return self.placements().len(),
            (Phase::Moving, Movement::Jump) if self.rules.is_plain() => {
                let locked = !(self.mover & self.rules.centre_under(Centre::Locked)).is_empty();
                (self.rules.stones() - usize::from(locked)) * (self.rules.width() * self.rules.height() - self.placed())
            }
            (Phase::Moving, _) => self.count_slides(),
        };
        if self.lined { 0 } else { open }
    }

    #[inline(always)]
    fn count_slides(&self) -> usize {
        let (steps, empty) = (self.rules.steps(), self.empty_cells());
        self.movable_stones().iter().map(|from| steps.from(from, empty).len()).sum()
    }

    /// The position after `mv`.
    #[inline]
    pub fn play(&self, mv: Move) -> Result<Position, IllegalMove> {
        self.check(mv).map(|()| self.after(mv))
    }

    /// Every legal move with the position that it leads to.
    #[inline]
    pub fn successors(&self) -> impl Iterator<Item = (Move, Position)> + use<> {
        let position = *self;
        self.legal_moves().map(move |mv| (mv, position.after(mv)))
    }

    #[inline(always)]
    pub(crate) fn after(&self, mv: Move) -> Position {
        let (moved, placed) = match mv {
            Move::Place(cell) => (self.mover | cell, self.placed + 1),
            Move::Shift { from, to } => ((self.mover - from) | to, self.placed),
        };
        let lined = self.rules.has_line(moved);
        let ages = [self.ages[1], if self.rules.oldest() { self.ages[0].after(self.mover, mv) } else { Ages(0) }];
        Position { mover: self.waiter, waiter: moved, ages, rules: self.rules, turn: !self.turn, placed, lined }
    }

    /// The move that naming one cell stands for: a placement; where only the oldest stone moves, its move to that cell;
    /// or, when a single cell is empty in the moving phase, that stone's move to it. `None` when a second cell is
    /// needed. The move may still be illegal.
    pub fn move_for_cell(&self, cell: Cell) -> Option<Move> {
        match (self.phase(), self.oldest(self.turn)) {
            (Phase::Placing, _) => Some(Move::Place(cell)),
            (Phase::Moving, Some(from)) if !self.mover.contains(cell) => Some(Move::Shift { from, to: cell }),
            (Phase::Moving, _) => self.empty_cells().single().map(|to| Move::Shift { from: cell, to }),
        }
    }
}

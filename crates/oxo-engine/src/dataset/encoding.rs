//! Moves as integers and positions as vectors, for programs that learn.

use oxo_rules::{Cell, CellSet, Move, Movement, Player, Position, Rules};

/// One set of rules' actions and observations. Cells are counted in reading order.
///
/// The first actions are the cells: placing there, or under `--oldest` moving there. Then comes each move from a cell
/// that the rules could ever allow.
#[derive(Clone, Copy, Debug)]
pub struct Encoding(pub Rules);

impl Encoding {
    /// Each action as a move. One that is only a destination is given as a placement.
    pub fn actions(self) -> impl Iterator<Item = Move> {
        let cells = self.0.cells().iter();
        let shifts = move |from| self.targets(from).iter().map(move |to| Move::Shift { from, to });
        cells.clone().map(Move::Place).chain(cells.flat_map(shifts))
    }

    /// How many actions there are.
    pub fn action_count(self) -> usize {
        self.0.cells().iter().map(|from| 1 + self.targets(from).len()).sum()
    }

    /// The move that `action` means in `position`, legal or not. `None` if there is no such action.
    pub fn move_of(self, position: &Position, action: usize) -> Option<Move> {
        let mv = self.actions().nth(action)?;
        Some(position.oldest(position.turn()).map_or(mv, |from| Move::Shift { from, to: mv.to() }))
    }

    /// Calls `visit` with the action and the move of each legal move, by rising action.
    pub fn for_each_legal(self, position: &Position, mut visit: impl FnMut(usize, Move)) {
        let (cells, mut sources) = (self.0.cells(), self.0.cells().iter());
        // The first action of the moves from `source`.
        let (mut first, mut source) = (cells.len(), sources.next());
        for mv in position.legal_moves() {
            let Some(from) = mv.from().filter(|_| !self.0.oldest()) else {
                visit(rank(cells, mv.to()), mv);
                continue;
            };
            while let Some(earlier) = source.filter(|&source| source != from) {
                (first, source) = (first + self.targets(earlier).len(), sources.next());
            }
            visit(first + rank(self.targets(from), mv.to()), mv);
        }
    }

    /// How many numbers an observation has.
    pub fn observation_len(self) -> usize {
        2 * self.0.cells().len() + 2
    }

    /// Writes `position`, as `viewer` sees it, into zeros: a number for each cell for the viewer's stones, the same for
    /// the opponent's, and then the two counts in hand. A stone is 1, or under `--oldest` its place in the order.
    pub fn observe(self, position: &Position, viewer: Player, zeros: &mut [i8]) {
        let cells = self.0.cells();
        for (side, player) in [viewer, !viewer].into_iter().enumerate() {
            for (place, stone) in (1..).zip(position.order(player)) {
                zeros[side * cells.len() + rank(cells, stone)] = if self.0.oldest() { place } else { 1 };
            }
            zeros[2 * cells.len() + side] = position.in_hand(player) as i8;
        }
    }

    /// Where a move from `from` that has an action of its own can end.
    fn targets(self, from: Cell) -> CellSet {
        if self.0.oldest() || self.0.movement() == Movement::None { CellSet::EMPTY } else { self.0.reach(from) - from }
    }
}

/// How many of `cells` come before `cell`.
fn rank(cells: CellSet, cell: Cell) -> usize {
    cells.iter().take_while(|&other| other != cell).count()
}

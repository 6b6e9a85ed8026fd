//! Moves as integers and positions as vectors, for programs that learn.

use oxo_rules::{Cell, CellSet, MAX_SIDE, Move, Movement, Player, Position, Rules};

/// One set of rules' actions and observations. Cells are counted in reading order.
///
/// The first actions are the cells: placing there, or under `--oldest` moving there. Then comes each move from a cell
/// that the rules could ever allow.
#[derive(Clone, Copy, Debug)]
pub struct Encoding {
    rules: Rules,
    cells: CellSet,
    /// By a cell's rank: the first action of the moves from it. After the last, the number of actions.
    firsts: [u16; MAX_SIDE * MAX_SIDE + 1],
}

impl Encoding {
    /// The encoding of `rules`.
    pub fn of(rules: Rules) -> Encoding {
        thread_local! {
            /// A program asks at every step of a game, and mostly about one set of rules.
            static LAST: std::cell::Cell<Option<Encoding>> = const { std::cell::Cell::new(None) };
        }
        LAST.get().filter(|last| last.rules == rules).unwrap_or_else(|| {
            let cells = rules.cells();
            let mut encoding = Encoding { rules, cells, firsts: [cells.len() as u16; _] };
            for (at, from) in cells.iter().enumerate() {
                encoding.firsts[at + 1] = encoding.firsts[at] + encoding.targets(from).len() as u16;
            }
            LAST.set(Some(encoding));
            encoding
        })
    }

    /// Each action as a move. One that is only a destination is given as a placement.
    pub fn actions(self) -> impl Iterator<Item = Move> {
        let cells = self.cells.iter();
        let shifts = move |from| self.targets(from).iter().map(move |to| Move::Shift { from, to });
        cells.clone().map(Move::Place).chain(cells.flat_map(shifts))
    }

    /// How many actions there are.
    pub fn action_count(&self) -> usize {
        self.firsts[self.cells.len()].into()
    }

    /// The move that `action` means in `position`, legal or not. `None` if there is no such action.
    pub fn move_of(&self, position: &Position, action: usize) -> Option<Move> {
        let mv = match self.firsts[..=self.cells.len()].partition_point(|&first| usize::from(first) <= action) {
            0 => Move::Place(self.cells.iter().nth(action)?),
            after => {
                let from = self.cells.iter().nth(after - 1)?;
                Move::Shift { from, to: self.targets(from).iter().nth(action - usize::from(self.firsts[after - 1]))? }
            }
        };
        Some(position.oldest(position.turn()).map_or(mv, |from| Move::Shift { from, to: mv.to() }))
    }

    /// Calls `visit` with the action and the move of each legal move, by rising action.
    pub fn for_each_legal(&self, position: &Position, mut visit: impl FnMut(usize, Move)) {
        // The stone that is moving, its first action and its targets.
        let mut source: Option<(Cell, u16, CellSet)> = None;
        for mv in position.legal_moves() {
            let Some(from) = mv.from().filter(|_| !self.rules.oldest()) else {
                visit(rank(self.cells, mv.to()), mv);
                continue;
            };
            source.take_if(|(stone, ..)| *stone != from);
            let (_, first, targets) =
                *source.get_or_insert_with(|| (from, self.firsts[rank(self.cells, from)], self.targets(from)));
            visit(usize::from(first) + rank(targets, mv.to()), mv);
        }
    }

    /// How many numbers an observation has.
    pub fn observation_len(&self) -> usize {
        2 * self.cells.len() + 2
    }

    /// Writes `position`, as `viewer` sees it, into zeros: a number for each cell for the viewer's stones, the same for
    /// the opponent's, and then the two counts in hand. A stone is 1, or under `--oldest` its place in the order.
    pub fn observe(&self, position: &Position, viewer: Player, zeros: &mut [i8]) {
        let cells = self.cells;
        for (side, player) in [viewer, !viewer].into_iter().enumerate() {
            for (place, stone) in (1..).zip(position.order(player)) {
                zeros[side * cells.len() + rank(cells, stone)] = if self.rules.oldest() { place } else { 1 };
            }
            zeros[2 * cells.len() + side] = position.in_hand(player) as i8;
        }
    }

    /// Where a move from `from` that has an action of its own can end.
    fn targets(&self, from: Cell) -> CellSet {
        if self.rules.oldest() || self.rules.movement() == Movement::None {
            CellSet::EMPTY
        } else {
            self.rules.reach(from) - from
        }
    }
}

/// How many of `cells` come before `cell`.
fn rank(cells: CellSet, cell: Cell) -> usize {
    (cells.bits() & ((1 << cell.index()) - 1)).count_ones() as usize
}

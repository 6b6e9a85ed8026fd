//! What the rules mean on the board: its cells, and where a stone can go.

use crate::{Cell, CellSet, Centre, MAX_SIDE, Movement, Rules, Size};

pub(crate) const LEFT_COLUMN: u128 = {
    let (mut column, mut row) = (0, 0);
    while row < MAX_SIDE {
        column |= 1 << (row * MAX_SIDE);
        row += 1;
    }
    column
};
pub(crate) const RIGHT_COLUMN: u128 = LEFT_COLUMN << (MAX_SIDE - 1);

/// `BOARDS[width][height]`.
static BOARDS: [[u128; MAX_SIDE + 1]; MAX_SIDE + 1] = {
    let mut boards = [[0; MAX_SIDE + 1]; MAX_SIDE + 1];
    let mut index = 0;
    while index < Cell::COUNT {
        let (width, height) = (index % MAX_SIDE + 1, index / MAX_SIDE + 1);
        boards[width][height] = (LEFT_COLUMN * ((1 << width) - 1)) & ((1 << (height * MAX_SIDE)) - 1);
        index += 1;
    }
    boards
};

/// `REACH[movement][cell]`, before the board's edges are applied.
static REACH: [[u128; Cell::COUNT]; Movement::ALL.len()] = {
    let mut reach = [[0; Cell::COUNT]; Movement::ALL.len()];
    let mut index = 0;
    while index < Cell::COUNT {
        let cell = 1u128 << index;
        let sideways = (cell & !RIGHT_COLUMN) << 1 | (cell & !LEFT_COLUMN) >> 1;
        let orthogonal = sideways | cell << MAX_SIDE | cell >> MAX_SIDE;
        let king = orthogonal | sideways << MAX_SIDE | sideways >> MAX_SIDE;
        let on_a_diagonal = (index % MAX_SIDE + index / MAX_SIDE).is_multiple_of(2);
        reach[Movement::Jump as usize][index] = !cell;
        reach[Movement::King as usize][index] = king;
        reach[Movement::Orthogonal as usize][index] = orthogonal;
        reach[Movement::Lines as usize][index] = if on_a_diagonal { king } else { orthogonal };
        index += 1;
    }
    reach
};

/// By cell, where a stone there can go.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Steps(&'static [u128; Cell::COUNT]);

impl Steps {
    /// The cells of `among` that are one move from `from`.
    #[inline(always)]
    pub(crate) fn from(self, from: Cell, among: CellSet) -> CellSet {
        CellSet(self.0[from.index()]) & among
    }
}

impl Size {
    /// The cells of a grid of this size, which must be within the limits.
    #[inline(always)]
    pub(crate) fn cells(self) -> CellSet {
        CellSet(BOARDS[self.width][self.height])
    }
}

impl Rules {
    /// Every cell of the board.
    #[inline(always)]
    pub fn cells(self) -> CellSet {
        self.layout().map_or_else(|| self.size().cells(), |layout| layout.points)
    }

    /// The cells where no stone may be placed, though one may move there.
    #[inline(always)]
    pub fn closed(self) -> CellSet {
        self.layout().map_or(CellSet::EMPTY, |layout| layout.closed)
    }

    #[inline(always)]
    pub(crate) fn steps(self) -> Steps {
        self.steps_by(self.movement())
    }

    #[inline(always)]
    fn steps_by(self, movement: Movement) -> Steps {
        let tracks = self.layout().and_then(|layout| layout.neighbours.as_deref());
        Steps(tracks.filter(|_| movement == Movement::Lines).unwrap_or(&REACH[movement as usize]))
    }

    /// The cell at these coordinates, if the board has one.
    #[inline]
    pub fn cell(self, column: usize, row: usize) -> Option<Cell> {
        Cell::new(column, row).filter(|&cell| self.cells().contains(cell))
    }

    /// The middle cell, which only a board with two odd sides has.
    #[inline]
    pub fn centre_cell(self) -> Option<Cell> {
        self.middle().filter(|&cell| self.cells().contains(cell))
    }

    #[inline(always)]
    fn middle(self) -> Option<Cell> {
        let both_odd = self.width() % 2 == 1 && self.height() % 2 == 1;
        Cell::new(self.width() / 2, self.height() / 2).filter(|_| both_odd)
    }

    /// The centre cell, if `rule` applies to it.
    #[inline(always)]
    pub(crate) fn centre_under(self, rule: Centre) -> CellSet {
        if self.centre() == rule { self.middle().map_or(CellSet::EMPTY, CellSet::from) } else { CellSet::EMPTY }
    }

    /// Where a stone on `from` could move if the board were otherwise empty.
    #[inline(always)]
    pub fn reach(self, from: Cell) -> CellSet {
        let movable = self.cells() - self.centre_under(Centre::Locked);
        if movable.contains(from) { self.steps().from(from, self.cells()) } else { CellSet::EMPTY }
    }

    /// The segments to draw, each once: those along which stones slide, and a board's own tracks however they move.
    pub fn tracks(self) -> Vec<(Cell, Cell)> {
        let has_tracks = self.layout().is_some_and(|layout| layout.neighbours.is_some());
        let steps = match self.movement() {
            Movement::Jump | Movement::None if has_tracks => self.steps_by(Movement::Lines),
            Movement::Jump => return Vec::new(),
            movement => self.steps_by(movement),
        };
        let onward =
            |from| steps.from(from, self.cells()).iter().filter(move |&to| from < to).map(move |to| (from, to));
        self.cells().iter().flat_map(onward).collect()
    }
}

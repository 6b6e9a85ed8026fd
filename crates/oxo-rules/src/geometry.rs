//! What the rules mean on the board: its cells, its lines and where a stone can go.

use std::ops::{BitAnd, BitOr, Shr};

use crate::{Cell, CellSet, Centre, MAX_SIDE, Movement, Rules, Size};

const LEFT_COLUMN: u128 = {
    let (mut column, mut row) = (0, 0);
    while row < MAX_SIDE {
        column |= 1 << (row * MAX_SIDE);
        row += 1;
    }
    column
};
const RIGHT_COLUMN: u128 = LEFT_COLUMN << (MAX_SIDE - 1);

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

/// The bits of a set of cells. Boards of up to five rows fit the narrower kind, where a shift is one instruction.
trait Word: Copy + Default + PartialEq + BitAnd<Output = Self> + BitOr<Output = Self> + Shr<usize, Output = Self> {
    fn truncated(bits: u128) -> Self;
}

impl Word for u64 {
    fn truncated(bits: u128) -> u64 {
        bits as u64
    }
}

impl Word for u128 {
    fn truncated(bits: u128) -> u128 {
        bits
    }
}

/// A way for a line to run: the shift to its next cell, and the cells that have a next cell without wrapping.
#[derive(Clone, Copy)]
struct Direction {
    shift: usize,
    continues: u128,
}

const ACROSS: Direction = Direction { shift: 1, continues: !RIGHT_COLUMN };
const DOWN: Direction = Direction { shift: MAX_SIDE, continues: !0 };
const DOWN_RIGHT: Direction = Direction { shift: MAX_SIDE + 1, continues: !RIGHT_COLUMN };
const DOWN_LEFT: Direction = Direction { shift: MAX_SIDE - 1, continues: !LEFT_COLUMN };

impl Direction {
    /// The stones that begin a run of `length`.
    #[inline(always)]
    fn starts<W: Word>(self, stones: W, length: usize) -> W {
        let continuing = stones & W::truncated(self.continues);
        (1..length).fold(stones, |starts, _| continuing & (starts >> self.shift))
    }

    /// The runs of `length` that begin at `starts`.
    fn runs(self, starts: u128, length: usize) -> u128 {
        (0..length).fold(0, |cells, step| cells | starts << (step * self.shift))
    }
}

#[inline(always)]
fn square_corners<W: Word>(stones: W) -> W {
    DOWN.starts(ACROSS.starts(stones, 2), 2)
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

    /// Whether these stones, all one player's, hold a line.
    #[inline(always)]
    pub fn has_line(self, stones: CellSet) -> bool {
        if self.board().is_some() {
            return self.has_line_on_board(stones);
        }
        // The usual games get a copy each, which the compiler unrolls.
        match (u64::try_from(stones.0), self.line()) {
            (Ok(stones), 3) => self.has_line_of(stones, 3),
            (Ok(stones), 4) => self.has_line_of(stones, 4),
            _ => self.has_any_line(stones.0),
        }
    }

    #[inline(never)]
    fn has_line_on_board(self, stones: CellSet) -> bool {
        let Some(layout) = self.layout() else { return false };
        layout.lines.iter().any(|&line| (line - stones).is_empty()) || (!layout.drawn && self.has_any_line(stones.0))
    }

    #[inline(never)]
    fn has_any_line(self, stones: u128) -> bool {
        self.has_line_of(stones, self.line())
    }

    #[inline(always)]
    fn has_line_of<W: Word>(self, stones: W, length: usize) -> bool {
        let mut starts = ACROSS.starts(stones, length) | DOWN.starts(stones, length);
        if self.diagonals() {
            starts = starts | DOWN_RIGHT.starts(stones, length) | DOWN_LEFT.starts(stones, length);
        }
        if self.squares() {
            starts = starts | square_corners(stones);
        }
        starts != W::default()
    }

    /// Every shortest set of cells that counts as a line on this board, squares included.
    ///
    /// ```
    /// assert_eq!(oxo_rules::Rules::default().lines().len(), 8);
    /// ```
    pub fn lines(self) -> Vec<CellSet> {
        self.lines_among(self.cells())
    }

    /// The [`lines`](Rules::lines) that the board lists: all of a drawn board's, or those added to a grid's own.
    pub fn listed_lines(self) -> &'static [CellSet] {
        self.layout().map_or(&[], |layout| &layout.lines)
    }

    /// The [`lines`](Rules::lines) that lie wholly within `stones`.
    pub fn lines_among(self, stones: CellSet) -> Vec<CellSet> {
        let mut lines = if self.is_drawn() { Vec::new() } else { self.grid_lines_among(stones) };
        let listed = self.listed_lines().iter().copied();
        let more: Vec<_> = listed.filter(|&line| (line - stones).is_empty() && !lines.contains(&line)).collect();
        lines.extend(more);
        lines
    }

    fn grid_lines_among(self, stones: CellSet) -> Vec<CellSet> {
        let stones = (stones & self.cells()).0;
        let each = |starts| CellSet(starts).iter().map(|start| CellSet::from(start).0);
        let directions = &[ACROSS, DOWN, DOWN_RIGHT, DOWN_LEFT][..if self.diagonals() { 4 } else { 2 }];
        let mut lines = Vec::new();
        for direction in directions {
            let starts = direction.starts(stones, self.line());
            lines.extend(each(starts).map(|start| CellSet(direction.runs(start, self.line()))));
        }
        if self.squares() {
            lines.extend(each(square_corners(stones)).map(|corner| CellSet(DOWN.runs(ACROSS.runs(corner, 2), 2))));
        }
        lines
    }
}

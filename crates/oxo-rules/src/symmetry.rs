//! The rearrangements of the cells that leave a game unchanged.

use crate::{ByPlayer, Cell, CellSet, Centre, Position, Rules};

/// When the search for a board's symmetries gives up.
#[derive(Clone, Copy)]
struct Limits {
    symmetries: usize,
    /// Of pairs of points.
    comparisons: usize,
}

/// Stored puzzles and cards are named by these symmetries, so the limits may never change.
const USUAL: Limits = Limits { symmetries: 64, comparisons: 2_000_000 };
const WIDE: Limits = Limits { symmetries: 1_000, comparisons: 20_000_000 };

/// A rearrangement of a board's cells that keeps its lines and its moves, such as a rotation or a reflection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry([Cell; Cell::COUNT]);

impl Symmetry {
    fn identity() -> Symmetry {
        Symmetry(std::array::from_fn(|index| Cell(index as u8)))
    }

    /// Where `cell` goes. A cell off the board stays where it is.
    #[inline]
    pub fn cell(self, cell: Cell) -> Cell {
        self.0[cell.index()]
    }

    /// Where each of `cells` goes.
    pub fn cells(self, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.0[cell.index()]).collect()
    }

    /// What a position of the same rules becomes. Its stones keep their order.
    pub fn position(self, position: &Position) -> Position {
        let order = ByPlayer::from_fn(|player| position.order(player).map(|cell| self.0[cell.index()]));
        Position::unchecked(position.rules(), order, position.turn())
    }

    fn then(self, next: Symmetry) -> Symmetry {
        Symmetry(self.0.map(|cell| next.0[cell.index()]))
    }
}

impl Rules {
    /// The symmetries that these rules really have: a group, with the identity first. A plain grid is tried with its
    /// rotations and reflections, and any other board with every rearrangement of its points, unless it has over 64. The
    /// start position need not be symmetric.
    ///
    /// ```
    /// use oxo_rules::{Preset, Rules};
    /// assert_eq!(Rules::default().symmetries().len(), 8);
    /// // The drawn diagonals of an even board do not survive a mirror.
    /// assert_eq!("--size 4 --movement lines".parse::<Rules>().unwrap().symmetries().len(), 4);
    /// assert_eq!(Preset::Rota.rules().symmetries().len(), 16);
    /// ```
    #[doc(hidden)]
    pub fn symmetries(self) -> Vec<Symmetry> {
        let lines = self.lines();
        let turns = || self.grid_symmetries().filter(|&symmetry| self.keeps(symmetry, &lines)).collect();
        self.board().and_then(|_| Search::new(self, &lines, USUAL).run()).unwrap_or_else(turns)
    }

    /// As [`symmetries`](Rules::symmetries), with up to a thousand, for work that is long enough to pay for finding them.
    #[doc(hidden)]
    pub fn all_symmetries(self) -> Vec<Symmetry> {
        self.board().and_then(|_| Search::new(self, &self.lines(), WIDE).run()).unwrap_or_else(|| self.symmetries())
    }

    /// A group of at most `most` of the [`symmetries`](Rules::symmetries), with the identity first.
    #[doc(hidden)]
    pub fn symmetries_within(self, most: usize) -> Vec<Symmetry> {
        let all = self.symmetries();
        if all.len() <= most {
            return all;
        }
        let grown = |group: Vec<Symmetry>, more: &Symmetry| {
            if group.len() == most || group.contains(more) {
                group
            } else {
                closure(&group, *more, most).unwrap_or(group)
            }
        };
        let mut largest = Vec::new();
        for first in (0..all.len()).rev() {
            let group = all[first..].iter().chain(&all).fold(vec![Symmetry::identity()], grown);
            largest = if group.len() > largest.len() { group } else { largest };
            if largest.len() >= most {
                break;
            }
        }
        largest
    }

    /// The rotations and reflections of the grid that map the board onto itself.
    fn grid_symmetries(self) -> impl Iterator<Item = Symmetry> {
        (0..if self.width() == self.height() { 8 } else { 4 }).filter_map(move |bits| {
            let mut symmetry = Symmetry::identity();
            for cell in self.cells() {
                let column = if bits & 1 != 0 { self.width() - 1 - cell.column() } else { cell.column() };
                let row = if bits & 2 != 0 { self.height() - 1 - cell.row() } else { cell.row() };
                symmetry.0[cell.index()] = if bits & 4 != 0 { self.cell(row, column) } else { self.cell(column, row) }?;
            }
            Some(symmetry)
        })
    }

    /// The cells that a rule treats apart from the others.
    fn special_cells(self) -> [CellSet; 3] {
        [self.closed(), self.centre_under(Centre::Late), self.centre_under(Centre::Locked)]
    }

    fn keeps(self, symmetry: Symmetry, lines: &[CellSet]) -> bool {
        self.special_cells().iter().all(|&cells| symmetry.cells(cells) == cells)
            && lines.iter().all(|&line| self.has_line(symmetry.cells(line)))
            && self.cells().iter().all(|cell| symmetry.cells(self.reach(cell)) == self.reach(symmetry.cell(cell)))
    }
}

/// The group that `group` and `more` generate, unless it has over `most` members.
fn closure(group: &[Symmetry], more: Symmetry, most: usize) -> Option<Vec<Symmetry>> {
    let (mut members, mut done) = (group.to_vec(), 0);
    while let Some(&member) = members.get(done).filter(|_| members.len() <= most) {
        for product in group.iter().chain([&more]).map(|&generator| member.then(generator)) {
            if !members.contains(&product) {
                members.push(product);
            }
        }
        done += 1;
    }
    (members.len() <= most).then_some(members)
}

/// Gives each point an image in turn, and goes back when some pair of points would change how it is related.
struct Search<'a> {
    rules: Rules,
    lines: &'a [CellSet],
    points: Vec<Cell>,
    /// For two points, the lines that they share and whether a stone can go between them; for one, how it is special.
    relations: Vec<[u16; Cell::COUNT]>,
    found: Vec<Symmetry>,
    comparisons: usize,
    limits: Limits,
}

impl<'a> Search<'a> {
    fn new(rules: Rules, lines: &'a [CellSet], limits: Limits) -> Search<'a> {
        let mut relations = vec![[0; Cell::COUNT]; Cell::COUNT];
        for cell in rules.cells() {
            let related = &mut relations[cell.index()];
            for (bit, cells) in rules.special_cells().into_iter().enumerate() {
                related[cell.index()] |= u16::from(cells.contains(cell)) << bit;
            }
            rules.reach(cell).iter().for_each(|other| related[other.index()] |= 1);
            let shared = lines.iter().filter(|line| line.contains(cell)).copied().flatten();
            shared.for_each(|other| related[other.index()] += 8);
        }
        Search {
            rules,
            lines,
            points: rules.cells().iter().collect(),
            relations,
            found: Vec::new(),
            comparisons: 0,
            limits,
        }
    }

    fn run(mut self) -> Option<Vec<Symmetry>> {
        self.extend(&mut Symmetry::identity(), 0, self.rules.cells())?;
        Some(self.found)
    }

    /// Finds every symmetry that agrees with `map` on the first `done` points. `None` is giving up.
    fn extend(&mut self, map: &mut Symmetry, done: usize, free: CellSet) -> Option<()> {
        let Some(&point) = self.points.get(done) else {
            self.comparisons += 10 * (self.lines.len() + done);
            self.found.extend(self.rules.keeps(*map, self.lines).then_some(*map));
            return (self.found.len() <= self.limits.symmetries).then_some(());
        };
        for image in free {
            map.0[point.index()] = image;
            let (before, after) = (&self.relations[point.index()], &self.relations[image.index()]);
            let kept = |other: &&Cell| before[other.index()] == after[map.0[other.index()].index()];
            let agreeing = self.points[..=done].iter().rev().take_while(kept).count();
            self.comparisons += 1 + agreeing;
            if self.comparisons > self.limits.comparisons {
                return None;
            }
            if agreeing > done {
                self.extend(map, done + 1, free - image)?;
            }
        }
        Some(())
    }
}

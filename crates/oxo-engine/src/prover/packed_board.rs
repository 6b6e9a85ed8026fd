//! The board as the prover sees it: numbered cells and numbered lines, each set in one word.

use oxo_rules::{Cell, CellSet, Rules};

use crate::word::Word;

pub(super) struct PackedBoard<W> {
    pub(super) cells: Vec<Cell>,
    /// Each line's cells, in the order of [`Rules::lines`].
    pub(super) lines: Vec<W>,
    /// By symmetry and by cell: the cell's image.
    pub(super) symmetries: Vec<Vec<usize>>,
}

impl<W: Word> PackedBoard<W> {
    pub(super) fn new(rules: Rules) -> PackedBoard<W> {
        let mut board =
            PackedBoard::<W> { cells: rules.cells().iter().collect(), lines: Vec::new(), symmetries: Vec::new() };
        board.lines = rules.lines().into_iter().map(|line| board.pack(line)).collect();
        for symmetry in rules.symmetries() {
            let images = board.cells.iter().map(|&cell| board.pack(symmetry.cell(cell).into()).lowest()).collect();
            board.symmetries.push(images);
        }
        board
    }

    pub(super) fn pack(&self, cells: CellSet) -> W {
        set_of(self.cells.iter().enumerate().filter(|(_, cell)| cells.contains(**cell)).map(|(number, _)| number))
    }

    pub(super) fn unpack(&self, set: W) -> CellSet {
        set.bits().map(|number| self.cells[number]).collect()
    }

    pub(super) fn all(&self) -> W {
        set_of(0..self.cells.len())
    }

    pub(super) fn image(&self, symmetry: usize, set: W) -> W {
        set_of(set.bits().map(|cell| self.symmetries[symmetry][cell]))
    }
}

/// The potential of Erdős and Selfridge: 2^-n for each line that lacks `n` stones. A cell's weight is that of the
/// lines through it. A defender who is to move while the potential is under [`ONE`](Weights::ONE) can block them all.
pub(super) struct Weights {
    pub(super) potential: u32,
    of: [u32; 128],
}

impl Weights {
    pub(super) const ONE: u32 = 1 << 16;

    #[inline(always)]
    pub(super) fn new() -> Weights {
        Weights { potential: 0, of: [0; 128] }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, lacking: impl Word) {
        let potential = Weights::ONE >> lacking.count();
        self.potential += potential;
        lacking.bits().for_each(|cell| self.of[cell % 128] += potential);
    }

    #[inline(always)]
    pub(super) fn of(&self, cell: usize) -> u32 {
        self.of[cell % 128]
    }

    #[inline(always)]
    pub(super) fn heaviest(&self, cells: impl Word) -> Option<usize> {
        cells.bits().max_by_key(|&cell| self.of(cell))
    }
}

#[inline(always)]
pub(super) fn set_of<W: Word>(members: impl IntoIterator<Item = usize>) -> W {
    members.into_iter().fold(W::ZERO, |set, member| set | W::bit(member))
}

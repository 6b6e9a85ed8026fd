//! The rules' geometry, copied into the solver's packed words.

use oxo_rules::{CellSet, Position, Rules};

use crate::cpu::{Cpu, Portable};
use crate::word::Word;

pub(super) const MOST_SYMMETRIES: usize = 8;

/// A set under each symmetry. Entries past the rules' own symmetries repeat the set itself.
pub(super) type Images<W> = [W; MOST_SYMMETRIES];

pub(super) struct Board<W> {
    pub(super) rules: Rules,
    pub(super) cell_count: usize,
    pub(super) cells: W,
    /// Where the game's first stone may go.
    pub(super) openings: W,
    /// Where no stone is placed.
    pub(super) closed: W,
    pub(super) lines: Vec<W>,
    /// By cell: where a stone there can go.
    pub(super) reach: Vec<W>,
    pub(super) symmetries: usize,
    /// By byte of a set, and by that byte's value.
    images: Vec<[Images<W>; 256]>,
}

impl<W: Word> Board<W> {
    pub(super) fn new(rules: Rules) -> Board<W> {
        let pack = |cells: CellSet| pack::<W>(Portable, rules.cells(), cells);
        let symmetries = rules.symmetries_within(MOST_SYMMETRIES);
        let mut images = vec![[[W::ZERO; MOST_SYMMETRIES]; 256]; W::BYTES];
        for (index, cell) in rules.cells().iter().enumerate() {
            let image: Images<W> =
                std::array::from_fn(|g| pack(symmetries.get(g).map_or(cell, |symmetry| symmetry.cell(cell)).into()));
            let (table, bit) = (&mut images[index / 8], 1 << (index % 8));
            for below in 0..bit {
                table[bit | below] = std::array::from_fn(|g| table[below][g] | image[g]);
            }
        }
        let start = Position::new(rules);
        Board {
            rules,
            cell_count: rules.cells().len(),
            cells: pack(rules.cells()),
            openings: pack(if start.placed() == 0 { start.placements() } else { rules.cells() }),
            closed: pack(rules.closed()),
            lines: rules.lines().into_iter().map(pack).collect(),
            reach: rules.cells().iter().map(|from| pack(rules.reach(from))).collect(),
            symmetries: symmetries.len(),
            images,
        }
    }

    pub(super) fn pack(&self, cells: impl Into<CellSet>) -> W {
        pack(Portable, self.rules.cells(), cells.into())
    }

    #[inline(always)]
    pub(super) fn has_line(&self, set: W) -> bool {
        self.lines.iter().fold(false, |found, &line| found | (set & line == line))
    }

    #[inline(always)]
    pub(super) fn images(&self, set: W) -> Images<W> {
        let mut images = [W::ZERO; MOST_SYMMETRIES];
        for (byte, table) in self.images[..W::BYTES].iter().enumerate() {
            let part = &table[(set >> (8 * byte)).widen() as u8 as usize];
            for g in 0..MOST_SYMMETRIES {
                images[g] = images[g] | part[g];
            }
        }
        images
    }

    /// The symmetry that undoes symmetry `g`.
    pub(super) fn inverse(&self, g: usize) -> usize {
        let undoes =
            |h: &usize| self.cells.bits().all(|cell| self.images(self.images(W::bit(cell))[g])[*h] == W::bit(cell));
        (0..self.symmetries).find(undoes).expect("the symmetries form a group")
    }
}

/// `set` as a word with a bit for each of the board's `cells`, in reading order.
#[inline(always)]
pub(super) fn pack<W: Word>(cpu: impl Cpu, cells: CellSet, set: CellSet) -> W {
    W::narrow(set.bits().extract(cells.bits(), cpu))
}

//! Whether X can force a line within so many placements, by a depth-first search that leaves nothing out.
//!
//! A line that lacks more stones than X has moves left is as good as blocked. Among the rest, a move that leaves a
//! potential under one cannot win, and that prunes most moves at most depths.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use oxo_rules::{Cell, Player, Position};

use super::ProofError;
use super::budget::ProofBudget;
use super::check::Advice;
use super::packed_board::{PackedBoard, Weights};
use crate::cpu::Cpu;
use crate::word::Word;

const MOST_ENTRIES: usize = 1 << 20;
/// With fewer moves left, a position is quicker to search than to look up.
const WORTH_REMEMBERING: usize = 3;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Stones<W> {
    x: W,
    o: W,
}

/// What is known of a position with X to move.
#[derive(Clone, Copy, Default)]
struct Entry<W> {
    stones: Stones<W>,
    /// The most moves that are known not to be enough.
    too_few: u8,
    /// The fewest moves that are known to be enough, and the first of them.
    enough: Option<(u8, u8)>,
}

/// The result of one pass over the lines.
struct LineScan<W> {
    /// The cells that would give each player a line.
    threats: Stones<W>,
    /// The weights of the lines that X has enough moves left to complete.
    weights: Weights,
}

pub(super) struct Attack<'a, 'b, C, W> {
    cpu: C,
    board: &'a PackedBoard<W>,
    cells: W,
    openings: W,
    known: Vec<Entry<W>>,
    budget: &'a mut ProofBudget<'b>,
}

impl<'a, 'b, C: Cpu, W: Word> Attack<'a, 'b, C, W> {
    pub(super) fn new(cpu: C, board: &'a PackedBoard<W>, start: &Position, budget: &'a mut ProofBudget<'b>) -> Self {
        // Each cell about doubles the positions met, and small boards are proven by the thousand in tests.
        let entries =
            (budget.bytes / 2 / size_of::<Entry<W>>()).clamp(1, MOST_ENTRIES.min(1 << board.cells.len().min(20)));
        let (cells, openings) = (board.all(), board.pack(start.placements()));
        Attack { cpu, board, cells, openings, known: vec![Entry::default(); entries], budget }
    }

    /// The fewest moves, up to `most`, in which X wins from the empty board, and the first of them.
    pub(super) fn shortest(&mut self, most: usize) -> Result<Option<(usize, Cell)>, ProofError> {
        Ok(self.quickest(Stones::default(), most)?.map(|(moves, cell)| (moves, self.board.cells[cell])))
    }

    fn quickest(&mut self, stones: Stones<W>, most: usize) -> Result<Option<(usize, usize)>, ProofError> {
        for moves in most.min(2)..=most {
            if let Some(cell) = self.winning_move(stones, moves)? {
                return Ok(Some((moves, cell)));
            }
        }
        Ok(None)
    }

    fn winning_move(&mut self, stones: Stones<W>, moves: usize) -> Result<Option<usize>, ProofError> {
        if moves < WORTH_REMEMBERING {
            return self.try_attacks(stones, moves);
        }
        let slot = (BuildHasherDefault::<DefaultHasher>::new().hash_one(stones) % self.known.len() as u64) as usize;
        let mut entry = Some(self.known[slot]).filter(|entry| entry.stones == stones).unwrap_or_default();
        if let Some((_, cell)) = entry.enough.filter(|&(enough, _)| usize::from(enough) <= moves) {
            return Ok(Some(cell.into()));
        } else if usize::from(entry.too_few) >= moves {
            return Ok(None);
        }
        let found = self.try_attacks(stones, moves)?;
        match found {
            Some(cell) => entry.enough = Some((moves as u8, cell as u8)),
            None => entry.too_few = moves as u8,
        }
        self.known[slot] = Entry { stones, ..entry };
        Ok(found)
    }

    fn try_attacks(&mut self, stones: Stones<W>, moves: usize) -> Result<Option<usize>, ProofError> {
        self.budget.step()?;
        let LineScan { threats, weights } = self.scan_lines(stones, moves);
        if threats.x != W::ZERO {
            return Ok(Some(threats.x.lowest()));
        }
        let mut open = match threats.o.count() {
            0 if stones.x == W::ZERO => self.openings,
            0 => self.cells & !(stones.x | stones.o),
            1 => threats.o,
            _ => W::ZERO,
        };
        while let Some(cell) =
            weights.heaviest(open).filter(|&cell| weights.potential + weights.of(cell) >= Weights::ONE)
        {
            if self.defence(Stones { x: stones.x | W::bit(cell), ..stones }, moves - 1)?.is_none() {
                return Ok(Some(cell));
            }
            open = open & !self.alike(stones, cell);
        }
        Ok(None)
    }

    /// O's move that keeps X from winning in `moves`. There is an empty cell.
    fn defence(&mut self, stones: Stones<W>, moves: usize) -> Result<Option<usize>, ProofError> {
        let LineScan { threats, weights } = self.scan_lines(stones, moves);
        if threats.o != W::ZERO {
            return Ok(Some(threats.o.lowest()));
        }
        let mut open = match threats.x.count() {
            0 => self.cells & !(stones.x | stones.o),
            1 => threats.x,
            _ => W::ZERO,
        };
        while let Some(cell) = weights.heaviest(open) {
            if moves < 2 || self.quickest(Stones { o: stones.o | W::bit(cell), ..stones }, moves)?.is_none() {
                return Ok(Some(cell));
            }
            open = open & !self.alike(stones, cell);
        }
        Ok(None)
    }

    fn scan_lines(&self, Stones { x, o }: Stones<W>, moves: usize) -> LineScan<W> {
        self.cpu.run(
            #[inline(always)]
            || {
                let mut scan = LineScan { threats: Stones::<W>::default(), weights: Weights::new() };
                for &line in &self.board.lines {
                    let lacking = line & !(x | o);
                    let threat = if lacking.count() == 1 { lacking } else { W::ZERO };
                    if line & x == W::ZERO {
                        scan.threats.o = scan.threats.o | threat;
                    }
                    if line & o == W::ZERO && lacking.count() <= moves {
                        scan.threats.x = scan.threats.x | threat;
                        scan.weights.add(lacking);
                    }
                }
                scan
            },
        )
    }

    /// The cell, and early in the game its images under the symmetries that the position has.
    fn alike(&self, Stones { x, o }: Stones<W>, cell: usize) -> W {
        let symmetries = if o.count() < 2 { 0..self.board.symmetries.len() } else { 0..0 };
        let kept = symmetries.filter(|&g| self.board.image(g, x) == x && self.board.image(g, o) == o);
        kept.fold(W::bit(cell), |cells, g| cells | W::bit(self.board.symmetries[g][cell]))
    }
}

impl<C: Cpu, W: Word> Advice for Attack<'_, '_, C, W> {
    fn advise(&mut self, position: &Position, moves: usize) -> Result<Option<Cell>, ProofError> {
        let pack = |player| self.board.pack(position.stones(player));
        let stones = Stones { x: pack(Player::X), o: pack(Player::O) };
        let cell = match position.turn() {
            Player::X => self.quickest(stones, moves)?.map(|(_, cell)| cell),
            Player::O => self.defence(stones, moves)?,
        };
        Ok(cell.map(|cell| self.board.cells[cell]))
    }
}

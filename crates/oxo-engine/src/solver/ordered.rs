//! Games in which only the oldest stone moves, so that a position is a sequence of cells.
//!
//! The players take turns, so their stones make one sequence, newest first. A placement puts a cell in front of it, and
//! a move also drops its last. Sequences of one length are numbered in dictionary order, so the positions that a move
//! can have come from, which differ only in their last cell, lie side by side. Symmetry is not folded.

use oxo_rules::{Cell, MAX_ORDERED_STONES, Position, Rules};

use super::board::Board;
use super::codes::{Code, Codes};
use super::cost::Cost;
use super::error::SolveError;
use super::lookup::Lookup;
use super::meter::Meter;
use super::subsets::arrangements;
use crate::cpu::{Cpu, Portable};
use crate::word::Word;
use crate::{Cancelled, Value, Verdict};

/// How many positions are processed between checks for cancellation.
const BATCH: usize = 1 << 14;

type Sequence = [u8; 2 * MAX_ORDERED_STONES];

pub(super) struct Ordered<W> {
    board: Board<W>,
    /// By the number of stones on the board.
    pub(super) tiers: Vec<Codes>,
}

impl<W: Word> Ordered<W> {
    /// All draws, to be read into.
    pub(super) fn blank(rules: Rules) -> Ordered<W> {
        let tiers =
            (0..=rules.placements()).map(|placed| Codes::draws(arrangements(rules.cells().len(), placed) as usize));
        Ordered { board: Board::new(rules), tiers: tiers.collect() }
    }

    pub(super) fn solve(cpu: impl Cpu, rules: Rules, meter: &Meter) -> Result<Ordered<W>, SolveError> {
        let Ordered { board, mut tiers } = Ordered::blank(rules);
        let last = rules.placements();
        let mut longest = Pass::new(cpu, &board, last, meter).solve_moving(&mut tiers[last])?;
        for placed in (0..last).rev() {
            let (earlier, later) = tiers.split_at_mut(placed + 1);
            longest += 1;
            earlier[placed].widen_for(longest);
            Pass::new(cpu, &board, placed, meter).solve_placing(&mut earlier[placed], &later[0])?;
        }
        Ok(Ordered { board, tiers })
    }

    /// The position's place in its tier.
    pub(super) fn number(&self, position: &Position) -> usize {
        let mut sequence = Sequence::default();
        let number = |cell: Cell| self.board.pack(cell).lowest() as u8;
        for (player, newest) in [(!position.turn(), 0), (position.turn(), 1)] {
            let stones = position.stones(player).len();
            (0..stones)
                .rev()
                .zip(position.order(player))
                .for_each(|(age, cell)| sequence[newest + 2 * age] = number(cell));
        }
        rank::<W>(self.board.cell_count, sequence[..position.placed()].iter().copied())
    }
}

impl<W: Word> Lookup for Ordered<W> {
    fn get(&self, position: &Position) -> Option<Verdict> {
        Some(self.tiers.get(position.placed())?.get(self.number(position)).verdict())
    }

    fn codes(&self) -> Vec<&Codes> {
        self.tiers.iter().rev().collect()
    }

    fn codes_mut(&mut self) -> Vec<&mut Codes> {
        self.tiers.iter_mut().rev().collect()
    }
}

/// A sequence's number. Each cell is a digit: its place among the cells that have not come before it.
#[inline(always)]
fn rank<W: Word>(cells: usize, sequence: impl Iterator<Item = u8>) -> usize {
    let (mut number, mut used, mut left) = (0, W::ZERO, cells);
    for cell in sequence.map(usize::from) {
        number = number * left + digit(cell, used);
        (used, left) = (used | W::bit(cell), left - 1);
    }
    number
}

#[inline(always)]
fn digit<W: Word>(cell: usize, used: W) -> usize {
    cell - (used & (W::bit(cell) - W::ONE)).count()
}

/// The stones in every `step`th place of `sequence`.
#[inline(always)]
fn stones<W: Word>(sequence: &[u8], step: usize) -> W {
    sequence.iter().step_by(step).fold(W::ZERO, |set, &cell| set | W::bit(cell.into()))
}

/// The work on the positions with `placed` stones.
struct Pass<'a, C, W> {
    cpu: C,
    board: &'a Board<W>,
    placed: usize,
    meter: &'a Meter,
    /// What one visit to a position counts for on the meter.
    work: f64,
}

impl<'a, C: Cpu, W: Word> Pass<'a, C, W> {
    fn new(cpu: C, board: &'a Board<W>, placed: usize, meter: &'a Meter) -> Self {
        let work = Cost::of(board.rules).tier(placed) / arrangements(board.cell_count, placed);
        Pass { cpu, board, placed, meter, work }
    }

    /// The sequence of `length` cells that has this number.
    #[inline(always)]
    fn sequence(&self, mut number: usize, length: usize) -> Sequence {
        let (mut sequence, mut free) = (Sequence::default(), self.board.cells);
        for (at, digit) in sequence[..length].iter_mut().enumerate().rev() {
            let left = self.board.cell_count - at;
            (number, *digit) = (number / left, (number % left) as u8);
        }
        for digit in &mut sequence[..length] {
            let cell = W::bit(usize::from(*digit)).deposit(free, self.cpu);
            (free, *digit) = (free ^ cell, cell.lowest() as u8);
        }
        sequence
    }

    /// Visits each number below `count`, each of which counts for `work`.
    #[inline(always)]
    fn each(&self, count: usize, work: f64, mut visit: impl FnMut(usize)) -> Result<(), Cancelled> {
        for first in (0..count).step_by(BATCH) {
            let batch = first..count.min(first + BATCH);
            self.meter.advance(work * batch.len() as f64)?;
            self.cpu.run(
                #[inline(always)]
                || {
                    for number in batch {
                        visit(number);
                    }
                },
            );
        }
        Ok(())
    }

    fn solve_placing(&self, codes: &mut Codes, next: &Codes) -> Result<(), Cancelled> {
        let board = self.board;
        let open = if self.placed == 0 { board.openings } else { board.cells & !board.closed };
        self.each(
            codes.low.len(),
            self.work,
            #[inline(always)]
            |number| {
                let sequence = &self.sequence(number, self.placed)[..self.placed];
                let mut best = 0;
                for cell in (open & !stones::<W>(sequence, 1)).bits() {
                    let after = std::iter::once(cell as u8).chain(sequence.iter().copied());
                    best = best.max(next.get(rank::<W>(board.cell_count, after)).merit());
                }
                let lined = board.has_line(stones(sequence, 2));
                codes.set(
                    number,
                    if lined { Code::after_line(board.rules.misere()) } else { Code::with_best_move(best) },
                );
            },
        )
    }

    /// Works back from the ends of the game, a ply a round, and returns the longest distance.
    fn solve_moving(&self, codes: &mut Codes) -> Result<u32, SolveError> {
        let board = self.board;
        let sources = |to| board.cells.bits().filter(move |&from| board.reach[from] & W::bit(to) != W::ZERO);
        let sources: Vec<W> =
            board.cells.bits().map(|to| sources(to).fold(W::ZERO, |set, from| set | W::bit(from))).collect();
        let mut moves_left = self.find_ends(codes)?;
        let mut decided = Vec::new();
        for plies in 0..Code::FARTHEST - self.placed as u32 {
            codes.widen_for(plies + 1);
            let mut any = false;
            for first in (0..codes.low.len()).step_by(BATCH) {
                decided.clear();
                for code in [Code::loss(plies), Code::win(plies)] {
                    let batch = first..codes.low.len().min(first + BATCH);
                    codes.find(Portable, batch, code, |offset| decided.push(first + offset));
                }
                any |= !decided.is_empty();
                self.each(
                    decided.len(),
                    0.75 * self.work,
                    #[inline(always)]
                    |at| self.unmove(decided[at], plies, &sources, codes, &mut moves_left),
                )?;
            }
            if !any {
                return Ok(plies);
            }
        }
        Err(SolveError::TooLong)
    }

    /// Marks the positions where the game is over, and counts the moves of the others.
    fn find_ends(&self, codes: &mut Codes) -> Result<Vec<u8>, Cancelled> {
        let (board, kept) = (self.board, self.placed - 1);
        let (mut moves, row) = (vec![0; codes.low.len()], board.cell_count - kept);
        self.each(
            codes.low.len() / row,
            0.25 * self.work * row as f64,
            #[inline(always)]
            |row_number| {
                let newer = &self.sequence(row_number, kept)[..kept];
                let (free, lined) = (board.cells & !stones::<W>(newer, 1), board.has_line(stones(newer, 2)));
                for (number, oldest) in (row_number * row..).zip(free.bits()) {
                    moves[number] = (board.reach[oldest] & free).count() as u8;
                    if lined {
                        codes.set(number, Code::after_line(board.rules.misere()));
                    } else if moves[number] == 0 {
                        codes.set(number, Code::loss(0));
                    }
                }
            },
        )?;
        Ok(moves)
    }

    /// Tells each position that leads to position `number` that one of its moves ends the game in `plies` more.
    #[inline(always)]
    fn unmove(&self, number: usize, plies: u32, sources: &[W], codes: &mut Codes, moves_left: &mut [u8]) {
        let sequence = self.sequence(number, self.placed);
        let (to, others) = (usize::from(sequence[0]), &sequence[1..self.placed]);
        let (cells, taken) = (self.board.cell_count, stones::<W>(others, 1));
        let row = rank::<W>(cells, others.iter().copied()) * (cells - others.len());
        let lost = codes.get(number).value() == Value::Loss;
        for from in (sources[to] & !taken).bits() {
            let earlier = row + digit(from, taken);
            moves_left[earlier] -= 1;
            if (lost || moves_left[earlier] == 0) && codes.get(earlier) == Code::DRAW {
                codes.set(earlier, if lost { Code::win(plies + 1) } else { Code::loss(plies + 1) });
            }
        }
    }
}

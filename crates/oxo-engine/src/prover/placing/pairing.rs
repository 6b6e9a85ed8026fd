//! Looking for disjoint pairs of cells such that each of the attacker's lines holds a pair. The defender then answers
//! one cell of a pair with the other.
//!
//! It is a tabu search: it gives a line that has no pair the one that breaks up least, until no line is left. It starts
//! from the pairs of the last search, which was for a state much like this one.

use super::bits::Bits;
use super::board::Board;
use super::state::{ATTACKER, State};

/// The steps that every search gets. One that has come close gets a larger share of its `effort` too.
const LEAST_STEPS: usize = 12;
/// A pair costs this for each line that it leaves with none, and for each of those that it takes a cell from.
const LEFT_UNPAIRED: u32 = 16;
const CELL_TAKEN: u32 = 4;
/// Pairing a cell adds this to the cost of pairing it again, which then falls by one at each step.
const TABU: u32 = 20;
const NOISE: u32 = 7;

pub(super) struct Pairing<const C: usize, const L: usize> {
    /// By cell: the lines that its pair blocks, and the other cell.
    blocks: [Bits<L>; 128],
    partner: [u8; 128],
    pub(super) used: Bits<C>,
    /// The fewest lines that were ever left without a pair. With none, this is a pairing.
    pub(super) shortfall: usize,
}

impl<const C: usize, const L: usize> Pairing<C, L> {
    pub(super) fn new() -> Self {
        Pairing { blocks: [Bits::EMPTY; 128], partner: [0; 128], used: Bits::EMPTY, shortfall: 0 }
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        self.used.into_iter().map(|cell| [cell, self.partner[cell].into()]).filter(|[a, b]| a < b)
    }

    /// Returns the steps taken.
    #[inline(always)]
    pub(super) fn search(&mut self, board: &Board<C, L>, state: &State<C, L>, effort: usize) -> usize {
        let (two, three, four) = (state.lines(ATTACKER, 2), state.lines(ATTACKER, 3), state.lines(ATTACKER, 4));
        let mut unpaired = self.keep_useful_pairs(board, state);
        let (mut forced, mut tabu_until, mut random) = (Bits::EMPTY, [[0u32; 64]; C], 1u32);
        let tabu_until = tabu_until.as_flattened_mut();
        self.shortfall = usize::MAX;
        for step in 0.. {
            self.shortfall = self.shortfall.min(unpaired.len());
            let tightest = (unpaired & two).first().or((unpaired & three).first()).or((unpaired & four).first());
            let has_patience = step <= LEAST_STEPS + (effort >> (self.shortfall.min(40) * 3 / 4));
            let Some(line) = tightest.or(unpaired.first()).filter(|_| has_patience) else { return step };
            let (cells, now) = ((board.cells[line] & state.empty) - forced, step as u32);
            // The cost, above the two cells.
            let (mut best, mut rest) = (u64::MAX, cells);
            for a in cells {
                rest -= Bits::of(a);
                for b in rest {
                    let (through_a, through_b) = (board.through[a], board.through[b]);
                    let left = (unpaired | self.blocks[a % 128] | self.blocks[b % 128]) - (through_a & through_b);
                    random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                    let cost = LEFT_UNPAIRED * left.len() as u32
                        + CELL_TAKEN * ((through_a ^ through_b) & unpaired).len() as u32
                        + tabu_until[a].saturating_sub(now)
                        + tabu_until[b].saturating_sub(now)
                        + (((random >> 24) * NOISE) >> 8);
                    best = best.min(u64::from(cost) << 16 | (a << 8 | b) as u64);
                }
            }
            if best == u64::MAX {
                return step;
            }
            let (a, b) = (usize::from((best >> 8) as u8), usize::from(best as u8));
            unpaired |= self.unpair(a) | self.unpair(b);
            unpaired -= self.pair(a, b, board.through[a] & board.through[b] & unpaired);
            tabu_until[a] = tabu_until[a].max(now) + TABU;
            tabu_until[b] = tabu_until[b].max(now) + TABU;
            if two.contains(line) {
                forced |= Bits::of(a) | Bits::of(b);
            }
        }
        unreachable!("patience runs out")
    }

    /// Returns the lines that are left without a pair.
    #[inline(always)]
    fn keep_useful_pairs(&mut self, board: &Board<C, L>, state: &State<C, L>) -> Bits<L> {
        let (mut unpaired, mut rest) = (state.live[ATTACKER], self.used);
        while let Some(a) = rest.first() {
            let b = usize::from(self.partner[a % 128]);
            rest -= Bits::of(a) | Bits::of(b);
            let blocked = board.through[a] & board.through[b] & unpaired;
            if state.empty.contains(a) && state.empty.contains(b) && !blocked.is_empty() {
                unpaired -= self.pair(a, b, blocked);
            } else {
                self.unpair(a);
            }
        }
        unpaired
    }

    #[inline(always)]
    fn pair(&mut self, a: usize, b: usize, blocked: Bits<L>) -> Bits<L> {
        (self.blocks[a % 128], self.partner[a % 128]) = (blocked, b as u8);
        (self.blocks[b % 128], self.partner[b % 128]) = (blocked, a as u8);
        self.used |= Bits::of(a) | Bits::of(b);
        blocked
    }

    /// Returns the lines that the cell's pair blocked, if it had one.
    #[inline(always)]
    fn unpair(&mut self, cell: usize) -> Bits<L> {
        if self.used.contains(cell) {
            let other = usize::from(self.partner[cell % 128]);
            self.used -= Bits::of(cell) | Bits::of(other);
            self.blocks[other % 128] = Bits::EMPTY;
        }
        std::mem::replace(&mut self.blocks[cell % 128], Bits::EMPTY)
    }
}

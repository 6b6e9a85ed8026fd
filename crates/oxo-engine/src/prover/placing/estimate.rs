//! Weighing a state's lines: the potential, which proves, and the guesses of which moves to search first.
//!
//! The guesses' constants were fitted to make the proofs of `scripts/bench-solver` small.

use super::bits::Bits;
use super::board::Board;
use super::state::{ATTACKER, DEFENDER, State};

/// What a line is worth when it lacks two stones, three, four, and more.
type Weights = [f32; 4];

/// 2^-n for a line that lacks `n` stones, or more than that.
const POTENTIAL: Weights = [0.25, 0.125, 0.0625, 0.03125];
/// For proof numbers: a line's worth, and what one more stone adds to it.
const WORTH: Weights = [0.38, 0.125, 0.06, 0.031];
const GAIN: Weights = [0.12, 0.255, 0.065, 0.029];
/// In a one-sided search, by side: how much a line adds to the priority of its cells.
const PRIORITY: [Weights; 2] = [[0.32, 0.1, 0.05, 0.031], [0.15, 0.07, 0.045, 0.031]];
const DIFFICULTY: Weights = [1.7, 0.75, 0.5, 0.35];

/// A state's live lines, by side and by what they lack. Nobody may be one stone from a line.
pub(super) struct Shape<const L: usize> {
    lines: [[Bits<L>; 4]; 2],
    worth: [f32; 2],
    mover: usize,
    cells: usize,
}

impl<const L: usize> Shape<L> {
    #[inline(always)]
    pub(super) fn of<const C: usize>(state: &State<C, L>) -> Self {
        let mut shape =
            Shape { lines: [[Bits::EMPTY; 4]; 2], worth: [0.0; 2], mover: state.mover, cells: state.empty.len() };
        for side in [ATTACKER, DEFENDER] {
            let (two, three, four) = (state.lines(side, 2), state.lines(side, 3), state.lines(side, 4));
            shape.lines[side] = [two, three, four, state.live[side] - two - three - four];
            shape.worth[side] = shape.weigh(side, state.live[side], &WORTH);
        }
        shape
    }

    #[inline(always)]
    fn weigh(&self, side: usize, among: Bits<L>, weights: &Weights) -> f32 {
        let mut sum = 0.0;
        for (&lines, weight) in self.lines[side].iter().zip(weights) {
            sum += weight * (lines & among).len() as f32;
        }
        sum
    }

    /// By the theorem of Erdős and Selfridge, a defender who is to move while this is under one can block every line.
    /// It is never too low, and the sum is exact.
    #[inline(always)]
    pub(super) fn potential(&self) -> f32 {
        self.weigh(ATTACKER, Bits([u64::MAX; L]), &POTENTIAL)
    }

    /// The cell that takes most from the [`potential`](Shape::potential), which is the theorem's move.
    #[inline(always)]
    pub(super) fn heaviest<const C: usize>(&self, board: &Board<C, L>, state: &State<C, L>) -> usize {
        let mut heaviest = (0.0, 0);
        for cell in state.empty {
            let weight = self.weigh(ATTACKER, board.through[cell], &POTENTIAL);
            heaviest = if weight > heaviest.0 { (weight, cell) } else { heaviest };
        }
        heaviest.1
    }

    /// The work to show that the mover succeeds, and that the mover fails.
    #[inline(always)]
    pub(super) fn numbers(&self) -> [f32; 2] {
        numbers(self.worth, self.mover, self.cells)
    }

    /// The same for the other side, after a stone on a cell that has these lines through it.
    #[inline(always)]
    pub(super) fn numbers_after(&self, through: Bits<L>) -> [f32; 2] {
        let (mut worth, other) = (self.worth, 1 - self.mover);
        worth[self.mover] += self.weigh(self.mover, through, &GAIN);
        worth[other] -= self.weigh(other, through, &WORTH);
        numbers(worth, other, self.cells - 1)
    }

    /// In a one-sided search, how soon to try a cell that has these lines through it. Higher is sooner.
    #[inline(always)]
    pub(super) fn priority(&self, through: Bits<L>) -> f32 {
        self.weigh(ATTACKER, through, &PRIORITY[self.mover])
    }

    /// In a one-sided search, how hard a state will be to hold, when `shortfall` lines could not be paired.
    #[inline(always)]
    pub(super) fn difficulty<const C: usize>(&self, board: &Board<C, L>, state: &State<C, L>, shortfall: usize) -> f32 {
        let mut sum = self.weigh(ATTACKER, state.live[ATTACKER], &DIFFICULTY) + 0.3 * shortfall as f32;
        // Lines that overlap can share a pair, and it is harder to find if they overlap in only two cells.
        let mut lines = state.live[ATTACKER];
        while let Some(line) = lines.first() {
            lines -= Bits::of(line);
            let mut common = board.cells[line] & state.empty;
            for other in board.overlapping[line] & lines {
                if (common & board.cells[other]).len() >= 2 {
                    (common, lines) = (common & board.cells[other], lines - Bits::of(other));
                }
            }
            sum += if common.len() == 2 { 2.5 } else { 2.0 };
        }
        sum - 0.48 * self.cells as f32
    }
}

/// A win takes less work the further the attacker leads, and holding takes more.
#[inline(always)]
fn numbers([attack, defence]: [f32; 2], mover: usize, cells: usize) -> [f32; 2] {
    let (lead, cells) = (attack - 0.85 * defence, cells as f32);
    let (win, hold) = (exp2(10.7 - 2.5 * lead + 0.045 * cells), exp2(3.2 * lead + 0.27 * cells));
    if mover == ATTACKER { [1.0 + win, 8.0 + 8.0 * hold] } else { [1.0 + 0.5 * hold, 5.0 + 5.75 * win] }
}

/// 2^x, to within 6%.
#[inline(always)]
fn exp2(x: f32) -> f32 {
    f32::from_bits(((x.clamp(-30.0, 60.0) + 127.0) * (1 << 23) as f32) as u32)
}

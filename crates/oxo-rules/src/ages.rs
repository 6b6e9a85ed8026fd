//! The order of one player's stones, for the rule that only the oldest moves.
//!
//! Four bits a stone, in reading order from the lowest bits: 0 for the oldest stone, 1 for the next, and so on.

use crate::{Cell, CellSet, Move};

/// The most stones that a player can have when their order counts.
pub const MAX_ORDERED_STONES: usize = 16;

const ONES: u64 = 0x1111_1111_1111_1111;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Ages(pub(crate) u64);

/// Where the bits of the stone on `cell` start.
#[inline]
fn offset(stones: CellSet, cell: Cell) -> u32 {
    4 * (stones.0 & ((1 << cell.0) - 1)).count_ones()
}

#[inline]
fn below(offset: u32) -> u64 {
    (1 << offset) - 1
}

impl Ages {
    /// The ages of stones that arrived in this order. Any past the limit are left out.
    pub(crate) fn of(order: impl IntoIterator<Item = Cell>) -> Ages {
        let add = |(ages, stones): (Ages, CellSet), cell| (ages.with_newest(stones, cell), stones | cell);
        order.into_iter().take(MAX_ORDERED_STONES).fold(Default::default(), add).0
    }

    #[inline]
    fn with_newest(self, stones: CellSet, cell: Cell) -> Ages {
        let at = offset(stones, cell);
        Ages(self.0 & below(at) | (stones.len() as u64) << at | (self.0 & !below(at)) << 4)
    }

    /// The ages of `stones` after `mv`, which moves the oldest if it moves any.
    #[inline(never)]
    pub(crate) fn after(self, stones: CellSet, mv: Move) -> Ages {
        let Move::Shift { from, to } = mv else { return self.with_newest(stones, mv.to()) };
        let (at, rest) = (offset(stones, from), stones - from);
        let others = self.0 & below(at) | self.0 >> 4 & !below(at);
        Ages(others - (ONES & below(4 * rest.len() as u32))).with_newest(rest, to)
    }

    /// The oldest of `stones`, once there are `all` of them.
    #[inline(never)]
    pub(crate) fn oldest(self, stones: CellSet, all: usize) -> Option<Cell> {
        self.stone(stones, 0).filter(|_| stones.len() == all)
    }

    /// The one of `stones` that has `older` stones before it.
    #[inline]
    pub(crate) fn stone(self, stones: CellSet, older: usize) -> Option<Cell> {
        let differences = self.0 ^ (ONES * older as u64);
        let first_zero = (differences.wrapping_sub(ONES) & !differences & ONES << 3).trailing_zeros() / 4;
        stones.iter().nth(first_zero as usize)
    }
}

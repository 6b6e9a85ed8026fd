//! 256 positions' values in one cache line, and turning a square of them over its diagonal.

use crate::Value;

pub(super) const LANES: usize = 256;
const WORDS: usize = LANES / 64;

/// A bit for each of 256 positions.
pub(super) type Plane = [u64; WORDS];

/// Two planes, about the player who has just moved: "can force a win", then "can avoid a loss".
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Lanes([u64; 2 * WORDS]);

impl Lanes {
    /// The value for the player to move.
    #[inline(always)]
    pub(super) fn value(&self, lane: usize) -> Value {
        let bit = |plane: usize| self.0[plane * WORDS + lane / 64] >> (lane % 64) & 1;
        [Value::Win, Value::Draw, Value::Loss][(bit(0) + bit(1)) as usize]
    }

    /// Sets a lane that is still clear to a value for the player to move.
    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, value: Value) {
        self.0[lane / 64] |= u64::from(value == Value::Loss) << (lane % 64);
        self.0[WORDS + lane / 64] |= u64::from(value != Value::Win) << (lane % 64);
    }

    /// Keeps the better of two moves.
    #[inline(always)]
    pub(super) fn merge(&mut self, other: &Lanes) {
        for word in 0..2 * WORDS {
            self.0[word] |= other.0[word];
        }
    }

    /// Turns the best of a position's moves into the position's own value, seen by the other player.
    #[inline(always)]
    pub(super) fn change_sides(&mut self) {
        let best = self.0;
        for word in 0..2 * WORDS {
            self.0[word] = !best[word ^ WORDS];
        }
    }

    /// Ends the game in the `lined` lanes, where the player who has just moved has a line.
    #[inline(always)]
    pub(super) fn finish(&mut self, lined: &Plane, misere: bool) {
        let result = if misere { 0 } else { u64::MAX };
        for word in 0..2 * WORDS {
            self.0[word] = self.0[word] & !lined[word % WORDS] | result & lined[word % WORDS];
        }
    }
}

/// A square of 256 by 256 positions.
pub(super) struct Tile(pub(super) [Lanes; LANES]);

impl Tile {
    pub(super) fn new() -> Tile {
        Tile([Lanes::default(); LANES])
    }

    /// Transposes each 64 by 64 square of the first `rows` rows in place, ready for [`column`](Tile::column).
    #[inline(always)]
    pub(super) fn turn(&mut self, rows: usize) {
        for band in self.0.as_chunks_mut::<64>().0.iter_mut().take(rows.div_ceil(64)) {
            exchange::<32>(band, 0x0000_0000_ffff_ffff);
            exchange::<16>(band, 0x0000_ffff_0000_ffff);
            exchange::<8>(band, 0x00ff_00ff_00ff_00ff);
            exchange::<4>(band, 0x0f0f_0f0f_0f0f_0f0f);
            exchange::<2>(band, 0x3333_3333_3333_3333);
            exchange::<1>(band, 0x5555_5555_5555_5555);
        }
    }

    /// What was lane `lane` of every row before the turn. Lanes past the rows that were turned mean nothing.
    #[inline(always)]
    pub(super) fn column(&self, lane: usize) -> Lanes {
        let mut column = Lanes::default();
        for word in 0..2 * WORDS {
            column.0[word] = self.0[word % WORDS * 64 + lane % 64].0[word / WORDS * WORDS + lane / 64 % WORDS];
        }
        column
    }
}

/// In every square of side `2 * SIDE` on the diagonal's grid, swaps the two quarters that are off the diagonal.
#[inline(always)]
fn exchange<const SIDE: usize>(band: &mut [Lanes; 64], low_halves: u64) {
    for square in band.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = square.split_at_mut(SIDE);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let (mut above, mut below) = (upper.0, lower.0);
            for word in 0..2 * WORDS {
                let differ = (above[word] >> SIDE ^ below[word]) & low_halves;
                above[word] ^= differ << SIDE;
                below[word] ^= differ;
            }
            (upper.0, lower.0) = (above, below);
        }
    }
}

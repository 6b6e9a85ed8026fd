//! A bit for each of 256 positions, and transposing a square of them.

use std::ops::{BitAnd, BitOr, Not};

pub(super) const LANES: usize = 256;
const WORDS: usize = LANES / 64;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Lanes([u64; WORDS]);

impl Lanes {
    #[inline(always)]
    pub(super) fn all(bit: bool) -> Lanes {
        Lanes([if bit { u64::MAX } else { 0 }; WORDS])
    }

    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    /// Sets the lane if `bit` is true, and otherwise leaves it.
    #[inline(always)]
    pub(super) fn add(&mut self, lane: usize, bit: bool) {
        self.0[lane / 64] |= u64::from(bit) << (lane % 64);
    }
}

impl BitOr for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn bitor(self, other: Lanes) -> Lanes {
        Lanes(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn bitand(self, other: Lanes) -> Lanes {
        Lanes(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Not for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn not(self) -> Lanes {
        Lanes(std::array::from_fn(|word| !self.0[word]))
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
    pub(super) fn transpose(&mut self, rows: usize) {
        for band in self.0.as_chunks_mut::<64>().0.iter_mut().take(rows.div_ceil(64)) {
            exchange::<32>(band, 0x0000_0000_ffff_ffff);
            exchange::<16>(band, 0x0000_ffff_0000_ffff);
            exchange::<8>(band, 0x00ff_00ff_00ff_00ff);
            exchange::<4>(band, 0x0f0f_0f0f_0f0f_0f0f);
            exchange::<2>(band, 0x3333_3333_3333_3333);
            exchange::<1>(band, 0x5555_5555_5555_5555);
        }
    }

    /// What was lane `lane` of every row before the transposition. Lanes past the rows that were transposed mean
    /// nothing.
    #[inline(always)]
    pub(super) fn column(&self, lane: usize) -> Lanes {
        Lanes(std::array::from_fn(|word| self.0[word * 64 + lane % 64].0[lane / 64 % WORDS]))
    }
}

/// In every square of side `2 * SIDE` on the diagonal's grid, swaps the two quarters that are off the diagonal.
#[inline(always)]
fn exchange<const SIDE: usize>(band: &mut [Lanes; 64], low_halves: u64) {
    for square in band.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = square.split_at_mut(SIDE);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let (mut above, mut below) = (upper.0, lower.0);
            for word in 0..WORDS {
                let differ = (above[word] >> SIDE ^ below[word]) & low_halves;
                above[word] ^= differ << SIDE;
                below[word] ^= differ;
            }
            (upper.0, lower.0) = (above, below);
        }
    }
}

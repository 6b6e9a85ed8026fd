//! Sets of cells in the narrowest integer that holds the board: bit `row * width + column`.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use crate::cpu::Cpu;

pub(crate) trait Word:
    Copy
    + Default
    + std::hash::Hash
    + Ord
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Sub<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
    + 'static
{
    const ZERO: Self;
    const ONE: Self;
    const BYTES: usize;

    fn narrow(bits: u128) -> Self;
    fn widen(self) -> u128;
    fn lowest(self) -> usize;
    fn count(self) -> usize;

    #[inline(always)]
    fn bit(index: usize) -> Self {
        Self::ONE << index
    }

    /// The first `count` bits.
    #[inline(always)]
    fn first(count: usize) -> Self {
        Self::narrow((1 << count) - 1)
    }

    /// The indices of the set bits, rising.
    #[inline(always)]
    fn bits(self) -> Bits<Self> {
        Bits(self)
    }

    #[inline(always)]
    fn extract(self, mask: Self, cpu: impl Cpu) -> Self {
        let (value, mask) = (self.widen(), mask.widen());
        let mut packed = u128::from(cpu.extract(value as u64, mask as u64));
        if Self::BYTES > 8 {
            packed |= u128::from(cpu.extract((value >> 64) as u64, (mask >> 64) as u64)) << (mask as u64).count_ones();
        }
        Self::narrow(packed)
    }

    #[inline(always)]
    fn deposit(self, mask: Self, cpu: impl Cpu) -> Self {
        let (value, mask) = (self.widen(), mask.widen());
        let mut spread = u128::from(cpu.deposit(value as u64, mask as u64));
        if Self::BYTES > 8 {
            spread |= u128::from(cpu.deposit((value >> (mask as u64).count_ones()) as u64, (mask >> 64) as u64)) << 64;
        }
        Self::narrow(spread)
    }
}

pub(crate) struct Bits<W>(W);

impl<W: Word> Iterator for Bits<W> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == W::ZERO {
            return None;
        }
        let index = self.0.lowest();
        self.0 = self.0 & (self.0 - W::ONE);
        Some(index)
    }
}

macro_rules! words {
    ($($type:ty),*) => {$(
        impl Word for $type {
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const BYTES: usize = size_of::<$type>();

            #[inline(always)]
            fn narrow(bits: u128) -> Self {
                bits as $type
            }

            #[inline(always)]
            fn widen(self) -> u128 {
                self.into()
            }

            #[inline(always)]
            fn lowest(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn count(self) -> usize {
                self.count_ones() as usize
            }
        }
    )*};
}
words!(u32, u64, u128);

//! Sets of numbered cells or lines, in as few words as the board needs.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const N: usize>(pub(super) [u64; N]);

impl<const N: usize> Bits<N> {
    pub(super) const EMPTY: Self = Bits([0; N]);

    #[inline(always)]
    pub(super) fn of(member: usize) -> Self {
        let mut set = Self::EMPTY;
        for word in 0..N {
            set.0[word] = u64::from(N == 1 || member / 64 == word) << (member % 64);
        }
        set
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub(super) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub(super) fn contains(self, member: usize) -> bool {
        self.0[member / 64 % N] >> (member % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub(super) fn first(self) -> Option<usize> {
        self.into_iter().next()
    }
}

pub(super) struct Members<const N: usize>([u64; N]);

impl<const N: usize> Iterator for Members<N> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        for (index, word) in self.0.iter_mut().enumerate() {
            if *word != 0 {
                let member = 64 * index + word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(member);
            }
        }
        None
    }
}

impl<const N: usize> IntoIterator for Bits<N> {
    type Item = usize;
    type IntoIter = Members<N>;

    #[inline(always)]
    fn into_iter(self) -> Members<N> {
        Members(self.0)
    }
}

impl<const N: usize> FromIterator<usize> for Bits<N> {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::of(member))
    }
}

macro_rules! operator {
    ($trait:ident $method:ident $(, $assigning:ident $assign:ident)?: |$a:ident, $b:ident| $word:expr) => {
        impl<const N: usize> $trait for Bits<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..N {
                    let ($a, $b) = (self.0[index], other.0[index]);
                    self.0[index] = $word;
                }
                self
            }
        }

        $(impl<const N: usize> $assigning for Bits<N> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = $trait::$method(*self, other);
            }
        })?
    };
}
operator!(BitAnd bitand, BitAndAssign bitand_assign: |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign: |a, b| a | b);
operator!(Sub sub, SubAssign sub_assign: |a, b| a & !b);
operator!(BitXor bitxor: |a, b| a ^ b);

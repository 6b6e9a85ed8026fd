//! A position of the placing game, reduced to what can still matter: the empty cells, and each side's live lines.

use super::bits::Bits;
pub(super) use crate::prover::claim::{ATTACKER, DEFENDER, UNLIMITED};
use crate::splitmix;

/// Sets of cells take `C` words, and sets of lines `L`.
#[derive(Clone, Copy)]
pub(super) struct State<const C: usize, const L: usize> {
    pub(super) empty: Bits<C>,
    /// By side: the lines in which the other has no stone.
    pub(super) live: [Bits<L>; 2],
    pub(super) lacking: Counts<L>,
    /// By side: how many more stones it may place.
    pub(super) stones: [u8; 2],
    pub(super) mover: usize,
}

impl<const C: usize, const L: usize> State<C, L> {
    /// A multilinear hash of 128 bits.
    #[inline(always)]
    pub(super) fn key(&self) -> u128 {
        const FACTORS: [u128; 20] = {
            let (mut factors, mut index) = ([0; 20], 0);
            while index < factors.len() {
                let number = 2 * index as u64;
                factors[index] = (splitmix::nth(number) as u128) << 64 | splitmix::nth(number + 1) as u128 | 1;
                index += 1;
            }
            factors
        };
        // A limit that the defender cannot reach is as good as none.
        let blockers =
            if 2 * usize::from(self.stones[DEFENDER]) > self.empty.len() { UNLIMITED } else { self.stones[DEFENDER] };
        let rest = u64::from_le_bytes([self.stones[ATTACKER], blockers, self.mover as u8, 1, 0, 0, 0, 0]);
        let mut key = FACTORS[0].wrapping_mul(rest.into());
        for (first, words) in [(1, &self.empty.0[..]), (1 + C, &self.live[0].0), (1 + C + L, &self.live[1].0)] {
            for (factor, &word) in FACTORS[first..].iter().zip(words) {
                key = key.wrapping_add(factor.wrapping_mul(word.into()));
            }
        }
        key
    }

    /// The live lines of `side` that lack exactly `count` stones.
    #[inline(always)]
    pub(super) fn lines(&self, side: usize, count: usize) -> Bits<L> {
        self.lacking.equal(self.live[side], count)
    }

    #[inline(always)]
    pub(super) fn spend_stone(&mut self, side: usize) {
        self.stones[side] = self.stones[side].saturating_sub(u8::from(self.stones[side] != UNLIMITED));
    }
}

/// A count under 16 for every line, as four bit planes, so that all the lines through a cell change at once.
#[derive(Clone, Copy)]
pub(super) struct Counts<const L: usize>([Bits<L>; 4]);

impl<const L: usize> Counts<L> {
    pub(super) fn new(counts: impl Iterator<Item = usize> + Clone) -> Self {
        let plane = |bit: usize| counts.clone().enumerate().filter(move |(_, count)| count >> bit & 1 == 1);
        Counts(std::array::from_fn(|bit| plane(bit).map(|(line, _)| line).collect()))
    }

    #[inline(always)]
    pub(super) fn decrease(&mut self, mut lines: Bits<L>) {
        for plane in &mut self.0 {
            (*plane, lines) = (*plane ^ lines, lines - *plane);
        }
    }

    #[inline(always)]
    pub(super) fn equal(&self, mut lines: Bits<L>, count: usize) -> Bits<L> {
        for (bit, &plane) in self.0.iter().enumerate() {
            lines = if count >> bit & 1 == 1 { lines & plane } else { lines - plane };
        }
        lines
    }

    #[inline(always)]
    pub(super) fn over(&self, lines: Bits<L>, count: usize) -> Bits<L> {
        (0..=count.min(15)).fold(lines, |lines, count| lines - self.equal(lines, count))
    }
}

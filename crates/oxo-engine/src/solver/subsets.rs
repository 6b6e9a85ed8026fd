//! The subsets of one size, numbered densely in colex order, which is their order as integers.

use crate::word::Word;

/// Up to this many elements, a rank is two table look-ups.
const MOST_SPLIT: usize = 32;

/// `n` choose `k`, which for the largest boards is beyond any integer type.
pub(super) fn binomial(n: usize, k: usize) -> f64 {
    if k > n {
        return 0.0;
    }
    (0..k.min(n - k)).fold(1.0, |ways, i| (ways * (n - i) as f64 / (i + 1) as f64).round())
}

/// The sequences of `k` different elements out of `n`.
pub(super) fn arrangements(n: usize, k: usize) -> f64 {
    (0..k).map(|taken| (n - taken) as f64).product()
}

/// The subsets of `size` elements out of the first `universe`.
pub(super) struct Subsets {
    universe: usize,
    size: usize,
    /// `choose[i * universe + bit]` is what `bit` adds to the rank as a set's element number `i`, from 0.
    choose: Vec<usize>,
    /// What the low and the high bits add. The high bits' count tells how many lie below, as the size is fixed.
    low: Vec<u32>,
    high: Vec<u32>,
    split: usize,
}

impl Subsets {
    pub(super) fn new(universe: usize, size: usize) -> Subsets {
        let choose = (0..size * universe).map(|at| binomial(at % universe, at / universe + 1) as usize).collect();
        let split = universe / 2;
        let mut subsets = Subsets { universe, size, choose, low: Vec::new(), high: Vec::new(), split };
        if universe <= MOST_SPLIT {
            let part = |bits: u64, below: usize| {
                if bits.count() <= size { subsets.sum(bits, below) as u32 } else { 0 }
            };
            let low = (0..1 << split).map(|bits| part(bits, 0)).collect();
            let high =
                (0..1 << (universe - split)).map(|bits: u64| part(bits << split, size.saturating_sub(bits.count())));
            (subsets.high, subsets.low) = (high.collect(), low);
        }
        subsets
    }

    pub(super) fn len(&self) -> usize {
        binomial(self.universe, self.size) as usize
    }

    #[inline(always)]
    pub(super) fn rank<W: Word>(&self, set: W) -> usize {
        if W::BYTES > 4 && self.low.is_empty() {
            return self.sum(set, 0);
        }
        let set = set.widen() as usize;
        (self.low[set & ((1 << self.split) - 1)] + self.high[set >> self.split]) as usize
    }

    #[inline(always)]
    fn sum<W: Word>(&self, set: W, below: usize) -> usize {
        let mut rank = 0;
        for (element, bit) in (below..).zip(set.bits()) {
            rank += self.choose[element * self.universe + bit];
        }
        rank
    }

    pub(super) fn all<W: Word>(&self) -> Vec<W> {
        self.starting_at(0).collect()
    }

    /// The subsets from the one of this rank on.
    pub(super) fn starting_at<W: Word>(&self, rank: usize) -> impl Iterator<Item = W> + use<W> {
        let (mut rest, mut set) = (rank, W::ZERO);
        for adds in self.choose.chunks(self.universe.max(1)).rev() {
            let bit = adds.partition_point(|&add| add <= rest) - 1;
            (rest, set) = (rest - adds[bit], set | W::bit(bit));
        }
        (rank..self.len()).map(move |_| {
            let current = set;
            if set != W::ZERO {
                // Carry into the lowest run of ones, and drop the rest of that run to the bottom.
                let carried = W::narrow(set.widen() + (1 << set.lowest()));
                set = carried | ((set ^ carried) >> set.lowest() >> 2);
            }
            current
        })
    }
}

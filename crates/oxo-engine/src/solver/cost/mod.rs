//! What a plan will take, in [`time`] and in [`memory`].

mod memory;
mod time;

use std::time::Duration;

use oxo_rules::{CellSet, Rules};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub(super) use self::time::SWEPT;
use super::board::MOST_SYMMETRIES;
use super::subsets::{arrangements, binomial};

/// How many times one player's stones are put down at random, to learn how many sets hold no line.
const SAMPLES: usize = 48;
/// Outside these numbers of positions, a game costs nothing, or far too much, however few sets hold no line.
const WORTH_SAMPLING: std::ops::Range<f64> = 1e5..1e16;

/// What solving some rules takes. The figures saturate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// About how many positions there are, with symmetry folded.
    pub positions: u64,
    /// About how many bytes of memory solving needs at its peak.
    pub memory: u64,
    #[serde(skip)]
    magnitude: u32,
    #[serde(skip)]
    time: Duration,
}

impl Estimate {
    /// About how long solving takes on this host: within a factor of three, on cores that have nothing else to do.
    pub fn time(self) -> Duration {
        self.time
    }

    /// The power of ten that is nearest to [`memory`](Estimate::memory). It does not saturate.
    #[doc(hidden)]
    pub fn memory_magnitude(self) -> u32 {
        self.magnitude
    }

    /// For a game whose `count` positions are listed: each takes under a kilobyte, and a few microseconds.
    pub(super) fn of_list(count: usize) -> Estimate {
        let (positions, memory) = (count as u64, 1_000 * count as u64);
        Estimate { positions, memory, magnitude: memory.ilog10(), time: Duration::from_micros(2 * positions) }
    }

    pub(super) fn memory_in_words(self) -> String {
        match self.memory {
            u64::MAX => format!("10^{} bytes", self.magnitude),
            bytes => format!("{} MB", bytes / 1_000_000),
        }
    }
}

/// A share of some sets, as a sample shows it.
#[derive(Clone, Copy)]
struct Share {
    likely: f64,
    /// With three standard errors added.
    most: f64,
}

pub(super) struct Cost {
    rules: Rules,
    cells: usize,
    symmetries: f64,
    /// By a number of stones. Empty if no sample was taken.
    line_free: Vec<Share>,
}

impl Cost {
    pub(super) fn of(rules: Rules) -> Cost {
        let symmetries = rules.symmetries_within(MOST_SYMMETRIES).len() as f64;
        let mut cost = Cost { rules, cells: rules.cells().len(), symmetries, line_free: Vec::new() };
        if !rules.oldest() && WORTH_SAMPLING.contains(&cost.positions(0..=rules.placements())) {
            cost.line_free = sample_line_free(rules);
        }
        cost
    }

    /// In these tiers, with symmetry folded.
    pub(super) fn positions(&self, tiers: impl IntoIterator<Item = usize>) -> f64 {
        if self.rules.oldest() {
            return tiers.into_iter().map(|placed| arrangements(self.cells, placed)).sum();
        }
        let tier = |placed| binomial(self.cells, placed) * binomial(placed, placed / 2);
        tiers.into_iter().map(tier).sum::<f64>() / self.symmetries
    }

    pub(super) fn estimate(&self, bytes: f64, seconds: f64) -> Estimate {
        Estimate {
            positions: self.positions(0..=self.rules.placements()) as u64,
            memory: bytes as u64,
            magnitude: bytes.log10().round() as u32,
            time: Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX),
        }
    }

    /// Of the sets of `stones`, those that hold no line.
    fn line_free(&self, stones: usize) -> Share {
        self.line_free.get(stones).copied().unwrap_or(Share { likely: 1.0, most: 1.0 })
    }

    /// The length of a tier's rows.
    fn width(&self, placed: usize) -> f64 {
        binomial(self.cells - placed / 2, placed.div_ceil(2))
    }

    /// The ways to fill each half of the board, which a sweep lists.
    fn fillings(&self) -> f64 {
        [self.cells / 2, self.cells.div_ceil(2)].map(|cells| 3f64.powi(cells as i32)).iter().sum()
    }
}

/// Each stone goes on a cell where it makes no line, and the sample is weighted by how few of those there were. That
/// measures shares of one in a million as well as large ones. The same rules always get the same sample.
fn sample_line_free(rules: Rules) -> Vec<Share> {
    let (lines, mut rng) = (rules.lines(), ChaCha8Rng::seed_from_u64(0));
    let mut sums = vec![(0.0, 0.0); rules.placements().div_ceil(2) + 1];
    for _ in 0..SAMPLES {
        let (mut stones, mut weight) = (CellSet::EMPTY, 1.0);
        for (sum, squares) in &mut sums {
            (*sum, *squares) = (*sum + weight, *squares + weight * weight);
            let empty = rules.cells() - stones;
            let last_cells = lines.iter().filter_map(|&line| (line - stones).single());
            let safe = last_cells.fold(empty, |safe, cell| safe - cell);
            let Some(cell) = safe.iter().nth(rng.random_range(0..safe.len().max(1) as u32) as usize) else { break };
            (stones, weight) = (stones | cell, weight * safe.len() as f64 / empty.len() as f64);
        }
    }
    let mut most: f64 = 1.0;
    let share = |(sum, squares): (f64, f64)| {
        let (likely, samples) = (sum / SAMPLES as f64, SAMPLES as f64);
        let error = ((squares / samples - likely * likely).max(0.0) / samples).sqrt();
        // Where no sample got this far, sets are at least that much rarer than with a stone fewer.
        most = if sum == 0.0 { most / samples } else { most.min(likely + 3.0 * error) };
        Share { likely, most }
    };
    sums.into_iter().map(share).collect()
}

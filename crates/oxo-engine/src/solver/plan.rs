//! Deciding how to solve some rules, and what it will take, before anything is allocated.

use oxo_rules::{Movement, Rules};

use super::subsets::binomial;
use super::{moving, sweep};

/// A table of this many positions takes a few seconds at most.
const QUICK_POSITIONS: f64 = 6e7;
/// With more placement positions than this, keeping their distances is not worth the memory.
const MOST_DENSE_PLACEMENTS: f64 = 3e9;
/// A sweep numbers every filling of half the board, which for more cells takes more memory than any machine has spare.
const MOST_SWEPT_CELLS: usize = 25;
/// With this many cells free, sweeping the rest of a game takes hundredths of a second.
pub(super) const FREE_CELLS_ON_DEMAND: usize = 17;
/// The halves' tables and the threads' bands.
pub(super) const SWEEP_OVERHEAD: f64 = 1.5e8;
/// Symmetric representatives and part-filled lanes make tables a little larger than the count of positions.
const SLACK: f64 = 1.15;

/// What solving some rules takes. Both figures saturate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// About how many positions there are, with symmetry folded.
    pub positions: u64,
    /// About how many bytes of memory solving needs at its peak.
    pub memory: u64,
}

/// Which tiers a table keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// All of them, with distances.
    Dense,
    /// The last, and values up to `stored` stones. Positions between the two are swept when they are asked for.
    Swept { stored: usize },
    /// The last alone, which answers for the positions from `stored` stones on.
    Ending { stored: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) rules: Rules,
    pub(crate) method: Method,
    symmetries: usize,
}

impl Plan {
    /// The plan for every position. History plays no part in values, so `--endless` does not either.
    pub(crate) fn new(rules: Rules) -> Plan {
        let mut plan =
            Plan { rules: rules.with_endless(false), method: Method::Dense, symmetries: rules.symmetries().len() };
        let cells = rules.cells().len();
        if cells <= MOST_SWEPT_CELLS && plan.positions(0..rules.placements()) > MOST_DENSE_PLACEMENTS {
            plan.method = Method::Swept { stored: cells - FREE_CELLS_ON_DEMAND };
        }
        plan
    }

    /// The smaller plan that answers for positions with `placed` stones, if there is one.
    pub(crate) fn ending(self, placed: usize) -> Option<Plan> {
        let Method::Swept { stored } = self.method else { return None };
        (placed >= stored).then_some(Plan { method: Method::Ending { stored }, ..self })
    }

    pub(crate) fn is_whole(self) -> bool {
        !matches!(self.method, Method::Ending { .. })
    }

    pub(crate) fn is_quick(self) -> bool {
        self.kept() <= QUICK_POSITIONS && !matches!(self.method, Method::Swept { .. })
    }

    /// The numbers of stones whose tiers are kept, falling.
    pub(super) fn kept_tiers(self) -> impl Iterator<Item = usize> {
        let last = self.rules.placements();
        let early = match self.method {
            Method::Dense => last,
            Method::Swept { stored } => stored + 1,
            Method::Ending { .. } => 0,
        };
        std::iter::once(last).chain((0..early).rev())
    }

    pub(crate) fn estimate(self) -> Estimate {
        let last = self.rules.placements();
        let counters = 2.0 * self.moving();
        let layers = match self.method {
            Method::Swept { .. } => {
                let widest = (0..last).map(|placed| self.positions([placed, placed + 1])).fold(0.0, f64::max);
                widest / 4.0 + SWEEP_OVERHEAD
            }
            _ => 0.0,
        };
        Estimate {
            positions: self.positions(0..=last) as u64,
            memory: (SLACK * (self.kept() + counters.max(layers))) as u64,
        }
    }

    /// What reading the finished table takes.
    pub(crate) fn loading(self) -> Estimate {
        Estimate { memory: (SLACK * self.kept()) as u64, ..self.estimate() }
    }

    /// The whole job, in the meter's units.
    pub(super) fn work(self) -> f64 {
        let swept = match self.method {
            Method::Swept { stored } => self.positions(stored..=self.rules.placements()),
            _ => 0.0,
        };
        self.kept() + self.moving() * (moving::PASSES - 1) as f64 + SLACK * swept / sweep::POSITIONS_A_UNIT as f64
    }

    fn kept(self) -> f64 {
        self.positions(self.kept_tiers())
    }

    fn moving(self) -> f64 {
        self.positions((self.rules.movement() != Movement::None).then_some(self.rules.placements()))
    }

    fn positions(self, tiers: impl IntoIterator<Item = usize>) -> f64 {
        let cells = self.rules.cells().len();
        let tier = |placed| binomial(cells, placed) * binomial(placed, placed / 2);
        tiers.into_iter().map(tier).sum::<f64>() / self.symmetries as f64
    }
}

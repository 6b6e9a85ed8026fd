//! Deciding how to solve some rules, before anything is allocated.

use oxo_rules::{Position, Rules};

use super::cost::{Cost, Estimate};
use crate::Host;

/// With more placement positions than this, their distances are not worth the time.
const MOST_MEASURED_PLACEMENTS: f64 = 3e9;
/// A sweep numbers every filling of half the board, which for more cells takes more memory than any machine has spare.
const MOST_SWEPT_CELLS: usize = 25;
/// With this many cells free, sweeping the rest of a game takes hundredths of a second.
pub(super) const FREE_CELLS_ON_DEMAND: usize = 17;
/// Distances take many sweeps, so for them tiers up to this size are kept too, which leaves fewer cells free.
const SMALL_TIER: f64 = 1e6;
/// A dense table answers at once and has a census, which is worth this many seconds of one core, and this many times
/// the cost of a sweep.
const DENSE_FOR_NOTHING: f64 = 0.5;
const DENSE_WORTH: f64 = 1.5;

/// Which tiers a table keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// All of them.
    Dense,
    /// The last, and those up to `stored` stones. Positions between the two are swept when they are asked for.
    Swept { stored: usize },
    /// The last alone, which answers for the positions from `stored` stones on.
    Ending { stored: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) rules: Rules,
    pub(crate) method: Method,
    /// Whether the placement phase has them too.
    pub(super) distances: bool,
}

impl Plan {
    /// The cheapest plan for every position. History plays no part in values, so `--endless` does not either.
    ///
    /// It follows from the rules alone, so a table's file is the same on every machine.
    pub(crate) fn new(rules: Rules) -> Plan {
        let dense = Plan { rules: rules.with_endless(false), method: Method::Dense, distances: true };
        let (cost, cells, last) = (Cost::of(rules), rules.cells().len(), rules.placements());
        if !dense.places_freely() || cells > MOST_SWEPT_CELLS || cost.seconds(dense) < DENSE_FOR_NOTHING {
            return dense;
        }
        let fewest = cells.saturating_sub(FREE_CELLS_ON_DEMAND);
        if cost.positions(0..last) > MOST_MEASURED_PLACEMENTS {
            return Plan { method: Method::Swept { stored: fewest }, distances: false, ..dense };
        }
        let small = (1..last).take_while(|&placed| cost.positions([placed]) <= SMALL_TIER).count();
        let stored = small.max(fewest);
        let swept = Plan { method: Method::Swept { stored }, ..dense };
        if stored < last && DENSE_WORTH * cost.seconds(swept) < cost.seconds(dense) { swept } else { dense }
    }

    /// The smaller plan that answers for positions with `placed` stones, if there is one.
    pub(crate) fn ending(self, placed: usize) -> Option<Plan> {
        let Method::Swept { stored } = self.method else { return None };
        (placed >= stored).then_some(Plan { method: Method::Ending { stored }, ..self })
    }

    /// Whether stones go on every cell of an empty board, and in any order.
    pub(super) fn places_freely(self) -> bool {
        !self.rules.oldest() && self.rules.closed().is_empty() && Position::new(self.rules).placed() == 0
    }

    pub(crate) fn is_whole(self) -> bool {
        !matches!(self.method, Method::Ending { .. })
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

    pub(crate) fn estimate(self, host: &dyn Host) -> Estimate {
        let cost = Cost::of(self.rules);
        // The ordered tiers are solved on one core.
        let slower = if self.rules.oldest() { host.cores() as f64 } else { 1.0 };
        cost.estimate(cost.peak_bytes(self, host.cores()), slower * cost.seconds(self) / host.speed())
    }

    /// What reading the finished table takes.
    pub(crate) fn loading(self, host: &dyn Host) -> Estimate {
        let cost = Cost::of(self.rules);
        cost.estimate(cost.table_bytes(self, host.cores()), 0.0)
    }
}

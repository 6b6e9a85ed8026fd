//! Choosing the cheapest plan, and refusing one that does not fit in memory, before anything is allocated.

use oxo_rules::Rules;

use super::cost::{Cost, Estimate};
use super::error::SolveError;
use super::listed;
use super::plan::{Method, Plan};
use crate::Host;

/// With more placement positions than this, their distances are not worth the time.
const MOST_MEASURED_PLACEMENTS: f64 = 3e9;
/// A sweep numbers every filling of half the board, which for more cells takes more memory than any machine has spare.
const MOST_SWEPT_CELLS: usize = 25;
/// With this many cells free, sweeping the rest of a game takes hundredths of a second.
pub(super) const FREE_CELLS_ON_DEMAND: usize = 17;
/// Distances take many sweeps, so for them tiers up to this size are kept too, which leaves fewer cells free.
const SMALL_TIER: f64 = 1e6;
/// A dense table answers at once and has a census. It is chosen if it takes under this many seconds of one core, or
/// under this many times as long as a sweep.
const DENSE_SECONDS: f64 = 0.5;
const DENSE_FACTOR: f64 = 1.5;
/// A job of fewer bytes than this is not worth asking the host about.
const ALWAYS_FITS: u64 = 1_000_000;
/// The bytes that are assumed to be free where the host cannot tell.
const FREE_IF_UNKNOWN: u64 = 2_000_000_000;

impl Plan {
    /// The cheapest plan for every position. History plays no part in values, so `--endless` does not either.
    ///
    /// It follows from the rules alone, so a table's file is the same on every machine.
    pub(crate) fn new(rules: Rules) -> Plan {
        let dense = Plan { rules: rules.with_endless(false), method: Method::Dense, distances: true };
        let (cost, cells, last) = (Cost::of(rules), rules.cells().len(), rules.placements());
        if cost.seconds(dense) < DENSE_SECONDS {
            return dense;
        } else if let Some(count) = listed::count(dense.rules) {
            return Plan { method: Method::Listed { count }, ..dense };
        } else if !dense.places_freely() || cells > MOST_SWEPT_CELLS {
            return dense;
        }
        let fewest = cells.saturating_sub(FREE_CELLS_ON_DEMAND);
        if cost.positions(0..last) > MOST_MEASURED_PLACEMENTS {
            return Plan { method: Method::Swept { stored: fewest }, distances: false, ..dense };
        }
        let small = (1..last).take_while(|&placed| cost.positions([placed]) <= SMALL_TIER).count();
        let stored = small.max(fewest);
        let swept = Plan { method: Method::Swept { stored }, ..dense };
        if stored < last && DENSE_FACTOR * cost.seconds(swept) < cost.seconds(dense) { swept } else { dense }
    }

    pub(crate) fn estimate(self, host: &dyn Host) -> Estimate {
        if let Method::Listed { count } = self.method {
            return Estimate::of_list(count);
        }
        let cost = Cost::of(self.rules);
        // The ordered tiers are solved on one core.
        let slower = if self.rules.oldest() { host.cores() as f64 } else { 1.0 };
        cost.estimate(cost.peak_bytes(self, host.cores()), slower * cost.seconds(self) / host.speed())
    }

    /// What reading the finished table takes.
    pub(crate) fn loading(self, host: &dyn Host) -> Estimate {
        if let Method::Listed { count } = self.method {
            return Estimate::of_list(count);
        }
        let cost = Cost::of(self.rules);
        cost.estimate(cost.table_bytes(self, host.cores()), 0.0)
    }

    /// The plan whose table a census of these rules reads, if that table and the census fit in memory.
    pub(crate) fn for_census(self, host: &dyn Host) -> Result<Plan, SolveError> {
        let dense = Plan { method: Method::Dense, ..self };
        let needed = match self.method {
            Method::Swept { .. } if self.distances => dense.estimate(host),
            Method::Swept { .. } => return Err(SolveError::NoCensus),
            Method::Listed { .. } => return Ok(self),
            _ if self.places_freely() => return Ok(self),
            _ => Cost::of(self.rules).walk(self),
        };
        let Err(SolveError::TooBig { estimate, available }) = check_memory(needed, host) else { return Ok(dense) };
        check_memory(self.estimate(host), host)?;
        Err(SolveError::CensusTooBig { estimate, available })
    }
}

pub(crate) fn check_memory(estimate: Estimate, host: &dyn Host) -> Result<(), SolveError> {
    if estimate.memory < ALWAYS_FITS {
        return Ok(());
    }
    let available = host.free_memory().unwrap_or(FREE_IF_UNKNOWN);
    if estimate.memory <= available { Ok(()) } else { Err(SolveError::TooBig { estimate, available }) }
}

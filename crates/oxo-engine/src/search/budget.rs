//! How much a search may do, and noticing when it must stop.

use std::time::Duration;

use crate::host::Stopwatch;
use crate::{Host, Job};

/// Nodes between two looks at the clock and the job: well under a millisecond of work.
const NODES_BETWEEN_CHECKS: u64 = 128;
const NODES_IN_A_SECOND: f64 = 1.5e6;

/// How long a search may think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// Stop after this much time.
    Time(Duration),
    /// Stop after this much work, so that the result depends only on the game, the seed and the count.
    Nodes(u64),
}

/// A [`Limit`] with the clock that measures it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ClockedLimit {
    Time(Duration, &'static dyn Host),
    Nodes(u64),
}

/// The budget is spent, or the job was cancelled.
#[derive(Debug)]
pub(super) struct Stop;

pub(super) struct Budget {
    job: Job,
    time: Option<(Duration, Stopwatch)>,
    nodes: u64,
    spent: u64,
    next_check: u64,
    /// The part of the whole that may be used before the next [`Stop`].
    share: f64,
}

impl Budget {
    pub(super) fn new(limit: ClockedLimit, most_nodes: u64, job: &Job) -> Budget {
        let (time, nodes) = match limit {
            ClockedLimit::Time(time, host) => (Some((time, Stopwatch::start(host))), most_nodes),
            ClockedLimit::Nodes(nodes) => (None, nodes.min(most_nodes)),
        };
        Budget { job: job.clone(), time, nodes, spent: 0, next_check: 0, share: 1.0 }
    }

    /// Roughly how many nodes the whole allows.
    pub(super) fn expected_nodes(&self) -> u64 {
        self.time.map_or(self.nodes, |(time, _)| self.nodes.min((time.as_secs_f64() * NODES_IN_A_SECOND) as u64))
    }

    /// Lets the next stage use `share` of the whole, or what is left if that is less.
    pub(super) fn allow(&mut self, share: f64) {
        self.share = (self.used() + share).min(1.0);
        self.next_check = 0;
    }

    #[inline]
    pub(super) fn spend(&mut self, nodes: usize) -> Result<(), Stop> {
        self.spent += nodes as u64;
        if self.spent < self.next_check {
            return Ok(());
        }
        if self.job.is_cancelled() || self.used() >= self.share {
            return Err(Stop);
        }
        self.next_check = self.spent + NODES_BETWEEN_CHECKS;
        Ok(())
    }

    fn used(&self) -> f64 {
        let of_nodes = self.spent as f64 / self.nodes.max(1) as f64;
        let Some((time, stopwatch)) = self.time else { return of_nodes };
        of_nodes.max(stopwatch.elapsed().div_duration_f64(time.max(Duration::from_nanos(1))))
    }
}

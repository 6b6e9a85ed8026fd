//! How much a search or a proof may do, and noticing when it must stop.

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

impl ClockedLimit {
    pub(crate) fn share(self, share: f64) -> ClockedLimit {
        match self {
            ClockedLimit::Time(time, host) => {
                ClockedLimit::Time(Duration::try_from_secs_f64(time.as_secs_f64() * share).unwrap_or(time), host)
            }
            ClockedLimit::Nodes(nodes) => ClockedLimit::Nodes((nodes as f64 * share) as u64),
        }
    }
}

/// The budget is spent, or the job was cancelled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop;

pub(crate) struct Budget {
    job: Job,
    time: Option<(Duration, Stopwatch)>,
    nodes: u64,
    spent: u64,
    next_check: u64,
    /// The part of the whole that may be used before the next [`Stop`].
    share: f64,
}

impl Budget {
    pub(crate) fn new(limit: ClockedLimit, most_nodes: u64, job: &Job) -> Budget {
        let (time, nodes) = match limit {
            ClockedLimit::Time(time, host) => (Some((time, Stopwatch::start(host))), most_nodes),
            ClockedLimit::Nodes(nodes) => (None, nodes.min(most_nodes)),
        };
        Budget { job: job.clone(), time, nodes, spent: 0, next_check: 0, share: 1.0 }
    }

    pub(crate) fn job(&self) -> &Job {
        &self.job
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    /// A budget of at most `nodes`, within the time that is left of this one.
    pub(crate) fn rest(&self, nodes: u64) -> Budget {
        Budget { job: self.job.clone(), nodes: self.spent + nodes, next_check: 0, ..*self }
    }

    /// A limit of about `nodes`, or all that is left if four times as many would not fit after them.
    pub(crate) fn next_limit(&self, nodes: u64) -> ClockedLimit {
        let left = (1.0 - self.used()).max(0.0);
        let wanted = nodes as f64 / self.expected_nodes().max(1) as f64;
        let whole =
            self.time.map_or(ClockedLimit::Nodes(self.nodes), |(time, watch)| ClockedLimit::Time(time, watch.host));
        if 5.0 * wanted < left { ClockedLimit::Nodes(nodes) } else { whole.share(left) }
    }

    /// Roughly how many nodes the whole allows.
    pub(crate) fn expected_nodes(&self) -> u64 {
        self.time.map_or(self.nodes, |(time, _)| self.nodes.min((time.as_secs_f64() * NODES_IN_A_SECOND) as u64))
    }

    /// Lets the next stage use `share` of the whole, or what is left if that is less.
    pub(crate) fn allow(&mut self, share: f64) {
        self.share = (self.used() + share).min(1.0);
        self.next_check = 0;
    }

    #[inline]
    pub(crate) fn spend(&mut self, nodes: usize) -> Result<(), Stop> {
        self.spent += nodes as u64;
        if self.spent < self.next_check {
            return Ok(());
        }
        self.job.report_time();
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

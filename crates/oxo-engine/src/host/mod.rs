//! The clocks, randomness and memory limit that the engine and the referee are given.

#[cfg(feature = "system")]
mod free_memory;
#[cfg(feature = "system")]
mod system;

use std::fmt::Debug;
use std::time::Duration;

#[cfg(feature = "system")]
pub use self::system::System;

/// The time, randomness and the memory limit. A browser or a test hands in its own; the `system` feature has the
/// operating system's.
pub trait Host: Debug + Send + Sync + std::panic::RefUnwindSafe {
    /// The time since any fixed moment. It never goes back.
    fn uptime(&self) -> Duration;

    /// The time since 1970 began, by the calendar, which people may set.
    fn unix_time(&self) -> Duration;

    /// A number that nobody can predict. Secrets are made of these.
    fn random(&self) -> u64;

    /// How many more bytes this program may take, if that is known.
    fn free_memory(&self) -> Option<u64>;

    /// How many threads share a solve.
    fn cores(&self) -> usize {
        1
    }

    /// How many times as fast as one core of a desktop computer it solves. This scales estimates, and so decides which
    /// tables are built without asking.
    fn speed(&self) -> f64 {
        self.cores() as f64
    }
}

/// Measures time on a host's clock.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopwatch {
    pub(crate) host: &'static dyn Host,
    started: Duration,
}

impl Stopwatch {
    pub(crate) fn start(host: &'static dyn Host) -> Stopwatch {
        Stopwatch { host, started: host.uptime() }
    }

    pub(crate) fn elapsed(self) -> Duration {
        self.host.uptime().saturating_sub(self.started)
    }
}

/// One core and so much memory, on whatever machine the tests run.
#[cfg(test)]
#[derive(Debug)]
pub(crate) struct Fixed {
    pub(crate) free_memory: u64,
}

#[cfg(test)]
impl Fixed {
    pub(crate) const ROOMY: Fixed = Fixed { free_memory: 1 << 32 };
}

#[cfg(test)]
impl Host for Fixed {
    fn uptime(&self) -> Duration {
        System.uptime()
    }

    fn unix_time(&self) -> Duration {
        System.unix_time()
    }

    fn random(&self) -> u64 {
        System.random()
    }

    fn free_memory(&self) -> Option<u64> {
        Some(self.free_memory)
    }
}

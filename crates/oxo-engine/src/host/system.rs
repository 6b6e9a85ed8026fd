//! The operating system as a host.

use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

use super::Host;

/// The operating system's clocks, randomness and memory.
#[derive(Clone, Copy, Debug)]
pub struct System;

impl Host for System {
    fn uptime(&self) -> Duration {
        static FIRST_ASKED: LazyLock<Instant> = LazyLock::new(Instant::now);
        FIRST_ASKED.elapsed()
    }

    fn unix_time(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn random(&self) -> u64 {
        rand::random()
    }

    fn free_memory(&self) -> Option<u64> {
        super::free_memory::measure()
    }
}

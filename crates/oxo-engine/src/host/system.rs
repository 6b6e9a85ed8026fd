//! The operating system as a host.

use std::num::NonZero;
use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

use super::Host;

/// The operating system's clocks, randomness and memory.
#[derive(Clone, Copy, Debug)]
pub struct System;

impl System {
    /// The system, made ready for an engine before any of its threads start.
    pub(crate) fn prepared() -> &'static System {
        super::free_memory::save_address_space();
        &System
    }
}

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

    /// As many as rayon starts, without making it start them.
    fn cores(&self) -> usize {
        static CORES: LazyLock<usize> = LazyLock::new(|| {
            let chosen = std::env::var("RAYON_NUM_THREADS").ok().and_then(|threads| threads.parse().ok());
            chosen.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZero::get)
        });
        *CORES
    }

    /// Solving is limited by memory bandwidth, so each one past the second counts for less, and those past 16 for
    /// nothing.
    fn speed(&self) -> f64 {
        (self.cores() as f64).min((2.0 * self.cores().min(16) as f64).sqrt())
    }
}

//! How long a game has been played.

use std::time::{Duration, Instant};

use jiff::Timestamp;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    pub(crate) started: Timestamp,
    banked: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    pub(crate) fn start() -> Clock {
        Clock::resume(Timestamp::now(), Duration::ZERO)
    }

    pub(crate) fn resume(started: Timestamp, banked: Duration) -> Clock {
        Clock { started, banked, running_since: Some(Instant::now()) }
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.banked.saturating_add(self.running_since.map_or(Duration::ZERO, |since| since.elapsed()))
    }

    #[inline]
    pub(crate) fn set_running(&mut self, running: bool) {
        if running != self.running_since.is_some() {
            self.banked = self.elapsed();
            self.running_since = running.then(Instant::now);
        }
    }
}

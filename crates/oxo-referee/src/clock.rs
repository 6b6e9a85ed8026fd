//! How long a game has been played.

use std::time::Duration;

use jiff::Timestamp;
use oxo_engine::Host;

/// The host's calendar time.
pub(crate) fn now(host: &dyn Host) -> Timestamp {
    Timestamp::UNIX_EPOCH.checked_add(host.unix_time()).unwrap_or(Timestamp::MAX)
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    host: &'static dyn Host,
    counted: Duration,
    running_since: Option<Duration>,
}

impl Clock {
    /// A clock that shows `counted` and stands still.
    pub(crate) fn showing(counted: Duration, host: &'static dyn Host) -> Clock {
        Clock { host, counted, running_since: None }
    }

    pub(crate) fn elapsed(&self) -> Duration {
        let running = self.running_since.map_or(Duration::ZERO, |since| self.host.uptime().saturating_sub(since));
        self.counted.saturating_add(running)
    }

    #[inline]
    pub(crate) fn set_running(&mut self, running: bool) {
        if running != self.running_since.is_some() {
            self.counted = self.elapsed();
            self.running_since = running.then(|| self.host.uptime());
        }
    }
}

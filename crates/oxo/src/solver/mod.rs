//! The commands that ask the solver.

pub(crate) mod analyze;
pub(crate) mod cache;
mod census;
pub(crate) mod positions;
mod proof;
mod solution;
pub(crate) mod solve;

use std::time::Duration;

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("use a number of seconds, such as 0.5")
}

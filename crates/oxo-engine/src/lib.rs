//! Exact solver, search, opponents and coaching for three in a row with moving stones.

mod job;
mod level;
mod search;
mod value;

pub use job::{Cancelled, Job};
pub use level::{Level, UnknownLevel};
pub use search::Limit;
pub use value::{Value, Verdict};

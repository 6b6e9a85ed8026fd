//! Exact solver, search, opponents and coaching for three in a row with moving stones.

mod job;
mod value;

pub use job::{Cancelled, Job};
pub use value::{Value, Verdict};

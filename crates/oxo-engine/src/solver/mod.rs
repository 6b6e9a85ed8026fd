//! Exact solving.
//!
//! Positions are split into [`tier`]s by the stones on the board. The last is solved first ([`moving`]), then each from
//! the one after it ([`placing`]). Where the [`plan`] finds it cheaper, a [`sweep`] goes through the middle ones.
//! Games in which the stones' order counts have tiers of their own ([`ordered`]), and those that reach few positions
//! have none ([`listed`]).

mod board;
mod census;
mod classes;
mod codes;
mod cost;
#[cfg(feature = "system")]
mod disk_cache;
mod error;
pub(crate) mod file;
mod goal;
mod layout;
mod listed;
mod lookup;
mod meter;
mod moving;
mod ordered;
mod pages;
mod placing;
mod plan;
mod planner;
mod subsets;
mod sweep;
mod swept;
mod table;
#[cfg(test)]
mod tests;
mod tier;
mod tiers;
mod traversal;
mod verify;

pub use census::Census;
pub use cost::Estimate;
#[cfg(feature = "system")]
pub use disk_cache::{CachedTable, DiskCache};
pub use error::SolveError;
#[cfg(fuzzing)]
pub use file::fuzz_table_file;
pub(crate) use listed::PositionList;
pub(crate) use plan::{Method, Plan};
pub(crate) use planner::check_memory;
pub use table::Table;
pub use verify::{Verification, VerifyError};

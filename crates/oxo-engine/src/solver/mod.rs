//! Exact solving.
//!
//! Positions are split into [`tier`]s by the stones on the board. The last is solved first ([`moving`]), then each from
//! the one after it ([`placing`]). Where the [`plan`] finds it cheaper, a [`sweep`] goes through the middle ones.
//! Games in which the stones' order counts have tiers of their own ([`ordered`]).

mod board;
#[cfg(feature = "system")]
mod cache;
mod cellar;
mod census;
mod classes;
mod codes;
mod cost;
mod error;
pub(crate) mod file;
mod goal;
mod layout;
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
mod verify;

#[cfg(feature = "system")]
pub use cache::{CachedTable, DiskCache};
pub(crate) use cellar::Cellar;
pub use census::Census;
pub use cost::Estimate;
pub use error::SolveError;
#[cfg(fuzzing)]
pub use file::fuzz_table_file;
pub(crate) use plan::{Method, Plan};
pub(crate) use planner::check_memory;
pub use table::Table;
pub use verify::{Verification, VerifyError};

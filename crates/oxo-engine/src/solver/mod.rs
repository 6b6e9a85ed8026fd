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
pub(crate) mod file;
mod layout;
mod meter;
mod moving;
mod ordered;
mod pages;
mod placing;
mod plan;
mod room;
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
#[cfg(fuzzing)]
pub use file::fuzz_table_file;
pub(crate) use plan::Plan;
pub(crate) use room::check_room;
pub use table::Table;
pub use verify::{Verification, VerifyError};

use crate::Cancelled;

/// Why some rules were not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The table does not fit in memory. Nothing was allocated.
    #[error("these rules need about {} of memory to solve, and {} MB are available", .estimate.memory_in_words(), .available / 1_000_000)]
    TooBig {
        /// What solving would take.
        estimate: Estimate,
        /// The bytes that this process could still use.
        available: u64,
    },
    /// A forced result is farther than a table can say.
    #[error("a forced result takes over 32,000 plies, which is more than a table can hold")]
    TooLong,
    /// A file is not the whole table of these rules, as this release writes it.
    #[error("the file is damaged, or is not the table of these rules")]
    BadFile,
    /// The table has no distances for the placement phase, and does not keep most of it.
    #[error("these rules are too big for a census: their table does not keep every position")]
    NoCensus,
    /// The job was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

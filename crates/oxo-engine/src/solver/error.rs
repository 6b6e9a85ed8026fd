//! Why some rules were not solved.

use super::cost::Estimate;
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
    /// The table fits in memory, but a census does not.
    #[error("a census of these rules needs about {} of memory, and {} MB are available", .estimate.memory_in_words(), .available / 1_000_000)]
    CensusTooBig {
        /// What the census would take.
        estimate: Estimate,
        /// The bytes that this process could still use.
        available: u64,
    },
    /// The job was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

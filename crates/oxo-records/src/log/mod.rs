//! `oxo.log`: one line for each finished classic game, in our dialect or another program's.
//!
//! [`game_file::read`](crate::game_file::read) reads a log too, and hands out the errors that are listed here.

#[cfg(feature = "system")]
mod append;
mod check;
mod dialect;
mod fault;
mod fields;
mod line;
mod lock_wait;
mod ranking;
mod reader;
mod sequence;
mod summary;
mod unplaced;

pub use line::{Field, SkipReason};
pub use reader::LogError;

// Only oxo's own crates use the rest. It is not part of the stable interface: see docs/stability.md.
#[cfg(feature = "system")]
#[doc(hidden)]
pub use append::{append, check_writable, game_line};
#[doc(hidden)]
pub use check::Checker;
#[doc(hidden)]
pub use dialect::{Dialect, Replay};
#[doc(hidden)]
pub use fault::{Fault, Gap, Illegal};
#[doc(hidden)]
pub use fields::{CentreRule, Side, Starter, cell_number, numbered_cell};
#[doc(hidden)]
pub use line::{Line, LoggedGame, MAX_LINE_BYTES, Skipped};
#[doc(hidden)]
pub use ranking::Ranking;
#[doc(hidden)]
pub use reader::Log;
#[doc(hidden)]
pub use summary::Summary;

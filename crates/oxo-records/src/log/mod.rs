//! `oxo.log`: one line for each finished classic game, in our dialect or another program's.
//!
//! ```
//! use oxo_records::log::{Line, Log};
//! let text = "77|09-04-26|1|2|1|12|5|1.0.1:2.0.4:1.0.2:2.0.5:1.0.3\n";
//! let (ranking, mut log) = Log::ranked(text.as_bytes())?;
//! while let Some(line) = log.next_line()? {
//!     let Line::Game(logged) = line else { continue };
//!     let replay = ranking.replay(&logged).unwrap();
//!     assert_eq!((logged.line, replay.game.moves().len()), (1, 5));
//! }
//! # Ok::<(), oxo_records::log::LogError>(())
//! ```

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

#[cfg(feature = "system")]
pub use append::{append, check_writable, game_line};
pub use check::Checker;
pub use dialect::{Dialect, Replay};
pub use fault::{Fault, Gap, Illegal};
pub use fields::{CentreRule, Side, Starter, cell_number, numbered_cell};
pub use line::{Field, Line, LoggedGame, MAX_LINE_BYTES, SkipReason, Skipped};
pub use ranking::Ranking;
pub use reader::{Log, LogError};
pub use summary::Summary;

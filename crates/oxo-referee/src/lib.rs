//! One game in progress, for every driver: seats, selection, undo, clock, score, saving and the computer's turn.
//!
//! ```
//! use oxo_engine::{Engine, Job, Level};
//! use oxo_referee::{Referee, Seat};
//! use oxo_rules::{ByPlayer, Rules};
//!
//! let seats = ByPlayer { x: Seat::human(""), o: Seat::computer(Level::Perfect) };
//! let mut referee = Referee::new(Rules::default(), seats);
//! referee.enter("b2")?;
//! referee.play_computer(&Engine::new(), &Job::new())?;
//! assert_eq!(referee.game().moves().len(), 2);
//! referee.undo();
//! assert!(referee.game().moves().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clock;
mod computer;
mod puzzle;
mod referee;
mod saving;
mod score;
mod seat;
mod selection;

pub use computer::{ComputerTurn, Reply};
pub use puzzle::{Attempt, PuzzleRun};
pub use referee::Referee;
pub use saving::Saving;
pub use score::Score;
pub use seat::{Seat, Who};
pub use selection::{Refusal, Step};

/// Compiles and runs the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;

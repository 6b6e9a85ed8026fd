//! A game or a run of puzzles in progress, for every driver: seats, selection, undo, offers, clock, score, saving,
//! hints and the computer's turn.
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

#[cfg(feature = "system")]
mod background;
mod clock;
mod computer;
#[cfg(feature = "system")]
mod live;
mod offer;
mod puzzle;
mod referee;
mod retry;
mod saving;
mod score;
mod seat;
mod selection;
mod standing;
mod transcript;

#[cfg(feature = "system")]
pub use background::Background;
pub use computer::{ComputerMove, ComputerTurn, PAUSE, Reply};
#[cfg(feature = "system")]
pub use live::{Activity, LiveGame};
pub use offer::{Fate, Offer, Proposal};
pub use puzzle::{Attempt, Course, PuzzleRun};
pub use referee::Referee;
pub use retry::retry_from;
pub use saving::Saving;
pub use score::Score;
pub use seat::{Seat, Who};
pub use selection::{Refusal, Step};
pub use standing::Standing;
pub use transcript::{Transcript, TranscriptError, read_move};

/// Compiles and runs the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;

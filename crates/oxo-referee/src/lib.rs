//! A game, a match, a drill or a session of puzzles in progress, for every driver: seats, selection, undo, offers, clock,
//! score, saving, hints and the computer's turn.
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
mod drill;
mod link;
#[cfg(feature = "system")]
mod live;
mod match_play;
mod offer;
mod puzzle;
mod referee;
mod retry;
mod saving;
mod score;
mod seat;
mod selection;
mod series_state;
mod settings;
mod transcript;

pub use computer::{ComputerMove, ComputerTurn};
#[cfg(feature = "system")]
pub use live::{Activity, LiveGame, Question};
pub use offer::{Fate, Offer, Proposal};
pub use referee::Referee;
pub use saving::Saving;
pub use score::Score;
pub use seat::{Seat, Who};
pub use selection::{Refusal, Step};

// The rest is for oxo's own drivers, and may change in any release.
#[cfg(feature = "system")]
#[doc(hidden)]
pub use background::Background;
#[doc(hidden)]
pub use {
    computer::PAUSE,
    drill::{Drill, DrillFeedback, side_to_learn},
    link::{LinkRelation, shared_moves},
    match_play::{EntrantResult, Match, MatchResult, UNATTENDED_PLIES},
    puzzle::{Attempt, PuzzleKind, PuzzleProgress, PuzzleSchedule, PuzzleSession},
    retry::retry_from,
    series_state::SeriesState,
    transcript::{Transcript, TranscriptError, read_move},
};

/// Compiles and runs the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;

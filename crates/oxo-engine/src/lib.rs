//! Exact solver, search, opponents and coaching for three in a row with moving stones.
//!
//! An [`Engine`] answers from a solved [`Table`] where it has one or can build one in a second, and by search
//! elsewhere.
//!
//! ```
//! use oxo_engine::{Engine, Job, Value, Verdict};
//! use oxo_rules::{Game, Preset};
//!
//! let game = Game::new(Preset::Achi.rules());
//! let analysis = Engine::new().analyze(&game, &Job::new())?;
//! assert_eq!(analysis.verdict, Some(Verdict { value: Value::Win, plies: Some(11) }));
//! # Ok::<(), oxo_engine::Cancelled>(())
//! ```

mod analysis;
mod budget;
mod coach;
mod cpu;
mod dataset;
mod engine;
mod error_model;
mod host;
mod job;
mod level;
mod opponent;
mod perfect;
mod prover;
mod sample;
mod search;
mod solver;
mod splitmix;
mod table_cache;
mod threats;
mod value;
mod values;
mod word;

pub use analysis::{Analysis, RatedMove};
pub use budget::Limit;
pub use coach::{GoodMoves, Habit, Hint, Idea, Mark, Motif, Pattern, Reason, Refutation, Remark, Review, ReviewedMove};
pub use engine::Engine;
pub use host::Host;
pub use job::{Cancelled, Job};
pub use level::{Level, UnknownLevel};
pub use opponent::Choice;
pub use prover::{Argument, Guarantee, Proof, ProofError};
pub use solver::{Census, Estimate, SolveError, Table};
pub use value::{Bounds, Value, Verdict};

// Only oxo's own crates use the rest. It is not part of the stable interface: see docs/stability.md.
#[doc(hidden)]
pub use coach::{Advice, Card, Effect, Flaw, Strategy, StrategyError, StrategyKind, check_strategy};
#[doc(hidden)]
pub use coach::{Puzzle, PuzzleError, PuzzleFeedback, PuzzleRequest, PuzzleSource, Task, is_small};
#[doc(hidden)]
pub use dataset::{Encoding, Labels, Positions};
#[doc(hidden)]
pub use engine::Readiness;
#[cfg(feature = "system")]
#[doc(hidden)]
pub use host::System;
#[cfg(any(test, feature = "training"))]
#[doc(hidden)]
pub use search::training::train_weights;
#[cfg(fuzzing)]
#[doc(hidden)]
pub use solver::fuzz_table_file;
#[cfg(feature = "system")]
#[doc(hidden)]
pub use solver::{CachedTable, DiskCache};
#[doc(hidden)]
pub use solver::{Verification, VerifyError};

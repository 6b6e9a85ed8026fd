//! Helping a player to get better.

mod good_moves;
mod habit;
mod hint;
mod idea;
mod puzzle;
mod refutation;
mod review;
mod strategy;

pub use good_moves::{GoodMoves, Pattern};
pub use habit::Habit;
pub use hint::{Hint, Reason};
pub use idea::{Idea, Motif};
pub use puzzle::{Puzzle, PuzzleError, PuzzleFeedback, PuzzleRequest, PuzzleSource, Task, is_small};
pub use refutation::Refutation;
pub use review::{Mark, Remark, Review, ReviewedMove};
pub(crate) use strategy::StrategyCache;
pub use strategy::{Advice, Card, Effect, Flaw, Strategy, StrategyError, StrategyKind, check_strategy};

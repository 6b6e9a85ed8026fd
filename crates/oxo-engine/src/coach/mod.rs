//! Helping a player to get better.

mod hint;
mod idea;
mod puzzle;
mod refutation;
mod review;

pub use hint::{Hint, Reason};
pub use idea::{Idea, Motif};
pub use puzzle::{Puzzle, PuzzleError, PuzzleFeedback, PuzzleRequest, Task};
pub use refutation::Refutation;
pub use review::{Mark, Remark, Review, ReviewedMove};

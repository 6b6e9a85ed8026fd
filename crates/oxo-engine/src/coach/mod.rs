//! Helping a player to get better.

mod hint;
mod puzzle;
mod puzzle_form;
mod review;

pub use hint::{Hint, Reason};
pub use puzzle::{Puzzle, PuzzleError, Task};
pub use review::{Mark, Review, ReviewedMove};

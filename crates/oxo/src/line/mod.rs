//! Line mode: whole lines of plain text in and out, for screen readers, pipes and simple terminals.

mod board;
mod coaching;
mod command;
mod console;
mod game;
mod puzzles;
mod saving;

pub(crate) use coaching::{print_review, print_strategy};
pub(crate) use game::play;
pub(crate) use puzzles::{next_puzzle, puzzles};
pub(crate) use saving::warn_not_saved;

//! Line mode and the commands for scripts.

mod boards;
mod coaching;
mod contest;
mod play;
mod solver;

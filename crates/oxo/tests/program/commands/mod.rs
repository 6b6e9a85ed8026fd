//! Line mode and the commands for scripts.

mod boards;
mod coaching;
mod match_play;
mod play;
mod solver;

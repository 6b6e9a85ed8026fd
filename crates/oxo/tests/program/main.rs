//! The real program, run as its users run it. `harness` says how to test another build of it.

mod classic;
mod commands;
mod harness;
mod saved_games;
#[cfg(unix)]
mod unix;

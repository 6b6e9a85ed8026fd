//! The commands that ask the solver.

pub(crate) mod analyze;
pub(crate) mod cache;
mod census;
mod proof;
pub(crate) mod solve;

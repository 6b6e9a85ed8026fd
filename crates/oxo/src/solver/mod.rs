//! The commands that ask the solver.

pub(crate) mod analyze;
pub(crate) mod cache;
pub(crate) mod solve;

//! The screens, one a module.

pub(crate) mod drill;
pub(crate) mod games;
pub(crate) mod help;
pub(crate) mod learn;
pub(crate) mod line;
pub(crate) mod play;
pub(crate) mod puzzles;
pub(crate) mod review;
pub(crate) mod solve;
pub(crate) mod start;
pub(crate) mod statistics;

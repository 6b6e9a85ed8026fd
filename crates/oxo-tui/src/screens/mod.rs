//! The screens, one a module.

mod games;
mod help;
mod line;
mod play;
mod puzzles;
mod review;
mod solve;
mod start;
mod statistics;

pub(crate) use games::Games;
pub(crate) use help::Help;
pub(crate) use line::LineOfPlay;
pub(crate) use play::Play;
pub(crate) use puzzles::Puzzles;
pub(crate) use review::Review;
#[cfg(test)]
pub(crate) use solve::Solve;
pub(crate) use solve::SolvePrompt;
pub(crate) use start::Start;
pub(crate) use statistics::Statistics;

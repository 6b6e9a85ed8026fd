//! Saved games.

mod commands;
mod saving;
pub(crate) mod survival;

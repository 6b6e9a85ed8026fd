#![doc = include_str!("../README.md")]

mod ages;
mod board;
mod cell;
mod cell_set;
mod checks;
mod game;
mod geometry;
mod lines;
mod moves;
mod notation;
mod option_table;
mod option_values;
mod options;
mod outcome;
mod perft;
mod player;
mod position;
mod preset;
mod rules;
#[cfg(feature = "serde")]
mod serialize;
mod setup;
mod symmetry;
mod text;

pub use ages::MAX_ORDERED_STONES;
pub use board::{Board, BoardError, BoardFault};
pub use cell::{Cell, MAX_SIDE, MIN_SIDE};
pub use cell_set::{CellSet, Cells};
pub use checks::RulesError;
pub use game::Game;
pub use moves::{IllegalMove, LegalMoves, Move};
pub use notation::NotationError;
pub use option_values::{Centre, Movement, OptionError, Size};
pub use options::Options;
pub use outcome::Outcome;
pub use player::{ByPlayer, Player};
pub use position::{Phase, Position};
pub use preset::Preset;
pub use rules::Rules;
pub use setup::PositionError;

// Only oxo's own crates use the rest. It is not part of the stable interface: see docs/stability.md.
#[doc(hidden)]
pub use notation::Entry;
#[doc(hidden)]
pub use option_table::{OptionKind, RuleOption};
#[doc(hidden)]
pub use perft::{MAX_PERFT_DEPTH, perft};
#[doc(hidden)]
pub use preset::PresetGroup;
#[doc(hidden)]
pub use setup::Setup;
#[doc(hidden)]
pub use symmetry::Symmetry;
#[doc(hidden)]
pub use text::{decode, excerpt};

//! The oxo program's messages in English, Spanish and Catalan. Internal to oxo: its API is not stable.
//!
//! ```
//! use oxo_text::{Language, Text, t};
//! assert_eq!(t!(Text::new(Language::Spanish), "plies", count = 1), "1 jugada");
//! ```

mod bar;
mod boards;
mod coaching;
mod diagram;
mod errors;
mod game;
mod games;
mod help;
mod hints;
mod language;
mod learning;
mod locale;
mod log;
mod notation;
mod numbers;
mod offers;
mod order;
mod plain_board;
mod printable;
mod refused_rules;
mod solving;
mod surprise;
mod text;

pub use bar::{SHADES, bar};
pub use diagram::{DiagramLayout, STONE_COLORS};
pub use fluent_bundle::FluentValue;
pub use help::Help;
pub use language::Language;
pub use notation::{annotation, listed, signed, spaced};
pub use numbers::{clock, seconds};
pub use order::stone_number;
pub use plain_board::{labelled_board, plain_board};
pub use printable::{printable, printable_path};
pub use text::{Describe, Text};

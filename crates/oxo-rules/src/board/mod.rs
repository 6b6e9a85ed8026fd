//! Boards as data: points, tracks, lines, closed points and a start position.
//!
//! A board is written as a TOML [`file`] or, in flags and saved games, as one [`word`] with no spaces. Both are read
//! into a [`draft`], whose checks make a [`Layout`], and the [`registry`] keeps each layout once so that a [`Board`] is
//! four bytes.

mod draft;
mod drawing;
mod entry;
mod error;
mod export;
pub(crate) mod file;
mod frame;
mod layout;
mod registry;
mod word;

use std::fmt;
use std::num::NonZeroU32;

pub use error::{BoardError, BoardFault};
pub(crate) use layout::Layout;

/// A board that is more than a plain grid. It prints as one word that holds all of it, and reads that back.
/// [`Options::from_board_file`](crate::Options::from_board_file) makes one from a file.
///
/// ```
/// let board = oxo_rules::Preset::Rota.rules().board().unwrap();
/// assert_eq!((board.name(), board.is_drawn()), ("Rota", true));
/// assert_eq!(board.to_string().parse(), Ok(board));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
// Unaligned, which keeps a position within 64 bytes.
#[repr(C, packed)]
pub struct Board(NonZeroU32);

impl Board {
    /// The most bytes that a board file may have.
    pub const MAX_FILE_BYTES: usize = 64 * 1024;

    /// What its file calls it, which may be nothing. This is its author's text.
    pub fn name(self) -> &'static str {
        &self.layout().name
    }

    /// Whether it is points and tracks. Otherwise it is a grid with additions.
    #[inline]
    pub fn is_drawn(self) -> bool {
        self.layout().drawn
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

//! Games as text that people can read and edit, for export and import.
//!
//! ```
//! use oxo_records::game_file;
//! let text = "[game]\nrules: achi\ndate: 2026-03-05\nmoves: b2 a1\n";
//! let mut games = Vec::new();
//! game_file::read(text.as_bytes(), |game| games.push(game.unwrap()))?;
//! assert_eq!(games[0].game.moves().len(), 2);
//! # Ok::<(), game_file::FileError>(())
//! ```

mod date;
mod draft;
mod error;
mod moves;
mod read;
mod write;

pub use error::{BadGame, FileError, Problem};
pub use read::read;
pub use write::{write_game, write_header};

/// The version of the format that is written, and the newest that is read.
pub const VERSION: u32 = 3;
/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 256 << 20;
/// The most games, good or bad, in a file that is read.
pub const MAX_GAMES: usize = 1_000_000;
/// The most moves in a game that is read.
pub const MAX_MOVES: usize = 1_000_000;

const HEADER: &str = "oxo games";
const GAME: &str = "[game]";
const UNFINISHED: &str = "unfinished";

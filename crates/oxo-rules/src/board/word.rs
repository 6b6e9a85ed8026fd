//! A board as one word, in which form it travels with the rules.
//!
//! ```text
//! name:My%20board/points:a1b1c1a2b2c2/tracks:a1b1c1,a2b2c2/lines:a1b1c1/places:a1@0.5:0
//! ```
//!
//! The keys are a file's. Saved games hold these words, so what is printed must always be read.

use std::fmt;
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::draft::{Draft, PLACE_SHAPE};
use super::entry::SourceText;
use super::{Board, BoardError, BoardFault};
use crate::Cell;
use crate::text::excerpt;

impl Board {
    /// Whether `text` starts as a printed board does, for drivers that take either one or the name of a file.
    #[doc(hidden)]
    pub fn looks_like_word(text: &str) -> bool {
        ["name:", "size:", "points:"].iter().any(|key| text.starts_with(key))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layout = self.layout();
        let joined = |entry: &Vec<Cell>| entry.iter().map(Cell::to_string).collect::<String>();
        let lists =
            layout.lists().map(|(key, entries)| (key, entries.iter().map(joined).collect::<Vec<_>>().join(",")));
        let places: Vec<_> = layout.written_places().map(|(cell, [x, y])| format!("{cell}@{x}:{y}")).collect();
        let name = ("name", utf8_percent_encode(&layout.name, NON_ALPHANUMERIC).to_string());
        let size = ("size", if layout.drawn { String::new() } else { layout.size.to_string() });
        let fields = [name, size].into_iter().chain(lists).chain([("places", places.join(","))]);
        let given = fields.filter(|(_, value)| !value.is_empty()).map(|(key, value)| format!("{key}:{value}"));
        f.write_str(&given.collect::<Vec<_>>().join("/"))
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(word: &str) -> Result<Board, BoardError> {
        if word.len() > Board::MAX_FILE_BYTES {
            return Err(BoardFault::TooLong { most: Board::MAX_FILE_BYTES }.at(None));
        }
        let entry = |text: &str| SourceText { line: None, text: text.to_owned() };
        let place = |text: &str| {
            let (cell, (x, y)) = text.split_once('@').and_then(|(cell, at)| Some((cell, at.split_once(':')?)))?;
            Some((entry(cell), [x.parse().ok()?, y.parse().ok()?]))
        };
        let mut draft = Draft::default();
        for field in word.trim().split('/') {
            let (key, value) = field.split_once(':').unwrap_or((field, ""));
            match key.to_ascii_lowercase().as_str() {
                "name" => draft.name = entry(&percent_decode_str(value).decode_utf8_lossy()),
                "size" => draft.size = Some(entry(value)),
                "places" => {
                    draft.places = value.split(',').map(place).collect::<Option<_>>().ok_or(PLACE_SHAPE.at(None))?
                }
                key => {
                    let (_, list) = draft.list(key).ok_or_else(|| BoardFault::UnknownKey(excerpt(key)).at(None))?;
                    list.extend(value.split(',').map(entry));
                }
            }
        }
        draft.finish()
    }
}

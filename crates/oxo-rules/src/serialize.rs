//! Serde support: notation as strings, and rules as an object with one field an option.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Cell, CellSet, Centre, Move, Movement, Options, Player, Position, Preset, Rules, Size};

macro_rules! serialize_as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}
serialize_as_text!(Board, Cell, Centre, Move, Movement, Player, Position, Preset, Size);

macro_rules! deserialize_from_text {
    ($($type:ty),*) => {$(
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}
deserialize_from_text!(Board, Cell, Centre, Move, Movement, Preset, Size);

impl<'de> Deserialize<'de> for Player {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Player, D::Error> {
        Player::from_letter(char::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("a player is X or O"))
    }
}

impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Readers count on these four for every board. `oldest` is there only when it is on.
        let (size, line) = (Some(self.size()), Some(self.line()));
        let (diagonals, squares) = (Some(self.diagonals()), Some(self.squares()));
        Options { size, line, diagonals, squares, oldest: self.oldest().then_some(true), ..self.options() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        let mut options = Options::deserialize(deserializer)?;
        if let Some(layout) = options.board.map(Board::layout) {
            options.size.take_if(|size| *size == layout.size);
            options
                .line
                .take_if(|line| layout.drawn && layout.lines.iter().map(|line| line.len()).min() == Some(*line));
        }
        options.build().map_err(D::Error::custom)
    }
}

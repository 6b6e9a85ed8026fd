//! The keys of a storage in memory.
//!
//! | Key | Value |
//! | --- | --- |
//! | `version`, `last-game`, `recency` | A number |
//! | `game/ID`, `room/ID` | JSON |
//! | `moves/ID/PART`, `setting/KEY` | Text |

use super::values::GameId;

pub(super) const GAMES: &str = "game/";
pub(super) const ROOMS: &str = "room/";
const ID_DIGITS: usize = 19;

/// Numbers are padded, so that keys sort as they do.
pub(super) fn game_key(id: GameId) -> String {
    format!("{GAMES}{:0ID_DIGITS$}", id.0)
}

/// The id that ends a game's key, if it is written as [`game_key`] writes it.
pub(super) fn id_of(digits: &str) -> Option<GameId> {
    digits.parse().ok().filter(|_| digits.len() == ID_DIGITS && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

pub(super) fn parts_prefix(id: GameId) -> String {
    format!("moves/{:0ID_DIGITS$}/", id.0)
}

pub(super) fn part_key(id: GameId, part: usize) -> String {
    format!("{}{part:09}", parts_prefix(id))
}

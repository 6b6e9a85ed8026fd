//! What tells one game from every other, wherever it is copied.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const DIGITS: usize = 16;

/// A game's identity: 64 random bits, written as 16 hexadecimal digits. Unlike a [`GameId`](crate::GameId), it is the
/// same in every store, file and link. Copies of a game that have gone different ways still share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameUid(u64);

/// A text that is not a [`GameUid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game's identity is {DIGITS} hexadecimal digits")]
pub struct BadUid;

impl From<u64> for GameUid {
    fn from(bits: u64) -> GameUid {
        GameUid(bits)
    }
}

impl fmt::Display for GameUid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:0DIGITS$x}", self.0)
    }
}

impl FromStr for GameUid {
    type Err = BadUid;

    fn from_str(text: &str) -> Result<GameUid, BadUid> {
        let is_whole = text.len() == DIGITS && text.bytes().all(|digit| digit.is_ascii_hexdigit());
        u64::from_str_radix(text, 16).ok().filter(|_| is_whole).map(GameUid).ok_or(BadUid)
    }
}

impl From<GameUid> for String {
    fn from(uid: GameUid) -> String {
        uid.to_string()
    }
}

impl TryFrom<String> for GameUid {
    type Error = BadUid;

    fn try_from(text: String) -> Result<GameUid, BadUid> {
        text.parse()
    }
}

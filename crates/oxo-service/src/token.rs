//! The secrets that hold seats.

use oxo_engine::Host;
use serde::{Deserialize, Serialize};

const DIGITS: usize = 32;

/// 128 random bits, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(String);

impl Token {
    /// A secret that nobody can guess.
    pub fn new(host: &dyn Host) -> Token {
        Token(format!("{:016x}{:016x}", host.random(), host.random()))
    }

    /// A secret made elsewhere, if it has the length and the digits of one.
    pub fn read(text: &str) -> Option<Token> {
        (text.len() == DIGITS && text.bytes().all(|digit| digit.is_ascii_hexdigit())).then(|| Token(text.to_owned()))
    }

    /// Its digits.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it is `offered`. This takes the same time wherever the first wrong digit is.
    pub fn is(&self, offered: &str) -> bool {
        constant_time_eq::constant_time_eq(self.0.as_bytes(), offered.as_bytes())
    }
}

//! The computer's levels, and their names.

use std::fmt;
use std::str::FromStr;

/// How well the computer plays. Stronger levels are greater.
///
/// ```
/// use oxo_engine::Level;
/// assert!("hard".parse::<Level>().unwrap() > Level::Easy);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Any legal move, each as likely as the next.
    Random,
    /// Takes a win in one, and often misses the opponent's.
    Easy,
    /// Blocks a win in one, and often misses a double threat.
    Medium,
    /// Seldom misses a double threat, and now and then a deeper trap.
    Hard,
    /// Never errs where the game can be solved, and searches as well as it can elsewhere.
    Perfect,
}

/// A name that is not a [`Level`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown level {name:?}; use random, easy, medium, hard or perfect")]
#[non_exhaustive]
pub struct UnknownLevel {
    /// The name that was refused.
    pub name: String,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Level] = &[Level::Random, Level::Easy, Level::Medium, Level::Hard, Level::Perfect];

    /// Its name as a flag's value.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Random => "random",
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Perfect => "perfect",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Level, UnknownLevel> {
        let level = Level::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(name.trim()));
        level.copied().ok_or_else(|| UnknownLevel { name: name.to_owned() })
    }
}

#[test]
fn names_read_back() {
    for &level in Level::ALL {
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
        assert_eq!(serde_json::to_value(level).unwrap(), level.name());
    }
    assert_eq!("expert".parse::<Level>().unwrap_err().name, "expert");
}

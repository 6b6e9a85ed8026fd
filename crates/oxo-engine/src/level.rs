//! The computer's levels, and how the fallible ones choose a move.

use std::fmt;
use std::str::FromStr;

use oxo_rules::{Game, Move};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::search::{self, Goal, Limit, Sight};
use crate::{Cancelled, Job};

/// How well the computer plays. Stronger levels are greater.
///
/// ```
/// use oxo_engine::Level;
/// assert!("hard".parse::<Level>().unwrap() > Level::Easy);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Any legal move, each as likely as the next.
    Random,
    /// Takes a win in one, and often misses the opponent's.
    Easy,
    /// Blocks a win in one, and often misses a double threat.
    Medium,
    /// Sees double threats coming, and now and then misses a deeper trap.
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
    pub const ALL: &[Level] =
        &[Level::Random, Level::Easy, Level::Medium, Level::Hard, Level::Perfect];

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

/// The move that `level` plays without a table, unless the game is over.
///
/// Each move draws how far ahead the level looks, so its mistakes are oversights, and the deepest come first.
pub(crate) fn choose_fallibly(
    game: &Game,
    level: Level,
    limit: Limit,
    seed: u64,
    job: &Job,
) -> Result<Option<Move>, Cancelled> {
    job.check()?;
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let (horizons, whim, nodes): (&[u32], _, _) = match level {
        Level::Random => {
            let count = game.legal_moves().count().max(1);
            return Ok(game.legal_moves().nth(random.random_range(0..count)));
        }
        Level::Easy => (&[1, 1, 2], 300, 5_000),
        Level::Medium => (&[2, 3, 4, 4], 60, 20_000),
        Level::Hard => (&[5, 6, 8, 8, 10, 10], 12, 60_000),
        Level::Perfect => return Ok(search::search(game, Goal::BestMove, limit, seed, job)?.best),
    };
    let horizon = horizons[random.random_range(0..horizons.len())];
    search::choose(game, Sight { horizon, whim, nodes }, limit, random.random(), job)
}

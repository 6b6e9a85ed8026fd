//! The computer's levels, and how the fallible ones choose a move.

use std::fmt;
use std::str::FromStr;

use oxo_rules::{Game, Move};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::habit::Habit;
use crate::search::{self, Allowance, Goal, Sight};
use crate::{Cancelled, Job};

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

    /// How a fallible level plays a small game, where it reads the table no farther than it sees.
    ///
    /// Such games have only short traps, so each level must sometimes miss one for the next to beat it.
    pub(crate) const fn habit(self) -> Option<Habit> {
        match self {
            Level::Easy => Some(Habit { horizons: &[1, 1, 2], taste: 1 }),
            Level::Medium => Some(Habit { horizons: &[2, 2, 3, 4], taste: 2 }),
            Level::Hard => Some(Habit { horizons: &[3, 5, 6, 8, 10, 12, 14], taste: 3 }),
            Level::Random | Level::Perfect => None,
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
    limit: Allowance,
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
        Level::Medium => (&[2, 2, 3, 4], 90, 20_000),
        Level::Hard => (&[5, 6, 8, 8, 10, 10], 12, 60_000),
        Level::Perfect => return Ok(search::search(game, Goal::BestMove, limit, seed, job)?.best),
    };
    let horizon = horizons[random.random_range(0..horizons.len())];
    search::choose(game, Sight { horizon, whim, nodes }, limit, random.random(), job)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use oxo_rules::{ByPlayer, Player, Rules};

    use super::*;

    const QUICK: Allowance = Allowance::Nodes(10_000);

    fn choice(game: &Game, level: Level, seed: u64) -> Option<Move> {
        choose_fallibly(game, level, QUICK, seed, &Job::new()).unwrap()
    }

    fn at(position: &str) -> Game {
        Game::from_position(Rules::default().parse_position(position).unwrap())
    }

    /// The wins of each level, over games with alternating colours.
    fn wins(rules: &str, levels: [Level; 2], games: u64) -> [u64; 2] {
        let mut wins = [0; 2];
        for round in 0..games {
            let seats = ByPlayer::from_fn(|player| (player as usize + round as usize) % 2);
            let mut game = Game::new(rules.parse().unwrap());
            while game.outcome().is_none() && game.moves().len() < 150 {
                let level = levels[seats[game.position().turn()]];
                let mv = choice(&game, level, round * 1000 + game.moves().len() as u64);
                game.play(mv.unwrap()).unwrap();
            }
            if let Some(winner) = game.outcome().and_then(|outcome| outcome.winner()) {
                wins[seats[winner]] += 1;
            }
        }
        wins
    }

    #[test]
    fn each_level_beats_the_one_below() {
        for (rules, games) in [("--misere", 40), ("--size 9", 8), ("--size 6 --line 3 --misere", 10)] {
            for pair in Level::ALL[..4].windows(2) {
                let [weaker, stronger] = wins(rules, [pair[0], pair[1]], games);
                assert!(stronger > 2 * weaker, "{rules}: {pair:?} won {weaker} and {stronger}");
            }
        }
    }

    #[test]
    fn random_is_uniform() {
        let game = at("XO./.X./... O");
        let mut counts = HashMap::new();
        (0..6000).for_each(|seed| *counts.entry(choice(&game, Level::Random, seed)).or_insert(0) += 1);
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    }

    #[test]
    fn easy_always_takes_a_win_and_only_sometimes_blocks() {
        let times = |position, level, mv: &str| {
            (0..200).filter(|&seed| choice(&at(position), level, seed) == mv.parse().ok()).count()
        };
        assert_eq!(times("XX./OO./... X", Level::Easy, "c1"), 200);
        assert!((80..170).contains(&times("XX./.O./... O", Level::Easy, "c1")));
        assert_eq!(times("XX./.O./... O", Level::Medium, "c1"), 200);
    }

    #[test]
    fn no_level_moves_in_a_finished_or_cancelled_game() {
        let (mut resigned, job) = (Game::new(Rules::default()), Job::new());
        resigned.resign(Player::X).unwrap();
        job.cancel();
        for &level in Level::ALL {
            assert_eq!(choice(&resigned, level, 0), None);
            assert_eq!(choose_fallibly(&at(".../.../... X"), level, QUICK, 0, &job), Err(Cancelled));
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
}

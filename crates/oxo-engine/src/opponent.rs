//! The computer as an opponent: which move each level plays, and how much of the game's result it can see.

use oxo_rules::{Game, Move, Player};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::error_model::{ErrorModel, MovePrior, best_within};
use crate::prover::search_and_prove;
use crate::search::{self, Goal, Lookahead};
use crate::values::Values;
use crate::{Cancelled, Engine, Job, Level, Value, Verdict, perfect};

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub mv: Move,
    /// Whether `perfect` had no table, and so may have erred. False for the other levels.
    pub by_search: bool,
}

/// How one of the fallible levels plays.
#[derive(Clone, Copy)]
struct Skill {
    errors: ErrorModel,
    /// Where it has to search: [`Lookahead::randomness`] and [`Lookahead::nodes`].
    randomness: i32,
    nodes: u64,
}

impl Skill {
    /// Small games have only short traps, so even `hard` must sometimes miss one for `perfect` to beat it.
    fn of(level: Level) -> Option<Skill> {
        let (horizons, centre_bias, randomness, nodes): (&[u32], _, _, _) = match level {
            Level::Easy => (&[1, 1, 2], 1, 300, 5_000),
            Level::Medium => (&[2, 2, 3, 4], 2, 90, 20_000),
            Level::Hard => (&[3, 5, 6, 8, 10, 12, 14], 3, 12, 60_000),
            Level::Random | Level::Perfect => return None,
        };
        Some(Skill { errors: ErrorModel { horizons, centre_bias }, randomness, nodes })
    }
}

impl Engine {
    /// The move that `level` plays, or `None` once the game is over. `seed` breaks ties and decides its mistakes.
    pub fn choose(&self, game: &Game, level: Level, seed: u64, job: &Job) -> Result<Option<Choice>, Cancelled> {
        if game.outcome().is_some() {
            return Ok(None);
        }
        job.check()?;
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let (mv, by_search) = match Skill::of(level) {
            Some(skill) => (self.choose_fallibly(game, skill, random, job)?, false),
            None if level == Level::Random => {
                (game.legal_moves().nth(random.random_range(0..game.legal_moves().count())), false)
            }
            None => match self.solved_moves(game, job)? {
                Some((table, moves)) => (perfect::choose(&table, game, moves, seed, job)?, false),
                None => (search_and_prove(game, Goal::BestMove, self.clocked_limit(), seed, job)?.best, true),
            },
        };
        let mv = (level == Level::Perfect).then(|| perfect::last_block(game, seed)).flatten().or(mv);
        Ok(mv.map(|mv| Choice { mv, by_search }))
    }

    /// Draws a horizon, and plays one of the moves that look best within it. A table that answers at once says which
    /// those are; with none, a search to that horizon does.
    fn choose_fallibly(
        &self,
        game: &Game,
        Skill { errors, randomness, nodes }: Skill,
        random: &mut impl Rng,
        job: &Job,
    ) -> Result<Option<Move>, Cancelled> {
        let (position, horizon) = (game.position(), errors.horizons[random.random_range(0..errors.horizons.len())]);
        let Some(table) = self.tables.quick_dense_table(&position, self.max_wait, job)? else {
            return search::choose(
                game,
                Lookahead { horizon, randomness, nodes },
                self.clocked_limit(),
                random.random(),
                job,
            );
        };
        let rated = Values::new(&table, game, job).moves(&position)?.into_iter().flatten();
        let rated: Vec<_> = rated.map(|(mv, verdict)| (mv, verdict.unwrap_or(Verdict::DRAW))).collect();
        let weights = errors.weights(&position, &rated, &MovePrior::new(&position));
        let best: Vec<_> = best_within(horizon, &rated).collect();
        Ok(best.choose_weighted(random, |&index| weights[index]).ok().map(|&index| rated[index].0))
    }

    /// Who can force a win within the farthest that `level` looks. The computer's draw offers depend on it.
    #[doc(hidden)]
    pub fn foreseen_winner(&self, game: &Game, level: Level, job: &Job) -> Result<Option<Player>, Cancelled> {
        if level == Level::Random {
            return Ok(None);
        }
        let farthest = Skill::of(level).and_then(|skill| skill.errors.horizons.last().copied()).unwrap_or(u32::MAX);
        let seen = self.evaluate(game, job)?.verdict.filter(|verdict| verdict.plies.unwrap_or(u32::MAX) <= farthest);
        let mover = game.position().turn();
        Ok(seen.and_then(|verdict| match verdict.value {
            Value::Win => Some(mover),
            Value::Loss => Some(!mover),
            Value::Draw => None,
        }))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use oxo_rules::{ByPlayer, Rules};

    use super::*;

    /// An engine that waits for no table, so that every level searches.
    fn searching() -> Engine {
        let mut engine = Engine::new().with_limit(crate::Limit::Nodes(10_000));
        engine.max_wait = std::time::Duration::ZERO;
        engine
    }

    fn choice(game: &Game, level: Level, seed: u64) -> Option<Move> {
        searching().choose(game, level, seed, &Job::new()).unwrap().map(|choice| choice.mv)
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
    fn without_a_table_each_level_beats_the_one_below() {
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
            assert_eq!(searching().choose(&at(".../.../... X"), level, 0, &job), Err(Cancelled));
        }
    }

    #[test]
    fn a_fallible_level_reads_a_table_that_is_at_hand_and_does_not_search() {
        let game =
            Game::from_position("--size 4".parse::<Rules>().unwrap().parse_position("XO../.X../..O./.... X").unwrap());
        let choices = |nodes| {
            let engine = Engine::new().with_limit(crate::Limit::Nodes(nodes));
            let choices: Vec<_> = (0..20).map(|seed| engine.choose(&game, Level::Hard, seed, &Job::new())).collect();
            assert_eq!(engine.readiness(game.rules()), crate::Readiness::Ready);
            choices
        };
        assert_eq!(choices(0), choices(1_000_000));
    }
}

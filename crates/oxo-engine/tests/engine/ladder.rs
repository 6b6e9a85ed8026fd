//! The levels against each other. `benches/ladder.rs` plays every preset, and many more games.

use oxo_engine::{Engine, Job, Level};
use oxo_rules::Game;

use crate::rules;

const GAMES: u64 = 120;

/// The wins of each level, with colours changing after each game.
fn wins(engine: &Engine, flags: &str, levels: [Level; 2]) -> [u64; 2] {
    let mut wins = [0; 2];
    for round in 0..GAMES {
        let (mut game, seat) = (Game::new(rules(flags)), |player| (player as usize + round as usize) % 2);
        while game.outcome().is_none() && game.moves().len() < 60 {
            let (level, seed) = (levels[seat(game.position().turn())], round << 8 | game.moves().len() as u64);
            game.play(engine.choose(&game, level, seed, &Job::new()).unwrap().unwrap().mv).unwrap();
        }
        game.outcome().and_then(|outcome| outcome.winner()).into_iter().for_each(|winner| wins[seat(winner)] += 1);
    }
    wins
}

#[test]
fn each_level_beats_the_one_below_and_perfect_wins_most() {
    let engine = Engine::new();
    for flags in ["achi", "oxo", "misere", "nine-holes", "rota", "infinite"] {
        for pair in Level::ALL.windows(2) {
            let [weaker, stronger] = wins(&engine, flags, [pair[0], pair[1]]);
            assert!(2 * stronger > 3 * weaker + 10, "{flags}: {pair:?} won {weaker} and {stronger}");
        }
        let [hard, perfect] =
            [Level::Hard, Level::Perfect].map(|level| wins(&engine, flags, [level, Level::Medium])[0]);
        assert!(perfect >= hard, "{flags}: against medium, hard won {hard} and perfect {perfect}");
    }
}

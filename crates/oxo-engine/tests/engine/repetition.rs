//! Values under the repetition rule.

use std::collections::HashMap;

use oxo_engine::{Engine, Job, Level, Mark, Value, Verdict};
use oxo_rules::Game;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{game_after, plain, rules};

/// A game that goes back on its moves whenever it can, and avoids ending.
fn shuffling_game(flags: &str, random: &mut impl Rng) -> Game {
    let mut game = Game::new(rules(flags));
    for _ in 0..random.random_range(14..60) {
        let open = || game.position().successors().filter(|(_, next)| !next.is_over() && !game.would_draw(next));
        let back = open().filter(|(_, next)| game.occurrences(next) > 0).choose(random);
        let Some((mv, _)) = back.or_else(|| open().choose(random)) else { break };
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn values_agree_with_a_plain_solver_that_knows_the_repetitions() {
    let (engine, job, mut random) = (Engine::new(), Job::new(), ChaCha8Rng::seed_from_u64(1));
    let (mut drawn, mut longer) = (0, 0);
    for flags in [
        "tapatan",
        "achi",
        "oxo",
        "misere",
        "rota",
        "shisima",
        "--stones 3 --movement king",
        "--stones 3 --movement orthogonal",
    ] {
        let table = engine.solve(rules(flags), &job).unwrap();
        for _ in 0..40 {
            let game = shuffling_game(flags, &mut random);
            let truth: HashMap<_, _> =
                plain::solve_from(game.position(), |at| game.would_draw(at)).into_iter().collect();
            let analysis = engine.analyze(&game, &job).unwrap();
            for (mv, next) in game.position().successors() {
                let Verdict { value, plies } = truth[&next];
                let expected = Verdict { value: !value, plies: plies.map(|plies| plies + 1) };
                assert_eq!(analysis.verdict_of(mv), Some(expected), "{flags}: {mv} after {:?}", game.moves());
                let bare = table.verdict(&next).unwrap();
                drawn += usize::from(bare.value != value && !game.would_draw(&next));
                longer += usize::from(bare.value == value && bare.plies != plies);
            }
            let choice = engine.choose(&game, Level::Perfect, 0, &job).unwrap().unwrap();
            assert!(analysis.best.contains(&choice.mv), "{flags}: after {:?}", game.moves());

            let Some(Verdict { value, plies: Some(plies) }) = analysis.verdict else { continue };
            let mut ended = game.clone();
            analysis.line.iter().for_each(|&mv| ended.play(mv).unwrap());
            assert_eq!(Value::of(ended.outcome().unwrap(), game.position().turn()), value);
            assert_eq!(analysis.line.len(), plies as usize);
        }
    }
    assert!(drawn > 10 && longer > 0, "history changed {drawn} values and {longer} distances beyond the first move");
}

#[test]
fn a_win_that_repeats_at_once_is_a_draw_and_no_mistake() {
    let (engine, job) = (Engine::new(), Job::new());
    let mut game = game_after("tapatan", "b3 c1 a2 c3 b2 a1 b2-a3 c1-c2 a3-b2 c2-c1 b2-a3 c1-c2 a3-b2");
    let repeating = "c2-c1".parse().unwrap();
    assert_eq!(engine.analyze(&game, &job).unwrap().verdict_of(repeating), Some(Verdict::DRAW));
    assert_eq!(engine.analyze(&Game::from_position(game.position()), &job).unwrap().best, [repeating]);
    game.play(repeating).unwrap();
    let review = engine.review(&game, &job).unwrap();
    assert_eq!(review.moves.last().unwrap().mark, None);
    assert!(review.moves.iter().all(|reviewed| reviewed.mark != Some(Mark::Mistake) || !reviewed.better.is_empty()));
}

#[test]
fn a_hint_promises_no_win_that_the_opponent_can_repeat_out_of() {
    let game = game_after("tapatan", "c3 a1 a3 c1 b1 c2 a3-b3 c2-b2 b3-a3 b2-c2 a3-b3 a1-b2");
    let (engine, job) = (Engine::new(), Job::new());
    assert_eq!(engine.analyze(&game, &job).unwrap().verdict_of("b3-a3".parse().unwrap()), Some(Verdict::DRAW));
    assert_ne!(engine.hint(&game, &job).unwrap().unwrap().verdict.unwrap().plies, Some(5));
}

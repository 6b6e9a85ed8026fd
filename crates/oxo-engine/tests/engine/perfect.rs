use std::collections::HashSet;

use oxo_engine::{Engine, Job, Level, Value};
use oxo_rules::{Game, Move, Player, Position};

use crate::{game_after, plain, rules};

fn perfect_moves(engine: &Engine, game: &Game) -> HashSet<Move> {
    let choose = |seed| engine.choose(game, Level::Perfect, seed, &Job::new()).unwrap().unwrap();
    (0..5).map(choose).inspect(|choice| assert!(!choice.by_search)).map(|choice| choice.mv).collect()
}

#[test]
fn perfect_loses_to_no_line_of_play_on_the_drawn_presets() {
    let engine = Engine::new();
    for (preset, side) in
        ["standard", "misere", "oxo", "tic-tac-toe", "nine-holes"].iter().flat_map(|p| Player::BOTH.map(|s| (p, s)))
    {
        let (mut seen, mut open) = (HashSet::new(), vec![Position::new(rules(preset))]);
        while let Some(position) = open.pop() {
            assert_ne!(position.winner(), Some(!side), "{position:?}");
            let own = position.turn() == side && !position.is_over();
            let chosen = own.then(|| perfect_moves(&engine, &Game::from_position(position)));
            let onward =
                position.successors().filter(|(mv, _)| chosen.as_ref().is_none_or(|chosen| chosen.contains(mv)));
            open.extend(onward.map(|(_, next)| next).filter(|&next| seen.insert(next)));
        }
        assert!(seen.len() > 100);
    }
}

#[test]
fn perfect_shortens_every_win_and_drags_out_every_loss() {
    let engine = Engine::new();
    let table = engine.solve(rules("achi"), &Job::new()).unwrap();
    for (position, verdict) in plain::solve(rules("achi")).into_iter().filter(|(position, _)| !position.is_over()) {
        for mv in perfect_moves(&engine, &Game::from_position(position)) {
            let next = table.verdict(&position.play(mv).unwrap()).unwrap();
            assert_eq!((!next.value, next.plies.map(|plies| plies + 1)), (verdict.value, verdict.plies));
        }
    }
}

#[test]
fn among_draws_perfect_sets_the_most_traps_and_varies() {
    // A corner leaves seven losing replies; the centre and the edges leave four.
    let corners = ["a1", "c1", "a3", "c3"].map(|cell| cell.parse().unwrap());
    let openings = perfect_moves(&Engine::new(), &game_after("tic-tac-toe", ""));
    assert!(openings.len() > 1 && openings.iter().all(|mv| corners.contains(mv)));
}

/// Games in which a position has occurred twice and is one move away, with the mover's value.
fn one_move_from_repetition(flags: &str) -> impl Iterator<Item = (Game, Move, Value)> {
    plain::solve(rules(flags)).into_iter().flat_map(|(start, verdict)| {
        let pairs = start.successors().flat_map(|(first, next)| next.legal_moves().map(move |second| (first, second)));
        pairs.filter_map(move |(first, second)| {
            let back = |mv: Move| Some(Move::Shift { from: mv.to(), to: mv.from()? });
            let cycle = [first, second, back(first)?, back(second)?];
            // Starting after `first` makes its position the one that comes round a third time.
            let mut game = Game::from_position(start.play(first).ok()?);
            cycle.iter().cycle().skip(1).take(7).try_for_each(|&mv| game.play(mv)).ok()?;
            Some((game, first, verdict.value))
        })
    })
}

#[test]
fn perfect_avoids_a_third_repetition_when_winning_and_takes_it_when_losing() {
    let engine = Engine::new();
    let (mut avoided, mut taken) = (0, 0);
    for (game, repeating, value) in one_move_from_repetition("three-mens-morris") {
        let analysis = engine.analyze(&game, &Job::new()).unwrap();
        let bare = engine.analyze(&Game::from_position(game.position()), &Job::new()).unwrap();
        let wins = |mv| analysis.verdict_of(mv).unwrap().value == Value::Win;
        let mv = engine.choose(&game, Level::Perfect, 0, &Job::new()).unwrap().unwrap().mv;
        if value == Value::Loss {
            assert_eq!(analysis.verdict_of(mv).unwrap().value, Value::Draw);
            taken += 1;
        } else if bare.best == [repeating] && game.legal_moves().any(|other| other != repeating && wins(other)) {
            assert!(mv != repeating && wins(mv));
            avoided += 1;
        }
    }
    assert!(avoided > 0 && taken > 0, "{avoided} {taken}");
}

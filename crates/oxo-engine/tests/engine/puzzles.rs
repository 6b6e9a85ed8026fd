use std::collections::{HashMap, HashSet};

use oxo_engine::{Engine, Job, Puzzle, PuzzleError, PuzzleFeedback, PuzzleRequest, Task, Value, Verdict};
use oxo_rules::{Move, Player, Position};

use crate::{ideas, plain, rules, small_presets};

fn request(seed: u64, change: impl FnOnce(&mut PuzzleRequest)) -> PuzzleRequest {
    let mut request = PuzzleRequest::default();
    request.seed = seed;
    change(&mut request);
    request
}

fn next(engine: &Engine, flags: &str, request: &PuzzleRequest) -> Puzzle {
    engine.next_puzzle(rules(flags), request, &Job::new()).unwrap()
}

/// Tries every move of every turn.
fn check(puzzle: &Puzzle, position: Position, played: &[Move], truth: &HashMap<Position, Verdict>) {
    let Verdict { value, plies } = truth[&position];
    for (mv, next) in position.successors() {
        let keeps = truth[&next] == Verdict { value: !value, plies: plies.map(|plies| plies - 1) };
        match puzzle.answer(played, mv).unwrap() {
            PuzzleFeedback::Right(reply) => {
                let after = next.play(reply).unwrap();
                assert!(keeps && truth[&after].plies == plies.map(|plies| plies - 2));
                check(puzzle, after, &[played, &[mv, reply]].concat(), truth);
            }
            PuzzleFeedback::Wrong(refutation) => {
                assert!(!keeps && !refutation.missed && refutation.line[0] == mv);
                assert!(!played.is_empty() || !truth[&next].value < value, "two first moves keep the value");
                ideas::check(position, refutation, truth);
            }
            _ => assert!(keeps && plies.is_none_or(|plies| plies <= 2)),
        }
    }
}

#[test]
fn puzzles_answer_every_move_truly_and_reach_the_longest_win_with_one_first_move() {
    let engine = Engine::new();
    for preset in small_presets() {
        let truth: HashMap<_, _> = plain::solve(preset.rules()).into_iter().collect();
        let mut longest = 0;
        for seed in 0..12 {
            let puzzle = next(&engine, preset.name(), &request(seed, |request| request.streak = 1 << (seed / 2)));
            check(&puzzle, puzzle.position, &[], &truth);
            let Task::Win { moves } = puzzle.task else { continue };
            assert_eq!((truth[&puzzle.position].moves(), puzzle.solution.len()), (Some(moves as u32), 2 * moves - 1));
            longest = longest.max(moves as u32);
        }
        let wins =
            |position: &Position| position.successors().filter(|(_, next)| truth[next].value == Value::Loss).count();
        let single = truth.iter().filter(|(position, _)| wins(position) == 1 && position.legal_moves().count() > 1);
        let most = single.filter_map(|(_, verdict)| verdict.moves()).max().unwrap();
        let asked = next(&engine, preset.name(), &request(0, |request| request.length = Some(most as usize)));
        assert_eq!(asked.task, Task::Win { moves: most as usize });
        assert!(longest == most || most < 2, "{preset}: {longest} of {most}");
    }
}

#[test]
fn no_shape_comes_twice_until_all_have_come() {
    let (engine, symmetries) = (Engine::new(), rules("oxo").symmetries());
    let shapes = |position: Position| -> Vec<_> {
        let sides = [position.turn(), !position.turn()].map(|player: Player| position.stones(player));
        symmetries.iter().map(|symmetry| sides.map(|stones| symmetry.cells(stones))).collect()
    };
    let (mut supply, mut seen, mut first) = (HashSet::new(), HashSet::new(), None);
    let truth: HashMap<_, _> = plain::solve(rules("oxo")).into_iter().collect();
    for (&position, verdict) in &truth {
        let wins = position.successors().filter(|(_, next)| truth[next].value == Value::Loss).count();
        if wins == 1 && verdict.plies == Some(3) {
            supply.extend(shapes(position));
        }
    }
    let mut request = request(0, |request| request.length = Some(2));
    while seen.len() < supply.len() {
        let puzzle = next(&engine, "oxo", &request);
        assert!(!seen.contains(&shapes(puzzle.position)[0]));
        seen.extend(shapes(puzzle.position));
        first.get_or_insert(puzzle.id());
        request.seen.push(puzzle.id());
        request.seed += 1;
    }
    assert_eq!(seen, supply);
    assert_eq!(Some(next(&engine, "oxo", &request).id()), first);
}

#[test]
fn puzzles_grow_with_the_streak_on_a_large_board_too() {
    let engine = Engine::new();
    for flags in ["achi", "--size 4 --stones 4 --movement king --squares"] {
        for (streak, moves) in [(0, 2), (2, 3), (6, 5)] {
            let tasks: Vec<_> = (0..4)
                .map(|seed| next(&engine, flags, &request(seed, |request| request.streak = streak)).task)
                .collect();
            assert!(tasks.contains(&Task::Win { moves }), "{flags}: {tasks:?}");
            assert!(tasks.iter().all(|task| [Task::Win { moves }, Task::Hold].contains(task)), "{flags}: {tasks:?}");
        }
    }
    let too_long = engine.next_puzzle(rules("oxo"), &request(0, |request| request.length = Some(9)), &Job::new());
    assert_eq!(too_long, Err(PuzzleError::NoSuchLength { asked: 9, nearest: 3 }));
    assert_eq!(
        engine.next_puzzle(rules("--size 9"), &PuzzleRequest::default(), &Job::new()),
        Err(PuzzleError::NoTable)
    );
}

#[test]
fn the_daily_puzzle_depends_on_the_day_alone() {
    let engine = Engine::new();
    let daily = |day, seed| {
        next(&engine, "achi", &request(seed, |request| (request.day, request.streak) = (Some(day), seed as u32)))
    };
    assert_eq!(daily(20_000, 1), daily(20_000, 9));
    assert_eq!((20_000..20_020).map(|day| daily(day, 0).id()).collect::<HashSet<_>>().len(), 20);
}

#[test]
fn a_puzzle_reads_back_from_json_with_its_answers() {
    let puzzle = next(&Engine::new(), "achi", &request(3, |request| request.length = Some(4)));
    assert_eq!(serde_json::from_value::<Puzzle>(serde_json::to_value(&puzzle).unwrap()).unwrap(), puzzle);
}

//! The streak, and which puzzle is open.

use std::sync::LazyLock;

use oxo_engine::{Engine, Job, Level, PuzzleError, Task};
use oxo_records::Store;
use oxo_referee::{Attempt, PuzzleKind, PuzzleSchedule, PuzzleSession, Referee, Seat};
use oxo_rules::{ByPlayer, Game};

use crate::saving::store;

static ENGINE: LazyLock<Engine> = LazyLock::new(Engine::new);

fn schedule(rules: &str) -> PuzzleSchedule {
    PuzzleSchedule::new(rules.parse().unwrap())
}

/// Goes on, and gives the puzzle's number.
fn next(session: &mut PuzzleSession) -> u64 {
    session.next(&ENGINE, &Job::new()).unwrap().number()
}

fn open(schedule: PuzzleSchedule, store: &Store) -> PuzzleSession {
    let mut session = PuzzleSession::new(schedule, Some(store.clone()));
    next(&mut session);
    session
}

/// Gives the streak and the best streak.
fn solve(session: &mut PuzzleSession) -> (u32, u32) {
    for step in session.current().unwrap().puzzle().solution.clone().chunks(2) {
        let expected = step.get(1).map_or(Attempt::Solved, |&reply| Attempt::Right { reply });
        assert_eq!(session.enter(&step[0].to_string()), Ok(expected));
    }
    (session.streak(), session.best_streak())
}

#[test]
fn a_streak_counts_puzzles_solved_at_the_first_try() {
    let mut session = open(PuzzleSchedule { length: Some(2), ..schedule("oxo") }, &store());
    assert_eq!(solve(&mut session), (1, 1));
    next(&mut session);
    assert_eq!(solve(&mut session), (2, 2));
    next(&mut session);
    let puzzle = session.current().unwrap();
    let wrong = puzzle.game().legal_moves().find(|&mv| mv != puzzle.puzzle().solution[0]).unwrap();
    assert_eq!(session.enter(&wrong.to_string()), Ok(Attempt::Wrong(wrong)));
    assert_eq!(solve(&mut session), (0, 2));
    next(&mut session);
    assert_eq!(solve(&mut session), (1, 2));
    assert_eq!((next(&mut session), next(&mut session), session.streak()), (5, 6, 0), "a skip ends it");
}

#[test]
fn the_streak_and_the_open_puzzle_outlast_a_session_and_a_change_of_rules() {
    let store = store();
    store.set_setting("tui.best-streak", "1").unwrap();
    let mut session = open(schedule("oxo"), &store);
    assert_eq!(session.best_streak(), 1);
    solve(&mut session);
    next(&mut session);
    assert_eq!(solve(&mut open(schedule("achi"), &store)), (2, 2));

    let mut resumed = open(schedule("oxo"), &store);
    assert_eq!((resumed.current().unwrap().number(), resumed.streak()), (2, 2));
    resumed.reveal();
    assert_eq!(solve(&mut PuzzleSession::resume(store, 2).unwrap()), (0, 2), "a reload does not unsee the answer");
}

#[test]
fn a_seeded_session_neither_reads_nor_writes_the_store() {
    let store = store();
    solve(&mut open(schedule("oxo"), &store));
    let saved = store.setting("puzzles").unwrap();
    assert_eq!(solve(&mut open(PuzzleSchedule { seed: Some(1), ..schedule("oxo") }, &store)), (1, 1));
    assert_eq!(store.setting("puzzles").unwrap(), saved);
}

#[test]
fn the_open_puzzle_waits_through_another_length_and_the_daily_one_stays_solved() {
    let (store, rising) = (store(), schedule("achi"));
    let daily = PuzzleSchedule { day: Some(20_000), ..rising };
    let mut session = open(rising, &store);
    session.switch(PuzzleSchedule { length: Some(3), ..rising });
    assert_eq!(next(&mut session), 2);
    session.switch(daily);
    assert_eq!((next(&mut session), next(&mut session)), (3, 1), "after the daily one comes the one that waited");
    solve(&mut open(daily, &store));
    assert!(open(daily, &store).current().unwrap().is_solved());
}

#[test]
fn a_puzzle_that_release_1_1_left_open_is_taken_up() {
    let store = store();
    store.set_setting("puzzles", include_str!("../../../../testdata/puzzles-1.1.json")).unwrap();
    let mut session = open(schedule("tic-tac-toe"), &store);
    assert_eq!((session.current().unwrap().number(), session.streak()), (2, 1));
    assert_eq!(solve(&mut session), (2, 2));
}

#[test]
fn a_failed_puzzle_comes_back_until_it_is_solved_at_the_first_try() {
    let store = store();
    let mut session = open(schedule("oxo"), &store);
    let position = session.current().unwrap().puzzle().position;
    session.reveal();
    solve(&mut session);
    let mut again = open(PuzzleSchedule { kind: PuzzleKind::Failed, ..schedule("oxo") }, &store);
    assert_eq!(again.current().unwrap().puzzle().position, position);
    assert_eq!(solve(&mut again), (0, 0), "it is no new puzzle, so it adds nothing to the streak");
    assert_eq!(again.next(&ENGINE, &Job::new()).err(), Some(PuzzleError::NoneFailed));
}

#[test]
fn a_persons_mistakes_become_puzzles_and_the_computers_do_not() {
    let (store, schedule) = (store(), PuzzleSchedule { kind: PuzzleKind::Mistakes, ..schedule("tic-tac-toe") });
    let mut session = PuzzleSession::new(schedule, Some(store.clone()));
    assert_eq!(session.next(&ENGINE, &Job::new()).err(), Some(PuzzleError::NoMistakes));
    // b1 loses, and b3 lets O off.
    let mut game = Game::new(schedule.rules);
    ["b2", "b1", "b3"].iter().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    let seats = ByPlayer { x: Seat::computer(Level::Easy), o: Seat::human("") };
    Referee::continuing(game, seats).saving_to(Some(store)).enter("a1").unwrap();
    for _ in 0..2 {
        let puzzle = session.next(&ENGINE, &Job::new()).unwrap().puzzle();
        assert_eq!((puzzle.position.to_string().as_str(), puzzle.task), (".../.X./... O", Task::Hold));
        assert_eq!(session.enter("c3"), Ok(Attempt::Solved));
    }
}

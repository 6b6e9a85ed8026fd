//! The streak, and which puzzle is open.

use std::sync::LazyLock;

use oxo_engine::{Engine, Job};
use oxo_records::Store;
use oxo_referee::{Attempt, PuzzleSchedule, PuzzleSession};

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

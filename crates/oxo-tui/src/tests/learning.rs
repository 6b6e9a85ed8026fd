//! Hints, values, review, strategies, puzzles and the offer of a long table.

use oxo_engine::Readiness;
use oxo_referee::{PuzzleSchedule, PuzzleSession};
use oxo_rules::{Preset, Rules};

use super::harness::{Fixture, TestApp};
use crate::Opening;
use crate::screen::Next;
use crate::screens::solve::Solve;

#[test]
fn a_hint_has_a_reason_and_goes_with_its_position() {
    let mut app = Fixture::new().play("", "a1 b1 a2 b2");
    app.press("t").shows("a3 wins now.").shows("» «").press("c3");
    assert!(!app.has("wins now") && !app.has("»"));
}

#[test]
fn values_follow_the_game_until_they_are_turned_off() {
    let fixture = Fixture::new();
    let mut app = fixture.play("tic-tac-toe", "a1 b1 a2 b2");
    app.press("v").shows("+1").shows("-1").shows("For X: win in 1 move.");
    app.press("c3").shows("For O: win in 1 move.").press("v");
    assert!(!app.has("+1"));
}

#[test]
fn the_review_jumps_to_a_mistake_and_plays_again_from_before_it() {
    let fixture = Fixture::new();
    let mut app = fixture.play("tic-tac-toe", "b2 b1 a1 c3 a2 c2");
    app.press("a3w").shows("Review 7/7").press("n").shows("Review 2/7").shows("Mistake: from draw");
    app.press("r").shows("O to place").shows("X Human 1").press("a1");
    assert_eq!((fixture.moves().as_str(), fixture.saved()[1].result), ("b2 a1", Some("X")));
}

pub(super) fn seeded(rules: Rules, seed: u64) -> PuzzleSchedule {
    PuzzleSchedule { seed: Some(seed), ..PuzzleSchedule::new(rules) }
}

/// Solves the saved puzzle with this number on the screen.
fn solve(fixture: &Fixture, app: &mut TestApp, number: u64) {
    let session = PuzzleSession::resume(fixture.store.clone().unwrap(), number).unwrap();
    for mv in session.current().unwrap().puzzle().solution.iter().step_by(2) {
        app.press(&mv.to_string());
    }
}

#[test]
fn the_streak_grows_ends_and_is_remembered() {
    let (fixture, schedule) = (Fixture::new(), PuzzleSchedule::new(Preset::TicTacToe.rules()));
    let mut app = fixture.open(Opening::Puzzles(schedule));
    solve(&fixture, &mut app, 1);
    app.shows("Solved!").shows("Streak 1").press("l").shows("Solution 0/").press("⎋ n");
    solve(&fixture, &mut app, 2);
    app.shows("Streak 2").press("nt").shows("Play ").shows("Streak 0 best 2");
    fixture.open(Opening::Puzzles(schedule)).shows("Streak 0 best 2");
}

#[test]
fn a_puzzle_counts_down_refutes_and_can_be_of_a_length_or_of_the_day() {
    let fixture = Fixture::new();
    let mut app = fixture.open(Opening::Puzzles(PuzzleSchedule::new(Preset::TicTacToe.rules())));
    app.press("z").press("z");
    let puzzle = PuzzleSession::resume(fixture.store.clone().unwrap(), 3).unwrap().current().unwrap().puzzle().clone();
    let wrong = puzzle.position.legal_moves().find(|&mv| mv != puzzle.solution[0]).unwrap();
    app.shows("win in 3 moves").press(&wrong.to_string()).shows(&format!("Not {wrong}."));
    app.press("l")
        .shows("Why ")
        .press("⎋")
        .press(&puzzle.solution[0].to_string())
        .shows("Right!")
        .shows("win in 2 moves");
    app.press("z").shows("The nearest length").press("p").shows("The puzzle of 20");
}

#[test]
fn a_mistake_is_refuted_on_the_board() {
    let mut app = Fixture::new().play("nine-holes", "a1 b1 a2 b2 c3 b3");
    app.shows("Diagonals do not count.").press("wnn").shows("Review 5/6").shows("Diagonals do not count.");
    app.press("l").shows("Why 1/1").shows("a3 would have won at once").shows("= ");
}

pub(super) fn question(fixture: &Fixture, rules: Rules) -> TestApp {
    let mut app = fixture.open(Opening::Menu);
    let mut estimate = fixture.engine.estimate(Preset::Achi.rules());
    estimate.memory = 2_500_000_000;
    app.inner.follow(Next::open(Solve::new(rules, estimate)));
    app
}

#[test]
fn only_a_yes_builds_a_table() {
    let (fixture, rules) = (Fixture::new(), Preset::Achi.rules());
    question(&fixture, rules).press("⏎ s").shows("2.5 GB").press("n").shows("Who starts");
    assert_ne!(fixture.engine.readiness(rules), Readiness::Ready);
    question(&fixture, rules).press("y").shows("Solved.");
    assert_eq!(fixture.engine.readiness(rules), Readiness::Ready);
}

#[test]
fn a_long_table_is_offered_and_can_be_cancelled() {
    let (fixture, rules) = (Fixture::new(), "--size 7 --stones 3 --line 3".parse().unwrap());
    let mut app = question(&fixture, rules);
    app.press_at_once("y").shows("Solving").press_at_once("⎋").shows("Who starts");
    app.close();
    assert_ne!(fixture.engine.readiness(rules), Readiness::Ready);

    // Whether grand fits depends on the machine.
    let fits = matches!(fixture.engine.readiness(Preset::Grand.rules()), Readiness::Long(_));
    let mut app = fixture.play("grand", "");
    assert_eq!(app.press("c3").shows("O to place").has("Press s to solve"), fits);
    assert_eq!(app.press("s").has("Solve: Grand"), fits);
    assert!(!fixture.play("standard", "").has("Press s to solve"));
}

#[test]
fn a_lost_game_leads_to_its_cards_and_their_drill() {
    let fixture = Fixture::new();
    let mut app = fixture.play("tic-tac-toe", "b2 b1 a1 c3 a2 c2");
    app.press("a3wt").shows("how O never loses").shows("Habit 2").press("o→").shows("Card 1 of 3").press("⏎");
    let strategy = fixture.engine.strategy(Preset::TicTacToe.rules(), oxo_rules::Player::X, &oxo_engine::Job::new());
    let first = strategy.unwrap().cards()[0].mv.to_string();
    app.shows("You are X.").press("t").shows("Card 1:").press(&first).shows("Cards known: 0 of 3");
    app.press("n").press(&first).shows("Right: that was card 1.").press("⎋").shows("✓");
    app.press("←").shows("Cards known: 1 of 3").press("z").shows("Cards known: 0 of 3");
}

#[test]
fn puzzles_come_from_ones_games_and_from_ones_failures() {
    let fixture = Fixture::new();
    fixture.save("tic-tac-toe", "a1 b2 b1 c1 c3 a3", "easy", 5);
    let mut app = fixture.open(Opening::Puzzles(PuzzleSchedule::new(Preset::TicTacToe.rules())));
    app.press("m").shows("From my games: ").shows("X to play: find the only move").press("c3").shows("Not c3.");
    app.press("m").shows("X to play: find the only move").press("a3").shows("Solved!").press("n").shows("waiting");
}

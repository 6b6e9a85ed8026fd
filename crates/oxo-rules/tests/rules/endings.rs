//! Each way in which a game ends.

use oxo_rules::Player::{O, X};
use oxo_rules::{Game, IllegalMove, Outcome};

use crate::{cells, game, play, position};

/// Three stones each are placed, and nobody has a line.
const OPENING: &str = "a1 b1 c2 a2 b3 c3";

#[test]
fn the_very_last_placement_can_make_a_line() {
    let (moves, cells) = ("a1 a3 b1 b3 a2 c1 c2 c3", cells("a3 b3 c3"));
    assert_eq!(game("standard", moves).outcome(), Some(Outcome::Line { winner: O, cells }));
    assert_eq!(game("misere", moves).outcome(), Some(Outcome::Misere { winner: X, cells }));
}

#[test]
fn a_line_that_fills_the_board_is_no_draw() {
    let (moves, cells) = ("a1 b1 c1 a2 b2 c2 b3 a3 c3", cells("a1 b2 c3"));
    assert_eq!(game("tic-tac-toe", moves).outcome(), Some(Outcome::Line { winner: X, cells }));
    let misere = game("tic-tac-toe --misere", moves);
    assert_eq!(misere.outcome(), Some(Outcome::Misere { winner: O, cells }));
}

#[test]
fn a_line_holds_every_stone_of_a_longer_run() {
    let outcome = game("--size 5 --line 3", "a1 a5 b1 b5 d1 d5 e1 e5 c1").outcome().unwrap();
    assert_eq!(outcome.line(), cells("a1 b1 c1 d1 e1"));
}

#[test]
fn without_movement_the_stones_or_the_cells_run_out() {
    let full = game("tic-tac-toe", "a1 b2 c3 b1 b3 a3 c1 c2 a2");
    assert_eq!(full.outcome(), Some(Outcome::Exhausted));
    assert_eq!(game("tic-tac-toe --stones 3", OPENING).outcome(), Some(Outcome::Exhausted));
}

#[test]
fn a_blocked_player_loses_under_both_goals() {
    for flags in ["--movement orthogonal", "--movement orthogonal --misere"] {
        let blocked = game(flags, "c1 b1 b2 a2 c2 c3 b3 a3");
        assert_eq!(blocked.outcome(), Some(Outcome::Blocked { winner: O }), "{flags}");
        assert_eq!(blocked.legal_moves().count(), 0);
    }
}

#[test]
fn a_locked_centre_stone_does_not_save_a_blocked_player() {
    let text = "O.O/XXO/XOX X";
    assert_eq!(position("--movement orthogonal", text).outcome(), None);
    let locked = position("--movement orthogonal --centre locked", text);
    assert_eq!(locked.outcome(), Some(Outcome::Blocked { winner: O }));
}

/// Returns to the opening position twice, by different roads, so that no other position repeats.
const DETOURS: &str = "a1-b2 b1-c1 b2-a1 c1-b1  c2-a3 a2-b2 a3-c2 b2-a2";

#[test]
fn the_third_occurrence_draws_though_other_positions_come_between() {
    let mut game = game("oxo", OPENING);
    play(&mut game, DETOURS);
    assert_eq!(game.outcome(), Some(Outcome::Repetition));
    assert_eq!(game.play("a1-b2".parse().unwrap()), Err(IllegalMove::GameOver));
    game.undo();
    assert_eq!(game.outcome(), None);
    game.redo();
    assert_eq!(game.outcome(), Some(Outcome::Repetition));
}

#[test]
fn the_same_stones_with_the_other_player_to_move_are_another_position() {
    let mut game = game("oxo", OPENING);
    let opening = game.position();
    play(&mut game, "a1-b2 b1-c1 b2-a3 c1-b1 a3-a1");
    assert_eq!((game.position().stones(X), game.position().stones(O)), (opening.stones(X), opening.stones(O)));
    assert_eq!((game.occurrences(&opening), game.occurrences(&game.position())), (1, 1));
}

#[test]
fn endless_rules_play_through_repetition() {
    let mut game = game("oxo --endless", OPENING);
    (0..200).for_each(|_| play(&mut game, DETOURS));
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_starting_position_counts_as_its_first_occurrence() {
    let mut game = Game::from_position(game("oxo", OPENING).position());
    play(&mut game, DETOURS);
    assert_eq!(game.outcome(), Some(Outcome::Repetition));
}

#[test]
fn either_player_may_resign_once_and_take_it_back() {
    let mut game = game("standard", "b2");
    game.resign(X).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Resignation { winner: O }));
    assert_eq!(game.resign(O), Err(IllegalMove::GameOver));
    assert!(game.reopen());
    assert_eq!((game.outcome(), game.reopen()), (None, false));
}

#[test]
fn an_agreed_draw_ends_the_game_until_it_is_reopened() {
    let mut game = oxo_rules::Game::new(oxo_rules::Rules::default());
    game.agree_draw().unwrap();
    assert_eq!(game.outcome().map(|outcome| (outcome.result(), outcome.reason())), Some(("draw", "agreement")));
    assert!(game.agree_draw().is_err() && game.play("a1".parse().unwrap()).is_err());
    assert!(game.reopen());
    assert_eq!(game.outcome(), None);
}

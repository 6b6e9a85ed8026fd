//! Draws by agreement.

use oxo_engine::{Job, Level};

use super::harness::{Fixture, TestApp, game};

/// A game of OXO against `perfect` in which nobody has gone wrong for `plies`, with X to move.
fn shuffled(fixture: &Fixture, plies: u64) -> TestApp {
    let mut game = game("oxo --endless", "");
    for seed in 0..plies {
        game.play(fixture.engine.choose(&game, Level::Perfect, seed, &Job::new()).unwrap().unwrap().mv).unwrap();
    }
    fixture.versus("perfect", "human", "oxo --endless", &oxo_text::spaced(game.moves()))
}

#[test]
fn two_people_agree_at_once_and_can_take_it_back() {
    let fixture = Fixture::new();
    let mut app = fixture.play("", "");
    app.press("b2o").shows("Draw by agreement");
    assert_eq!(fixture.saved()[0].reason, Some("agreement"));
    app.press("u").shows("O to place");
}

#[test]
fn the_computer_declines_early_and_accepts_later() {
    let fixture = Fixture::new();
    shuffled(&fixture, 0).press("o").shows("(X) declined").shows("O to place");
    shuffled(&fixture, 20).press("o").shows("Draw by agreement");
}

#[test]
fn the_computers_own_offer_is_accepted_or_declined() {
    let fixture = Fixture::new();
    shuffled(&fixture, 60).shows("offers a draw").press("y").shows("Draw by agreement");
    let mut app = shuffled(&fixture, 60);
    assert!(!app.press("n").shows("O to move").has("offers a draw") && !app.has("Leave this game"));
}

//! Draws by agreement.

use oxo_engine::{Job, Level};

use super::rig::{Desk, Rig, game};

/// A game of OXO against `perfect` in which nobody has gone wrong for `plies`, with X to move.
fn shuffled(desk: &Desk, plies: u64) -> Rig {
    let mut game = game("oxo --endless", "");
    for seed in 0..plies {
        game.play(desk.engine.choose(&game, Level::Perfect, seed, &Job::new()).unwrap().unwrap().mv).unwrap();
    }
    desk.versus("perfect", "human", "oxo --endless", &oxo_text::spaced(game.moves()))
}

#[test]
fn two_people_agree_at_once_and_can_take_it_back() {
    let desk = Desk::new();
    let mut rig = desk.play("", "");
    rig.press("b2o").shows("Draw by agreement");
    assert_eq!(desk.saved()[0].reason, Some("agreement"));
    rig.press("u").shows("O to place");
}

#[test]
fn the_computer_declines_early_and_accepts_later() {
    let desk = Desk::new();
    shuffled(&desk, 0).press("o").shows("(X) declined").shows("O to place");
    shuffled(&desk, 20).press("o").shows("Draw by agreement");
}

#[test]
fn the_computers_own_offer_is_accepted_or_declined() {
    let desk = Desk::new();
    shuffled(&desk, 60).shows("offers a draw").press("y").shows("Draw by agreement");
    let mut rig = shuffled(&desk, 60);
    assert!(!rig.press("n").shows("O to move").has("offers a draw") && !rig.has("Leave this game"));
}

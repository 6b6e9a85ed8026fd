use serde_json::json;

use crate::harness::{Oxo, assert_in_order};

#[test]
fn colours_alternate_and_wins_follow_the_levels() {
    let oxo = Oxo::new();
    // Whoever starts at achi wins.
    let even = oxo.json("match --game achi --x perfect --o perfect --games 5");
    assert_eq!((&even["wins"], &even["draws"]), (&json!({"x": 3, "o": 2}), &json!(0)));
    assert_eq!((&even["wins_by_colour"], &even["wins_as"]["o"]), (&json!({"x": 5, "o": 0}), &json!({"x": 2, "o": 0})));
    let words = oxo.says("match --game achi --x perfect --o perfect", "");
    assert_in_order(&words, &["5, of which 5 as X and 0 as O", "Wins by colour: X 10, O 0"]);
    let uneven = "match --size 7 --x random --o medium --games 4 --seed 1";
    assert_in_order(&oxo.says(uneven, ""), &["4 games", "random (first as X): 0", "medium (first as O): 4"]);
    assert_eq!(oxo.json("games"), json!([]));
}

#[test]
fn endless_games_are_stopped_and_drawn() {
    let score = Oxo::new().json("match --x perfect --o perfect --games 2 --endless");
    assert_eq!((&score["draws"], &score["stopped"]), (&json!(2), &json!(2)));
}

#[test]
fn perfect_outscores_hard_at_the_standard_game() {
    let score = Oxo::new().json("match --x perfect --o hard --games 40 --seed 1");
    assert_eq!(score["wins"]["o"], 0);
    assert!((1..30).contains(&score["wins"]["x"].as_u64().unwrap()), "{score}");
}

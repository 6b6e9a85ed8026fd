//! Drawn boards and the oldest-stone rule.

use oxo_rules::{Preset, Rules};

use super::harness::Fixture;

#[test]
fn rota_is_a_wheel_and_tsoro_a_triangle() {
    let fixture = Fixture::new();
    insta::assert_snapshot!("rota", fixture.play("rota", "b2 a1 c2").screen_at(80, 24));
    insta::assert_snapshot!("tsoro", fixture.play("tsoro", "b2 a3").screen_at(80, 24));
}

#[test]
fn arrows_and_clicks_find_the_points_of_a_drawn_board() {
    let fixture = Fixture::new();
    let mut app = fixture.play("picaria-13", "");
    app.press("⏎").shows("No stone may be placed on c3").press("↑⏎→⏎");
    let point = app.find("e5");
    app.click(point);
    assert_eq!(fixture.moves(), "b2 d2 e5");
}

#[test]
fn the_oldest_stone_is_marked_and_its_destination_is_the_move() {
    let fixture = Fixture::new();
    let mut app = fixture.play("infinite", "c3 b1 a1 b2 a2 a3");
    app.shows("choose where the stone on c3 goes");
    assert_eq!(app.screen().matches('~').count(), 4);
    let small = app.screen_at(40, 12);
    assert!(["x1", "X2", "X3", "o1", "O2", "O3"].iter().all(|stone| small.contains(stone)), "{small}");
    insta::assert_snapshot!("infinite", app.screen_at(80, 24));
    app.press("b3");
    assert!(fixture.moves().ends_with("c3-b3"));
}

#[test]
fn every_board_is_drawn_in_any_window() {
    let far = "--board points:a1b1c1d1k11/tracks:a1k11,a1b1c1/lines:a1b1/places:k11@19:0.5";
    let flat = "--board points:a1b1c1d1e1/rings:a1b1c1d1e1/lines:a1b1/closed:c1";
    let tracked_grid = "--board size:4x3/tracks:a1d3,a3b1/closed:b2";
    let presets = Preset::ALL.iter().map(|preset| preset.rules()).filter(|rules| rules.is_drawn());
    for rules in presets.chain([far, flat, tracked_grid].map(|flags| flags.parse::<Rules>().unwrap())) {
        let fixture = Fixture::new();
        let mut app = fixture.play(&rules.to_string(), "");
        for (width, height) in [(20, 8), (40, 12), (60, 18), (120, 40), (250, 70)] {
            app.screen_at(width, height);
        }
        let screen = app.screen_at(120, 40);
        let named =
            (rules.cells() - rules.closed() - oxo_rules::Position::new(rules).stones(oxo_rules::Player::X)).iter();
        assert!(!rules.is_drawn() || named.into_iter().all(|cell| screen.contains(&cell.to_string())), "{screen}");
    }
}

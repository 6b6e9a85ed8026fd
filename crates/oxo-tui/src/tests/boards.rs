//! Drawn boards and the oldest-stone rule.

use oxo_rules::{Preset, Rules};

use super::rig::Desk;

#[test]
fn rota_is_a_wheel_and_tsoro_a_triangle() {
    let desk = Desk::new();
    insta::assert_snapshot!("rota", desk.play("rota", "b2 a1 c2").screen_at(80, 24));
    insta::assert_snapshot!("tsoro", desk.play("tsoro", "b2 a3").screen_at(80, 24));
}

#[test]
fn arrows_and_clicks_find_the_points_of_a_drawn_board() {
    let desk = Desk::new();
    let mut rig = desk.play("picaria-13", "");
    rig.press("⏎").shows("No stone may be placed on c3").press("↑⏎→⏎");
    let point = rig.find("e5");
    rig.click(point);
    assert_eq!(desk.moves(), "b2 d2 e5");
}

#[test]
fn the_oldest_stone_is_marked_and_its_destination_is_the_move() {
    let desk = Desk::new();
    let mut rig = desk.play("infinite", "c3 b1 a1 b2 a2 a3");
    rig.shows("choose where the stone on c3 goes");
    assert_eq!(rig.screen().matches('~').count(), 4);
    let small = rig.screen_at(40, 12);
    assert!(["x1", "X2", "X3", "o1", "O2", "O3"].iter().all(|stone| small.contains(stone)), "{small}");
    insta::assert_snapshot!("infinite", rig.screen_at(80, 24));
    rig.press("b3");
    assert!(desk.moves().ends_with("c3-b3"));
}

#[test]
fn every_board_is_drawn_in_any_window() {
    let far = "--board points:a1b1c1d1k11/tracks:a1k11,a1b1c1/lines:a1b1/places:k11@19:0.5";
    let flat = "--board points:a1b1c1d1e1/rings:a1b1c1d1e1/lines:a1b1/closed:c1";
    let tracked_grid = "--board size:4x3/tracks:a1d3,a3b1/closed:b2";
    let presets = Preset::ALL.iter().map(|preset| preset.rules()).filter(|rules| rules.is_drawn());
    for rules in presets.chain([far, flat, tracked_grid].map(|flags| flags.parse::<Rules>().unwrap())) {
        let desk = Desk::new();
        let mut rig = desk.play(&rules.to_string(), "");
        for (width, height) in [(20, 8), (40, 12), (60, 18), (120, 40), (250, 70)] {
            rig.screen_at(width, height);
        }
        let screen = rig.screen_at(120, 40);
        let named =
            (rules.cells() - rules.closed() - oxo_rules::Position::new(rules).stones(oxo_rules::Player::X)).iter();
        assert!(!rules.is_drawn() || named.into_iter().all(|cell| screen.contains(&cell.to_string())), "{screen}");
    }
}

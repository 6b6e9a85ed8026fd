//! Rules and positions as the page's forms send them.

use oxo_service::Route;
use oxo_text::{Language, Text};
use serde_json::json;

use super::{Caller, Handled, Site, caller};

#[test]
fn the_fields_of_every_preset_give_that_preset_back() {
    let site = Site::new();
    for preset in site.ask("GET hello", json!(null))["presets"].as_array().unwrap() {
        let read = site.call("POST rules", "", json!({"rules": preset["flags"], "options": preset["fields"]})).unwrap();
        assert_eq!(read["flags"], preset["flags"]);
    }
}

#[test]
fn an_option_left_out_is_automatic() {
    let form = json!({"rules": "achi", "options": {"size": ["5", "4"], "misere": "true"}});
    let read = Site::new().call("POST rules", "", form).unwrap();
    assert_eq!([&read["fields"]["size"], &read["fields"]["stones"]], ["5x4", "9"]);
    assert_eq!([&read["fields"]["misere"], &read["fields"]["movement"]], ["true", "jump"]);
}

#[test]
fn a_refusal_names_the_field_and_its_choice_as_the_form_does() {
    let caller = Caller { text: Text::new(Language::Catalan), ..caller("") };
    let form = json!({"options": {"size": "4", "centre": "locked"}}).to_string();
    let Handled::Ready(refusal) = Site::new().service.handle(&Route::Rules, form.as_bytes(), &caller) else { panic!() };
    assert!(refusal.body.contains(r#""option":"centre""#), "{}", refusal.body);
    assert!(refusal.body.contains("«és com les altres»") && !refusal.body.contains("free"), "{}", refusal.body);
}

#[test]
fn stones_become_a_position_and_the_turn_is_mended_only_on_request() {
    let site = Site::new();
    let setup =
        |x, mend| site.call("POST setup", "", json!({"stones": {"x": x, "o": []}, "turn": "X", "mend_turn": mend}));
    assert_eq!(setup(json!(["b1"]), true).unwrap()["start"], ".X./.../... O");
    for (stones, mend) in [(json!(["b1"]), false), (json!(["b1", "b2"]), true), (json!(["k11"]), true)] {
        assert_eq!(setup(stones, mend), Err("position".into()));
    }
}

#[test]
fn a_board_gives_the_cells_of_its_legal_and_latest_moves() {
    let moves = ["a1", "a2", "b1", "b2", "a3", "c1", "a3-b3"];
    let game = Site::new().call("POST position", "", json!({"rules": "oxo", "moves": moves})).unwrap();
    let steps = &game["board"]["steps"];
    assert_eq!(steps["c1"], json!([null, "c1"]));
    assert_eq!(steps["a3-b3"], json!(["a3", "b3"]));
    assert_eq!(steps["a2-c3"], json!(["a2", "c3"]));
    assert_eq!(steps.as_object().unwrap().len(), 2 + 9);
}

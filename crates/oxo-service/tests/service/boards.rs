//! Drawn boards, the oldest-stone rule and board files, as the page is told of them.

use oxo_rules::Preset;
use oxo_service::Route;
use serde_json::{Value, json};

use super::{Handled, Site, caller};

#[test]
fn a_position_tells_its_oldest_stones_and_their_one_cell_moves() {
    let line = json!({"rules": "infinite", "moves": ["c3", "b1", "a1", "b2", "a2", "a3"]});
    let board = &Site::new().ask("POST position", line)["board"];
    assert_eq!((&board["stones"]["x"], &board["oldest"]), (&json!(["c3", "a1", "a2"]), &json!(["b1", "c3"])));
    assert_eq!(board["shortcuts"], json!({"c1": "c3-c1", "c2": "c3-c2", "b3": "c3-b3"}));
}

#[test]
fn a_users_board_is_read_from_its_file_and_travels_in_a_link() {
    let file = Preset::Tsoro.rules().to_board_file().replace("Tsoro yematatu", "Mine & yours");
    let here = Site::new();
    let Handled::Ready(read) = here.service.handle(&Route::ReadBoard, file.as_bytes(), &caller("")) else { panic!() };
    let rules: Value = serde_json::from_str(&read.body).unwrap();
    assert_eq!(rules["drawing"]["rows"][0], json!([{"cell": "b1", "place": [2.0, 0.0], "up": null, "down": "b2"}]));
    assert_eq!(here.ask("POST board/export", json!({"rules": rules["flags"]}))["file"], file);

    let pass = here.ask("POST rooms", json!({"rules": rules["flags"], "moves": ["b1", "a2"]}));
    let (room, token) = (pass["room"].as_str().unwrap(), pass["token"].as_str().unwrap());
    let link = here.call(&format!("GET rooms/{room}/link"), token, json!(null)).unwrap();
    let opened = Site::new().ask("POST links", link);
    assert_eq!((&opened["rules"], &opened["board"]["position"]), (&rules, &json!("_X_/O../... X")));
}

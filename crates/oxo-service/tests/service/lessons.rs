//! Learning a strategy.

use serde_json::json;

use crate::Site;

#[test]
fn a_drill_answers_moves_and_its_progress_outlasts_a_restart() {
    let (site, achi) = (Site::new(), json!({"rules": "achi", "player": "X"}));
    let lesson = site.ask("POST lessons", achi.clone());
    assert_eq!((&lesson["value"], &lesson["cards"][0]["move"]), (&json!("win"), &json!("b2")));
    let id = lesson["lesson"].as_str().unwrap();
    let act = |body| site.ask(&format!("POST lessons/{id}"), body);
    let wrong = act(json!({"action": "move", "move": "b1"}));
    assert_eq!((&wrong["feedback"]["kind"], &wrong["told"]), (&json!("wrong"), &json!("b2")));
    act(json!({"action": "next"}));
    let right = act(json!({"action": "move", "move": "b2"}));
    assert_eq!(right["before_reply"]["position"], ".../.X./... O");
    assert_eq!(site.another().ask("POST lessons", achi.clone())["drill"]["known"], json!([true, false, false, false]));
    assert_eq!(act(json!({"action": "forget"}))["progress"], "Cards known: 0 of 4");
    assert!(site.ask(&format!("GET lessons/{id}/sheet"), json!({}))["svg"].as_str().unwrap().contains("Card 4 of 4"));
}

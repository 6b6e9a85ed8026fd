//! What outlives the service, and what must not.

use oxo_records::StoredRoom;
use serde_json::{Value, json};

use crate::{Pass, Site, seen_by};

#[test]
fn time_with_the_page_closed_is_not_counted() {
    let site = Site::new();
    let pass = site.open(json!({}));
    let following = site.follow(&pass);
    site.act(&pass, "a1").unwrap();
    site.wait(3);
    drop(following);
    site.wait(60);
    let _following = site.follow(&pass);
    site.wait(2);
    site.act(&pass, "b1").unwrap();
    assert_eq!(site.store.page(None, 1).unwrap().games[0].0.seconds, 5);
}

#[test]
fn the_computers_opening_is_kept_with_the_room_and_is_no_saved_game() {
    let site = Site::new();
    let pass = site.open(json!({"x": {"level": "easy"}}));
    site.show(&pass);
    site.run_tasks();
    let (site, opened) = (site.another(), site.show(&pass));
    assert_eq!((site.games().len(), &site.show(&pass)["moves"]), (0, &opened["moves"]));
    site.act(&pass, opened["board"]["legal"][0].as_str().unwrap()).unwrap();
    assert!(!site.store.load(site.store.ids().unwrap()[0]).unwrap().1.set_up);
}

#[test]
fn redo_outlives_a_restart() {
    let site = Site::new();
    let pass = site.open(json!({}));
    for action in ["a1", "b2", "undo"] {
        site.act(&pass, action).unwrap();
    }
    assert_eq!(site.another().act(&pass, "redo").unwrap()["moves"], json!(["a1", "b2"]));
}

#[test]
fn an_unused_room_expires_and_leaves_its_game() {
    let site = Site::new();
    let [unused, used] = [(); 2].map(|()| site.open(json!({})));
    site.act(&unused, "a1").unwrap();
    site.wait(20 * 86_400);
    drop(site.follow(&used));
    site.wait(20 * 86_400);
    let site = site.another();
    assert_eq!(site.in_room(&unused, ("GET", ""), Value::Null), Err("no-room".into()));
    assert_eq!((site.show(&used)["room"].take(), site.games().len()), (json!(used.room), 1));
}

#[test]
fn two_services_over_one_store_play_one_game() {
    let one = Site::new();
    let pass = one.open(json!({"o": {"level": "easy"}}));
    let other = one.another();
    let following = other.follow(&pass);
    one.act(&pass, "a1").unwrap();
    other.service.reload();
    one.run_tasks();
    other.service.reload();
    other.run_tasks();
    let room = seen_by(&following);
    assert_eq!((&room["moves"], room["moves"].as_array().unwrap().len()), (&one.show(&pass)["moves"], 2));
    other.act(&pass, room["board"]["legal"][0].as_str().unwrap()).unwrap();
    assert_eq!(one.games().len(), 1);
}

#[test]
fn a_room_of_the_first_release_opens_whole() {
    let site = Site::new();
    let state = json!({
        "keys": {"owner": "own", "sharing": {"invitation": "invited", "guest": "guest", "owner_side": "O"}},
        "game": null,
        "line": {"rules": "--size 3x3 --line 3 --stones 4 --movement lines", "position": ".../.../... X", "moves": []},
        "seats": {"x": {"name": "Ada", "level": null}, "o": {"name": "", "level": null}},
        "earlier_wins": {"x": 2, "o": 0},
        "earlier_draws": 1,
    });
    site.store.put_room(&StoredRoom::new("old", None, jiff::Timestamp::MAX, state.to_string())).unwrap();
    let guest = Pass { room: "old".into(), token: "guest".into() };
    site.act(&guest, "b2").unwrap();
    let room = site.another().show(&guest);
    let ada = &room["players"]["x"];
    assert_eq!([&ada["name"], &ada["score"], &room["draws"]], [&json!("Ada"), &json!(2), &json!(1)]);
    assert_eq!((&room["rules"]["preset"], &room["moves"]), (&json!("achi"), &json!(["b2"])));
}

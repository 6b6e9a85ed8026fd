//! Seats, consent and saving.

use oxo_records::Home;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::Pass;
use crate::{Site, assert_refused};

#[test]
fn nobody_moves_for_another_player() {
    let site = Site::new();
    let [x, o, invitation] = site.client().seat_two("");
    let [stranger, ..] = site.client().seat_two("");
    assert_refused(site.act(&o, "a1"), 403, "not-yours");
    for action in ["a1", "resign", "undo", "accept"] {
        assert_refused(site.act(&invitation, action), 403, "not-yours");
    }
    for token in [stranger.token, String::new(), x.token[..31].to_owned()] {
        let pass = Pass { room: x.room.clone(), token };
        assert_refused(site.client().room(("GET", ""), &pass, Value::Null), 404, "no-room");
    }
    let latecomer = site.client().room(("POST", "/join"), &invitation, json!({"name": "Eve"}));
    assert_eq!(Pass::from(latecomer.ok()), invitation);
    site.act(&x, "a1").ok();
    assert_refused(site.act(&x, "b1"), 403, "not-yours");
    assert_refused(site.client().room(("POST", "/hint"), &o, Value::Null), 409, "not-now");
    assert!(!site.show(&o).to_string().contains(&x.token));
}

#[test]
fn a_repeated_or_stale_request_changes_nothing() {
    let site = Site::new();
    let pass = site.open(json!({}));
    let first = json!({"version": site.show(&pass)["version"], "action": "move", "move": "b2"});
    let statuses = std::thread::scope(|scope| {
        let send = || site.client().room(("POST", "/actions"), &pass, first.clone()).status;
        [(); 6].map(|()| scope.spawn(send)).map(|sender| sender.join().unwrap())
    });
    assert_eq!(statuses.iter().filter(|&&status| status == 200).count(), 1);
    assert_refused(site.act(&pass, "b2"), 422, "illegal");
    site.act(&pass, "undo").ok();
    assert_refused(site.client().room(("POST", "/actions"), &pass, first.clone()), 409, "stale");
    let site = site.restart();
    assert_refused(site.client().room(("POST", "/actions"), &pass, first), 409, "stale");
    assert_eq!(site.show(&pass)["moves"], json!([]));
}

#[test]
fn undo_needs_consent_and_returns_to_the_turn_of_whoever_asked() {
    let site = Site::new();
    let [x, o, _] = site.client().seat_two("");
    site.act(&x, "a1").ok();
    assert_refused(site.act(&o, "undo"), 409, "not-now");
    site.act(&x, "undo").ok();
    assert_refused(site.act(&x, "accept"), 409, "not-now");
    assert_eq!(site.act(&o, "b2").ok()["offer"], Value::Null);
    assert_refused(site.act(&o, "accept"), 409, "not-now");
    assert_eq!(site.act(&x, "undo").ok()["moves"], json!(["a1", "b2"]));
    assert_eq!(site.act(&o, "accept").ok()["moves"], json!([]));
    assert_refused(site.act(&x, "redo"), 409, "not-now");
}

#[test]
fn seats_names_and_the_score_outlive_the_server() {
    let site = Site::new();
    let [owner, guest, invitation] = site.client().seat_two("achi");
    let rename = json!({"version": site.show(&guest)["version"], "action": "rename", "name": " Ada\u{1b} "});
    site.client().room(("POST", "/actions"), &guest, rename).ok();
    for (pass, action) in [(&owner, "resign"), (&owner, "rematch"), (&guest, "accept")] {
        site.act(pass, action).ok();
    }
    let site = site.restart();
    site.act(&guest, "b2").ok();
    let site = site.restart();
    let room = site.show(&guest);
    assert_eq!((&room["you"], &room["moves"]), (&json!(["X"]), &json!(["b2"])));
    assert_eq!((&room["players"]["x"]["name"], &room["players"]["x"]["score"]), (&json!("Ada"), &json!(1)));
    assert_eq!(site.show(&invitation)["you"], json!([]));

    // Being the host is enough to watch a shared game, but not to take a seat in it.
    assert_eq!(Pass::from(site.get("/api/hello").ok()["latest"].take()), invitation);
    let id = site.get("/api/games").ok()["games"][0]["id"].take();
    assert_eq!(Pass::from(site.post(&format!("/api/games/{id}/resume"), Value::Null).ok()), invitation);
}

#[test]
fn the_computer_opens_and_replies_on_the_stream() {
    let site = Site::new();
    let pass = site.open(json!({"x": {"level": "random"}}));
    let mut stream = site.client();
    stream.follow(&pass);
    let room = stream.event(|room| room["thinking"] == false);
    site.act(&pass, room["board"]["legal"][0].as_str().unwrap()).ok();
    stream.event(|room| room["moves"].as_array().unwrap().len() == 3);
    assert_eq!(site.act(&pass, "undo").ok()["moves"], room["moves"]);
}

#[test]
fn a_move_that_cannot_be_saved_is_not_played_and_leaves_the_version() {
    let site = Site::new();
    let pass = site.open(json!({}));
    let version = site.act(&pass, "a1").ok()["version"].take();
    let other_program = rusqlite::Connection::open(Home::at(site.home.path()).database()).unwrap();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_refused(site.act(&pass, "b2"), 507, "not-saved");
    assert_eq!(site.show(&pass)["moves"], json!(["a1"]));
    other_program.execute_batch("ROLLBACK").unwrap();
    site.client().room(("POST", "/actions"), &pass, json!({"version": version, "action": "move", "move": "c3"})).ok();
    let games = site.get("/api/games").ok()["games"].take();
    assert_eq!((games.as_array().unwrap().len(), &games[0]["moves"]), (1, &json!(["a1", "c3"])));
}

#[test]
fn with_a_damaged_database_play_goes_on_and_only_the_host_learns_its_path() {
    let home = TempDir::new().unwrap();
    let database = Home::at(home.path()).database();
    std::fs::write(&database, "not a database, but somebody's notes").unwrap();
    let site = Site::in_home(home);
    let [x, o, _] = site.client().seat_two("");
    assert!(site.act(&x, "a1").ok()["warning"].as_str().unwrap().contains(database.to_str().unwrap()));
    assert_eq!(site.act(&o, "b2").ok()["warning"], "This game is not being saved.");
    assert_refused(site.get("/api/games"), 507, "store");
    assert_eq!(std::fs::read_to_string(database).unwrap(), "not a database, but somebody's notes");
}

#[test]
fn saved_games_come_in_pages_and_a_deleted_one_stays_deleted() {
    let site = Site::new();
    let passes: Vec<_> = (0..31).map(|_| site.open(json!({}))).collect();
    passes.iter().for_each(|pass| drop(site.act(pass, "b2").ok()));
    let page = site.get("/api/games").ok();
    assert_eq!(page["more"], true);
    let rest = site.get(&format!("/api/games/before/{}", page["games"][29]["id"])).ok();
    assert_eq!((rest["games"].as_array().unwrap().len(), &rest["more"]), (1, &json!(false)));
    let delete = || site.client().call(&format!("DELETE /api/games/{}", rest["games"][0]["id"]), "", Value::Null);
    delete().ok();
    assert_refused(delete(), 404, "not-found");
    assert_refused(site.client().room(("GET", ""), &passes[0], Value::Null), 404, "no-room");
}

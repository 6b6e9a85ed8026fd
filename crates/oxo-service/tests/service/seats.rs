//! Seats and offers in a shared room.

use serde_json::json;

use crate::{Site, seen_by};

const KEY: &str = "00112233445566778899aabbccddeeff";

#[test]
fn joining_with_a_key_is_safe_to_repeat_and_the_owner_can_free_the_seat() {
    let site = Site::new();
    let owner = site.open(json!({"invite": true}));
    let invitation = site.invitation(&owner);
    for unfit in ["short", &invitation.token] {
        assert_eq!(site.in_room(&invitation, ("POST", "/join"), json!({"key": unfit})), Err("malformed".into()));
    }
    let guest = site.join(&invitation, json!({"key": KEY}));
    assert_eq!(site.another().join(&invitation, json!({"key": KEY})), guest);
    assert_eq!(site.join(&invitation, json!({"key": KEY.replace('0', "1")})), invitation);

    let following = site.follow(&guest);
    assert_eq!(site.act(&guest, "free"), Err("not-now".into()));
    assert_eq!(site.act(&owner, "free").unwrap()["players"]["o"]["vacant"], true);
    assert_eq!((&seen_by(&following)["you"], &seen_by(&following)["watchers"]), (&json!([]), &json!(1)));
    assert_eq!(site.show(&site.join(&invitation, json!({})))["you"], json!(["O"]));
}

#[test]
fn a_freed_seat_loses_its_name_unless_its_game_is_over() {
    for (action, name) in [("a1", "Player 2"), ("resign", "Ada")] {
        let site = Site::new();
        let owner = site.open(json!({"invite": true}));
        site.join(&site.invitation(&owner), json!({"name": "Ada"}));
        site.act(&owner, action).unwrap();
        assert_eq!(site.act(&owner, "free").unwrap()["players"]["o"]["name"], name);
    }
}

#[test]
fn an_offer_says_what_it_undoes_and_what_became_of_it() {
    let site = Site::new();
    let (x, o) = site.seat_two();
    for (pass, action) in [(&x, "a1"), (&o, "b2"), (&x, "undo")] {
        site.act(pass, action).unwrap();
    }
    let site = site.another();
    assert_eq!(site.show(&o)["offer"]["moves"], json!(["a1", "b2"]));
    let fate = |pass, action| site.act(pass, action).unwrap()["last_offer"]["text"].take();
    assert_eq!(fate(&x, "withdraw"), "Player 1 withdrew the request to undo.");
    site.act(&x, "draw").unwrap();
    assert_eq!(fate(&o, "decline"), "Player 2 declined the offer of a draw.");
    site.act(&o, "draw").unwrap();
    assert_eq!(site.act(&x, "accept").unwrap()["board"]["outcome"]["reason"], "agreement");
    assert_eq!(site.games()[0]["board"]["outcome"]["reason"], "agreement");
}

#[test]
fn two_rematches_at_once_agree_and_the_point_stays_with_its_player() {
    let site = Site::new();
    let (owner, guest) = site.seat_two();
    let rematch = json!({"version": site.act(&guest, "resign").unwrap()["version"], "action": "rematch"});
    site.send(&owner, rematch.clone()).unwrap();
    assert_eq!(site.send(&owner, rematch.clone()), Err("stale".into()));
    let room = site.send(&guest, rematch.clone()).unwrap();
    assert_eq!(site.send(&guest, rematch), Err("stale".into()));
    assert_eq!((&room["you"], &room["last_offer"]["by"]), (&json!(["X"]), &json!("O")));
    assert_eq!((&room["players"]["o"]["name"], &room["players"]["o"]["score"]), (&json!("Player 1"), &json!(1)));
}

#[test]
fn sharing_keeps_the_side_that_is_named() {
    let site = Site::new();
    let pass = site.open(json!({}));
    let version = site.act(&pass, "a1").unwrap()["version"].take();
    let room = site.send(&pass, json!({"version": version, "action": "invite", "side": "X"})).unwrap();
    assert_eq!(room["you"], json!(["X"]));
}

#[test]
fn the_guest_learns_when_the_host_leaves_returns_or_deletes() {
    let site = Site::new();
    let (owner, guest) = site.seat_two();
    site.act(&owner, "a1").unwrap();
    let following = site.follow(&guest);
    site.open(json!({}));
    assert_eq!(site.in_room(&guest, ("POST", "/leave"), json!(null)), Err("not-yours".into()));
    assert_eq!(seen_by(&following)["players"]["x"]["left"], false, "another browser may have opened that room");
    site.in_room(&owner, ("POST", "/leave"), json!(null)).unwrap();
    assert_eq!(seen_by(&following)["players"]["x"]["left"], true);
    drop(site.follow(&owner));
    assert_eq!(seen_by(&following)["players"]["x"]["left"], false);

    let game = &site.games()[0];
    assert_eq!(game["shared_room"], owner.room);
    site.ask(&format!("DELETE games/{}", game["id"]), json!(null));
    assert!(following.is_over() && seen_by(&following)["deleted"] == true);
    drop(following);
    assert_eq!(site.store.room(&owner.room), Ok(None));
    assert!(site.games().is_empty());
}

#[test]
fn a_finished_game_keeps_its_players_and_a_new_guest_starts_a_new_series() {
    let site = Site::new();
    let owner = site.open(json!({"invite": true}));
    let invitation = site.invitation(&owner);
    assert_eq!(site.act(&owner, "resign"), Err("not-now".into()), "there is nobody to lose to");
    let ada = site.join(&invitation, json!({"name": "Ada"}));
    let version = site.act(&owner, "resign").unwrap()["version"].take();
    site.send(&ada, json!({"version": version, "action": "rename", "name": "Grace"})).unwrap();
    assert_eq!(site.another().show(&owner)["players"]["o"]["name"], "Grace");

    site.act(&owner, "free").unwrap();
    assert_eq!(site.show(&site.join(&ada, json!({})))["players"]["o"]["score"], 1, "the same guest is back");
    site.act(&owner, "free").unwrap();
    let room = site.show(&site.join(&invitation, json!({})));
    let seat = &room["players"]["o"];
    assert_eq!(
        [&seat["name"], &seat["score"], &room["board"]["outcome"]],
        [&json!("Player 2"), &json!(0), &json!(null)]
    );
    let [game] = site.store.ids().unwrap()[..] else { panic!("one game was played") };
    assert_eq!(site.store.load(game).unwrap().1.players.o.name, "Ada");
}

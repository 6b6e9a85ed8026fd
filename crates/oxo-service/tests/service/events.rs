//! What a room keeps for those who were not looking.

use serde_json::json;

use crate::{Pass, Site};

/// The events that `pass` did not bring about.
fn news(site: &Site, pass: &Pass) -> Vec<String> {
    let room = site.another().show(pass);
    let others = room["events"].as_array().unwrap().iter().filter(|event| event["own"] == false);
    others.map(|event| event["text"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn each_event_is_kept_with_its_true_cause() {
    let site = Site::new();
    let (x, o) = site.seat_two();
    for (pass, action) in [(&x, "a1"), (&x, "draw"), (&o, "resign"), (&x, "undo")] {
        site.act(pass, action).unwrap();
    }
    assert_eq!(site.show(&o)["offer"]["text"], "Player 1 asks to take back a move. That cancels the result.");
    let rest = [(&o, "accept"), (&x, "resign"), (&x, "rematch"), (&o, "accept"), (&o, "draw"), (&x, "free")];
    for (pass, action) in rest {
        site.act(pass, action).unwrap();
    }
    let expected = [
        "Player 2 has joined.",
        "Player 2 resigned.",
        "The game has ended, so the offer of a draw has lapsed.",
        "Player 2 accepted the request to undo.",
        "The result is cancelled, and the game goes on.",
        "Player 2 accepted the offer of a rematch.",
        "The next game has begun.",
        "Player 2 offers a draw.",
    ];
    assert_eq!(news(&site, &x), expected);
    assert_eq!(site.show(&x)["last_offer"]["text"], "The seat was freed, so the offer of a draw has lapsed.");
}

#[test]
fn a_move_that_crosses_an_offer_is_played_once() {
    let site = Site::new();
    let (x, o) = site.seat_two();
    let mv = json!({"version": site.show(&x)["version"], "action": "move", "move": "b2"});
    site.act(&o, "draw").unwrap();
    assert_eq!(site.send(&x, mv.clone()).unwrap()["last_offer"]["fate"], "lapsed");
    for (pass, action) in [(&x, "undo"), (&o, "accept")] {
        site.act(pass, action).unwrap();
    }
    assert_eq!(site.send(&x, mv), Err("stale".into()));
}

#[test]
fn the_hosts_leaving_outlives_a_restart_until_it_is_denied() {
    let site = Site::new();
    let (owner, guest) = site.seat_two();
    for (path, left) in [("/leave", true), ("/stay", false)] {
        site.in_room(&owner, ("POST", path), json!(null)).unwrap();
        assert_eq!(site.another().show(&guest)["players"]["x"]["left"], left);
    }
}

#[test]
fn an_earlier_guest_and_the_hosts_other_device_can_take_a_seat() {
    let site = Site::new();
    let (owner, first) = site.seat_two();
    site.act(&owner, "free").unwrap();
    site.join(&site.invitation(&owner), json!({}));
    site.act(&owner, "free").unwrap();
    assert_eq!(site.show(&site.join(&first, json!({})))["you"], json!(["O"]));
    assert_eq!(Pass::from(site.ask(&format!("POST rooms/{}/seat", owner.room), json!(null))), owner);
}

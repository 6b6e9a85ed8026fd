//! Playing by link.

use oxo_records::{Batch, game_file};
use serde_json::{Value, json};

use crate::{Pass, Site};

impl Site {
    fn link(&self, pass: &Pass) -> Value {
        self.in_room(pass, ("GET", "/link"), Value::Null).unwrap()
    }

    fn receive(&self, link: &Value) -> Pass {
        self.ask("POST links/play", link.clone()).into()
    }

    fn reply(&self, link: &Value, mv: &str) -> Pass {
        let mut body = link.clone();
        (body["reply"], body["name"]) = (json!(mv), json!("Bob"));
        self.receive(&body)
    }

    fn relation(&self, link: &Value) -> Value {
        self.ask("POST links", link.clone())["saved"]["relation"].take()
    }

    fn saved_moves(&self) -> Value {
        self.games().iter().map(|game| game["moves"].clone()).collect()
    }
}

/// Ada has played `b2` and Bob `a1`, and each has the other's move.
fn under_way() -> [(Site, Pass); 2] {
    let (ada, bob) = (Site::new(), Site::new());
    let x = ada.open(json!({"link_side": "X", "x": {"name": "Ada"}}));
    ada.act(&x, "b2").unwrap();
    let o = bob.reply(&ada.link(&x), "a1");
    assert_eq!(ada.receive(&bob.link(&o)), x);
    [(ada, x), (bob, o)]
}

#[test]
fn each_device_plays_its_own_side_and_knows_both_names() {
    let [(ada, x), (bob, o)] = under_way();
    let room = ada.another().show(&x);
    assert_eq!([&room["you"], &room["players"]["o"]["name"]], [&json!(["X"]), &json!("Bob")]);
    assert_eq!(bob.act(&o, "c3"), Err("not-yours".into()));
    assert_eq!(ada.act(&x, "undo"), Err("not-now".into()), "that move has been answered");

    // Bob's resignation crosses Ada's move.
    bob.act(&o, "resign").unwrap();
    ada.act(&x, "c1").unwrap();
    assert_eq!(bob.relation(&ada.link(&x)), "older");
    ada.receive(&bob.link(&o));
    assert_eq!(ada.games()[0]["board"]["outcome"]["result"], "X");

    assert_eq!(ada.act(&x, "rematch").unwrap()["you"], json!(["O"]));
    bob.reply(&ada.link(&x), "c3");
    assert_eq!(bob.saved_moves(), json!([["c3"], ["b2", "a1"]]));
}

#[test]
fn a_draw_is_an_offer_that_travels() {
    let [(ada, x), (bob, o)] = under_way();
    for action in ["draw", "c1"] {
        assert_eq!(ada.act(&x, action).unwrap()["board"]["outcome"], Value::Null);
    }
    bob.receive(&ada.link(&x));
    bob.act(&o, "accept").unwrap();
    let accepted = bob.link(&o);
    assert_eq!(ada.relation(&accepted), "next");
    ada.act(&x, "withdraw").unwrap();
    assert_eq!(ada.relation(&accepted), "unexpected");
    ada.receive(&accepted);
    assert_eq!(ada.games()[0]["board"]["outcome"]["reason"], "agreement");
}

#[test]
fn a_changed_move_is_noticed_and_both_games_are_kept() {
    let [(ada, _), (bob, o)] = under_way();
    for action in ["undo", "a2"] {
        bob.act(&o, action).unwrap();
    }
    let changed = bob.link(&o);
    let saved = ada.ask("POST links", changed.clone())["saved"].take();
    assert!(saved["text"].as_str().unwrap().contains("has a2 where your game has a1"), "{saved}");
    assert_eq!(ada.receive(&changed), ada.receive(&changed));
    assert_eq!(ada.saved_moves(), json!([["b2", "a2"], ["b2", "a1"]]));
}

#[test]
fn a_reply_finds_its_own_game_among_any_number_even_from_the_empty_board() {
    let (ada, bob) = (Site::new(), Site::new());
    let first = ada.open(json!({"x": {"name": "Bob"}, "o": {"name": "Ada"}}));
    let empty = ada.link(&first);
    for _ in 0..31 {
        ada.link(&ada.open(json!({})));
    }
    let there = bob.reply(&empty, "b2");
    assert_eq!((bob.relation(&empty), bob.receive(&empty)), (json!("older"), there.clone()));
    assert_eq!(ada.another().receive(&bob.link(&there)), first);
    assert_eq!(bob.show(&there)["players"]["o"]["name"], "Ada");
    assert_eq!((ada.store.ids().unwrap().len(), bob.saved_moves()), (32, json!([["b2"]])));
}

#[test]
fn a_link_without_an_identity_is_kept_once() {
    let site = Site::new();
    let link = json!({"rules": "standard", "moves": "b2 b1 a1 c3 a3 a2 c1", "check": "f1741c41"});
    assert_eq!(site.receive(&link), site.receive(&link));
    assert_eq!(site.another().games().len(), 1);
}

#[test]
fn a_game_saved_without_an_identity_goes_on_from_a_link() {
    let (site, mut batch) = (Site::new(), Batch::default());
    let file = "[game]\nrules: achi\ndate: 2026-03-05\nmoves: b2";
    game_file::read(file.as_bytes(), |game| batch.push(&game.unwrap())).unwrap();
    site.store.import(&batch).unwrap();
    site.receive(&json!({"rules": "achi", "moves": "b2 a1", "check": "572683fe"}));
    assert_eq!(site.saved_moves(), json!([["b2", "a1"]]));
}

/// Links that have been sent must open for ever.
#[test]
fn a_link_with_an_identity_opens() {
    let link = json!({"rules": "achi", "moves": "b2 a1", "id": "3f9c04d1a27be865", "x": "Ada", "o": "Núria",
        "from": "O", "draw": "O", "idcheck": "47906bf9", "check": "572683fe"});
    let opened = Site::new().ask("POST links", link);
    assert_eq!([&opened["side"], &opened["draw"], &opened["players"]["o"]], ["X", "O", "Núria"]);
}

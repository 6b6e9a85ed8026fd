//! Games that leave and arrive, in links and in game files, and the statistics of the saved ones.

use oxo_records::{MemoryStorage, Store};
use serde_json::{Value, json};

use crate::{Handled, Pass, Route, Site, Told, caller, told};

fn link_of(site: &Site, pass: &Pass) -> Value {
    site.in_room(pass, ("GET", "/link"), Value::Null).unwrap()
}

fn import(site: &Site, file: &[u8]) -> Told {
    let Handled::Ready(response) = site.service.handle(&Route::Import, file, &caller("")) else { panic!() };
    told(response)
}

#[test]
fn a_link_holds_the_whole_game_and_any_change_to_it_is_noticed() {
    let (site, rules) = (Site::new(), "--size 4x3 --movement king --misere");
    let pass = site.open(json!({"rules": rules, "position": "X.../..../...O X", "moves": ["b2", "c1"]}));
    site.act(&pass, "resign").unwrap();
    let (link, room) = (link_of(&site, &pass), site.show(&pass));
    let opened = Site::new().ask("POST links", link.clone());
    for field in ["rules", "start", "moves", "board"] {
        assert_eq!(opened[field], room[field]);
    }
    for (field, whole) in link.as_object().unwrap() {
        for kept in 0..whole.as_str().unwrap().len() {
            let mut cut = link.clone();
            cut[field] = json!(whole.as_str().unwrap()[..kept]);
            assert_eq!(site.call("POST links", "", cut), Err("damaged-link".into()), "{field} {kept}");
        }
    }
    assert_eq!(site.call("POST links", "", json!({})), Err("damaged-link".into()));
}

/// Links that have been sent must open for ever.
#[test]
fn a_link_of_the_first_format_opens() {
    let link = json!({"rules": "achi", "moves": "b2 a1", "check": "572683fe).", "utm_source": "chat"});
    assert_eq!(Site::new().ask("POST links", link)["board"]["position"], "O../.X./... X");
    let made = Site::new().ask("POST links/make", json!({"rules": "achi", "moves": ["b2", "a1"]}));
    assert_eq!(made["check"], "572683fe");
}

#[test]
fn a_game_sent_to_and_fro_is_one_game_on_each_side() {
    let sites = [Site::new(), Site::new()];
    let mut pass = sites[0].open(json!({"rules": "tic-tac-toe"}));
    for (ply, mv) in ["a1", "a2", "b1", "b2", "c1"].into_iter().enumerate() {
        let (here, there) = (&sites[ply % 2], &sites[1 - ply % 2]);
        here.act(&pass, mv).unwrap();
        let link = link_of(here, &pass);
        pass = there.ask("POST links/play", link.clone()).into();
        if ply > 0 {
            assert_eq!(Pass::from(there.ask("POST links/play", link)), pass);
        }
    }
    for site in &sites {
        let [game] = &site.games()[..] else { panic!("{:?}", site.games()) };
        assert_eq!(game["board"]["outcome"]["result"], "X");
    }
}

#[test]
fn a_link_leaves_a_game_against_the_computer_alone() {
    let (site, friend) = (Site::new(), Site::new());
    let own = site.open(json!({"o": {"level": "easy"}}));
    site.act(&own, "b2").unwrap();
    let link = link_of(&friend, &friend.open(json!({"moves": ["b2", "a1"]})));
    assert_ne!(Pass::from(site.ask("POST links/play", link)), own);
    assert_eq!(site.show(&own)["moves"], json!(["b2"]));
}

#[test]
fn exported_games_are_imported_once_and_bad_ones_are_named() {
    let (site, other) = (Site::new(), Site::new());
    site.act(&site.open(json!({"rules": "achi", "x": {"name": "Àda"}})), "b2").unwrap();
    let file = site.ask("GET export", Value::Null)["file"].as_str().unwrap().to_owned();
    let mixed = file.clone() + &"[game]\nrules: oxo\ndate: 2026-01-01\nmoves: a1 a1\n".repeat(2000);
    let first = import(&other, mixed.as_bytes()).unwrap();
    assert_eq!((&first["added"], &first["rejected"]), (&json!(1), &json!(2000)));
    assert_eq!(first["reasons"][0]["line"], file.lines().count() + 4);
    assert_eq!(first["reasons"].as_array().unwrap().len(), 20);
    assert_eq!(import(&other, file.as_bytes()).unwrap()["known"], 1);
    assert_eq!(other.ask("GET export", Value::Null)["file"], file);
    assert_eq!(import(&other, b"milk, eggs"), Err("file".into()));
    assert_eq!(import(&other, &vec![b'\n'; (16 << 20) + 1]), Err("too-large".into()));
}

#[test]
fn statistics_say_how_many_damaged_games_they_leave_out() {
    let storage = MemoryStorage::default();
    let site = Site::over(Store::over(storage.clone()), Site::new().clock);
    for first in ["a1", "b2"] {
        let pass = site.open(json!({}));
        site.act(&pass, first).and_then(|_| site.act(&pass, "resign")).unwrap();
    }
    assert_eq!(site.ask("GET statistics", Value::Null)["warning"], Value::Null);
    let mut rows = storage.take_changes().into_iter();
    let (key, _) =
        rows.find(|(key, row)| key.starts_with("game") && row.as_ref().is_some_and(|row| row.contains("a1"))).unwrap();
    storage.absorb([(key, Some("{".to_owned()))]);
    let statistics = site.ask("GET statistics", Value::Null);
    assert_eq!((&statistics["games"], &statistics["unreadable"]), (&json!(1), &json!(1)));
    assert!(statistics["warning"].as_str().unwrap().contains("not counted: 1"));
}

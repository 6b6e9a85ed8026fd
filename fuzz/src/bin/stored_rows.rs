//! What a browser has stored, a key and its value to a line: games, rooms, puzzles and settings. A new game is saved
//! without harm to any other, and the page can go on with the rest.
#![no_main]

use oxo_fuzz::Tab;
use oxo_records::{GameRecord, MemoryStorage, Participant, Store};
use oxo_rules::{ByPlayer, Game, Rules};

const REQUESTS: [(&str, &str, &str); 12] = [
    ("GET", "games", ""),
    ("GET", "statistics", ""),
    ("GET", "export", ""),
    ("POST", "import", "[game]\nrules: oxo\ndate: 2026-03-05\nmoves: b2"),
    ("POST", "games/1/resume", ""),
    ("POST", "rooms/ROOM/actions", r#"{"version": VERSION, "action": "redo"}"#),
    ("POST", "rooms/ROOM/actions", r#"{"version": VERSION, "action": "resign"}"#),
    ("POST", "rooms/ROOM/actions", r#"{"version": VERSION, "action": "rematch"}"#),
    ("POST", "puzzles", r#"{"rules": "oxo", "resume": true}"#),
    ("POST", "puzzles/kept-1", r#"{"move": "a1"}"#),
    ("POST", "puzzles/kept-1", r#"{"move": "c3"}"#),
    ("DELETE", "games/1", ""),
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let rows =
        text.lines().filter_map(|line| line.split_once(' ')).map(|(key, value)| (key.into(), Some(value.into())));
    let storage = MemoryStorage::default();
    storage.absorb(rows);
    let store = Store::over(storage);
    let Ok(before) = store.page(None, usize::MAX) else { return };
    let players = ByPlayer::from_fn(|_| Participant::new("new", Participant::HUMAN));
    let record = GameRecord::new(Game::new(Rules::default()), players, Default::default(), 0);
    if let Ok(slot) = store.save_from(None, &record, 0) {
        let (new, others): (Vec<_>, Vec<_>) =
            store.page(None, usize::MAX).unwrap().games.into_iter().partition(|(game, _)| game.id == slot.id());
        assert_eq!((new.len(), others), (1, before.games));
    }
    let mut tab = Tab::over(store);
    for (method, path, body) in REQUESTS {
        tab.ask_in_room(method, path, body);
    }
});

//! A shared link's rules, position, moves and end, a line each, under a right checksum. A link that opens can be
//! played on, and the link to that room opens the same game.
#![no_main]

use oxo_fuzz::Tab;
use oxo_records::{MemoryStorage, Store};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let fields = [(); 4].map(|()| lines.next().unwrap_or_default());
    let check = format!("{:08x}", crc32fast::hash(fields.join("\n").as_bytes()));
    let [rules, position, moves, end] = fields;
    let link = json!({"rules": rules, "position": position, "moves": moves, "end": end, "check": check}).to_string();
    let mut tab = Tab::over(Store::over(MemoryStorage::default()));
    let (status, game) = tab.ask("POST", "links", &link);
    assert_ne!(game["error"], "damaged-link");
    if status == 200 {
        assert_eq!(tab.ask("POST", "links/play", &link).0, 200);
        let again = tab.ask("GET", "rooms/ROOM/link", "").1;
        assert_eq!(tab.ask("POST", "links", &again.to_string()), (200, game));
    }
});

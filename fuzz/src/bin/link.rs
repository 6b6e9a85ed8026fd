//! A shared link's parameters, a line each, under right checksums. A link that opens can be played on, and the link to
//! that room opens the same game.
#![no_main]

use oxo_fuzz::Tab;
use oxo_records::{GameUid, MemoryStorage, Store};
use serde_json::json;

fn checksum(fields: &[&str]) -> String {
    format!("{:08x}", crc32fast::hash(fields.join("\n").as_bytes()))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let [rules, position, moves, end, id, x, o, from, draw] = [(); 9].map(|()| lines.next().unwrap_or_default());
    let identity = [id, x, o, from, draw];
    let link = json!({
        "rules": rules, "position": position, "moves": moves, "end": end,
        "id": id, "x": x, "o": o, "from": from, "draw": draw,
        "idcheck": if identity == [""; 5] { String::new() } else { checksum(&identity) },
        "check": checksum(&[rules, position, moves, end]),
    })
    .to_string();
    let mut tab = Tab::over(Store::over(MemoryStorage::default()));
    let (status, mut game) = tab.ask("POST", "links", &link);
    assert_eq!(game["error"] == "damaged-link", !id.is_empty() && id.parse::<GameUid>().is_err());
    if status == 200 {
        assert_eq!(tab.ask("POST", "links/play", &link).0, 200);
        let link = tab.ask("GET", "rooms/ROOM/link", "").1;
        let (status, mut again) = tab.ask("POST", "links", &link.to_string());
        assert_eq!((status, &again["saved"]["relation"]), (200, &json!("same")));
        // The game is saved by now, and the link back does not repeat the sender's offer.
        for view in [&mut game, &mut again] {
            view["saved"].take();
            view["draw"].take();
        }
        assert_eq!(again, game);
    }
});

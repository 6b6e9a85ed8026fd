//! Every game that is imported is exported as a file that imports the same.
#![no_main]

use oxo_records::game_file::{read, write_game, write_header};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = read(bytes, |game| {
        let Ok(record) = game else { return };
        let (mut exported, mut again) = (Vec::new(), Vec::new());
        write_header(&mut exported).and_then(|()| write_game(&mut exported, &record)).unwrap();
        read(&exported[..], |game| again.push(game.unwrap())).unwrap();
        assert_eq!(again, [record]);
    });
});

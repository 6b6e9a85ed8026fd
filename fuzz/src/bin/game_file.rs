//! Every game that is imported is exported as a file that imports the same, to the second.
#![no_main]

use oxo_records::game_file::{read, write_game, write_header};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = read(bytes, |game| {
        let Ok(mut record) = game else { return };
        let (mut exported, mut again) = (Vec::new(), Vec::new());
        write_header(&mut exported).and_then(|()| write_game(&mut exported, &record)).unwrap();
        read(&exported[..], |game| again.push(game.unwrap())).unwrap();
        assert_eq!(again[0].started.duration_since(record.started).as_secs(), 0);
        record.started = again[0].started;
        assert_eq!(again, [record]);
    });
});

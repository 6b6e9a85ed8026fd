//! Statistics and checking agree on what a log holds, and a game that passes a dialect's check replays in it.
#![no_main]

use oxo_records::log::{Checker, Dialect, Line, Log, Summary};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(Ok(summary)) = Summary::read(bytes, |_| Ok::<(), ()>(())) else { return };
    let (_, mut log) = Log::ranked(bytes).unwrap();
    let (mut games, mut unplaced) = (0, Checker::new(Dialect::NoPlacements));
    while let Some(line) = log.next_line().unwrap() {
        let Line::Game(logged) = line else { continue };
        games += 1;
        assert!(unplaced.check(&logged).len() <= 2, "only the winner and the count can both be wrong");
        for dialect in Dialect::ALL {
            let replay = dialect.replay(&logged);
            assert!(!dialect.check(&logged).is_empty() || replay.is_some());
            assert!(replay.is_none_or(|replay| replay.game.moves().len() as u64 == logged.moves));
        }
    }
    assert_eq!(summary.statistics.games(), games);
});

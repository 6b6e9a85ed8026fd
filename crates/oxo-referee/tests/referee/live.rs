//! The engine at work beside a game on a screen.

use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

use oxo_engine::{Engine, Level};
use oxo_referee::{Activity, LiveGame, PAUSE, Referee, Refusal, Seat};
use oxo_rules::{ByPlayer, Rules};

#[test]
fn the_computer_moves_after_its_pause_and_advice_ends_with_its_position() {
    let (wake, woken) = channel();
    let seats = ByPlayer { x: Seat::human(""), o: Seat::computer(Level::Easy) };
    let mut live = LiveGame::new(Referee::new(Rules::default(), seats), Engine::new(), move || _ = wake.send(()));
    let settle = |live: &mut LiveGame| {
        live.poll();
        while live.activity().is_some() {
            woken.recv_timeout(Duration::from_secs(60)).unwrap();
            live.poll();
        }
    };
    live.show_values(true);
    live.ask_hint().unwrap();
    settle(&mut live);
    assert_eq!(live.analysis().unwrap().moves.len(), 9);

    let (hinted, started) = (live.hint().unwrap().mv, Instant::now());
    live.play(hinted).unwrap();
    assert!(live.hint().is_none() && live.analysis().is_none());
    assert_eq!((live.ask_hint(), live.activity()), (Err(Refusal::ComputersTurn), Some((Activity::Thinking, None))));
    settle(&mut live);
    assert!(started.elapsed() >= PAUSE);
    assert_eq!((live.game().moves().len(), live.analysis().unwrap().moves.len()), (2, 7));
}

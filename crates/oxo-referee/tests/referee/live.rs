//! The engine at work beside a game on a screen.

use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

use oxo_engine::{Engine, Level};
use oxo_referee::{Activity, LiveGame, PAUSE, Question, Referee, Refusal, Seat};
use oxo_rules::{ByPlayer, Player, Rules};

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

#[test]
fn giving_up_a_game_in_progress_needs_a_yes() {
    let mut live = LiveGame::new(crate::friends("standard"), Engine::new(), || ());
    live.ask_restart();
    assert_eq!(live.question(), None, "there is nothing to lose");
    live.enter("a1").unwrap();
    live.ask_restart();
    assert_eq!(live.question(), Some(Question::Restart));
    live.reply(false).unwrap();
    assert_eq!((live.question(), live.game().moves().len()), (None, 1));
    live.ask_resign().unwrap();
    assert_eq!(live.question(), Some(Question::Resign(Player::O)));
    live.reply(true).unwrap();
    assert!(live.game().outcome().is_some() && live.ask_resign().is_err());
    live.ask_restart();
    assert_eq!((live.question(), live.game().moves().len()), (None, 0));
}

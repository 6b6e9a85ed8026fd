//! Signals, the process id and the home folder.

use std::time::{Duration, Instant};
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};

use crate::classic::player::Player;
use crate::classic::{DEFAULT_CONFIG, PAUSE};
use crate::harness::{Dialogue, Ended, Oxo, TWO_PEOPLE, assert_has, run};
use crate::saved_games::survival::{ENDLESS, endless_moves, shows_a_move};

/// Only so that a program that ignores a signal fails its test, where it would hang it.
const PATIENCE: Duration = Duration::from_secs(120);

fn send(dialogue: &Dialogue, signal: Signal) {
    kill_process(Pid::from_child(&dialogue.child), signal).unwrap();
}

/// The input stays open, so that only the signal can end the program.
fn stop(mut dialogue: Dialogue, signal: Signal) -> Ended {
    let _input = dialogue.child.stdin.take();
    send(&dialogue, signal);
    let sent = Instant::now();
    while dialogue.child.try_wait().unwrap().is_none() {
        assert!(sent.elapsed() < PATIENCE, "the program outlived {signal:?}");
        thread::sleep(Duration::from_millis(10));
    }
    dialogue.finish()
}

/// How many games `games.db` holds without the files beside it.
fn games_in_a_copy(oxo: &Oxo) -> usize {
    let elsewhere = Oxo::new();
    elsewhere.write("home/games.db", fs::read(oxo.path("home/games.db")).unwrap());
    elsewhere.json("games").as_array().unwrap().len()
}

#[test]
fn ctrl_c_at_a_prompt_says_how_to_go_on() {
    let oxo = Oxo::new();
    let mut dialogue = oxo.start(TWO_PEOPLE);
    dialogue.send("b2");
    dialogue.wait_for("O to place");
    assert_has(&stop(dialogue, Signal::INT).with(130).out, "oxo resume 1");
}

#[test]
fn ctrl_c_ends_the_classic_game_quietly_and_logs_nothing() {
    let oxo = Oxo::with_config(DEFAULT_CONFIG);
    let mut player = Player::start(&oxo);
    player.take_turn();
    assert_eq!(stop(player.dialogue, Signal::INT).refused(130), "");
    assert!(!oxo.path("oxo.log").exists());
}

#[test]
fn every_orderly_exit_leaves_the_database_whole_by_itself() {
    // The tests may themselves be under `nohup`. A program inherits a signal that is ignored, but not one that is caught.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Default::default()).unwrap();
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let oxo = Oxo::new();
        let mut server = oxo.start("web --port 0 --no-open");
        server.line().unwrap();
        let playing = || {
            let mut player = oxo.start(ENDLESS);
            player.send("a1");
            player.wait_for("plays a1");
            player
        };
        assert_ne!(stop(playing(), signal).status, 0);
        assert_eq!(games_in_a_copy(&oxo), 1, "line mode, {signal:?}");
        stop(playing(), Signal::KILL);
        assert_eq!(games_in_a_copy(&oxo), 1, "the second game is in the log alone");
        assert_ne!(stop(server, signal).status, 0);
        assert_eq!(games_in_a_copy(&oxo), 2, "the server, {signal:?}");
    }
}

#[test]
fn under_nohup_a_hangup_is_still_ignored() {
    let oxo = Oxo::new();
    let mut dialogue = Dialogue::new(super::after_shell(&oxo, "trap '' HUP", ENDLESS));
    for mv in endless_moves(20) {
        dialogue.send(mv);
        assert!(shows_a_move(&mut dialogue));
        send(&dialogue, Signal::HUP);
    }
    dialogue.finish().cleanly();
}

#[test]
fn a_classic_game_is_numbered_by_its_process() {
    let oxo = Oxo::with_config(DEFAULT_CONFIG);
    let mut player = Player::start(&oxo);
    player.play_until(PAUSE);
    assert!(oxo.read("oxo.log").starts_with(&format!("{}|", player.dialogue.child.id())));
    player.leave();
}

#[test]
fn a_tilde_in_the_settings_is_the_home_folder() {
    let oxo = Oxo::with_config(&DEFAULT_CONFIG.replace("oxo.log", "~/a.log"));
    let mut command = oxo.command("classic");
    command.env("HOME", oxo.path("ada"));
    assert_has(&run(command, "e\n").cleanly(), &format!("Registro: {}\n", oxo.path("ada/a.log").display()));
}

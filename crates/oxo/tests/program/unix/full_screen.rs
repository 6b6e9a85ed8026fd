//! The full-screen game, through a real pseudo-terminal.

use rustix::process::Signal;

use super::pty::Terminal;
use crate::harness::Oxo;

const RIGHT: &str = "\x1b[C";

#[test]
fn a_whole_game_from_the_start_screen_to_its_review() {
    let oxo = Oxo::new();
    let mut screen = Terminal::run(&oxo, "");
    screen.shows("Who starts").send(&RIGHT.repeat(3)).send("nAda\rGrace\r\r").shows("X to place");
    let click_a1 = "\x1b[<0;12;6M\x1b[<0;12;6m";
    screen.send(click_a1).shows("1.  a1").send(RIGHT).send("\r").shows("b1");
    screen.send("c1b2b3a2c2c3").shows("X to move");
    screen.resize(30, 4).shows("too small").resize(120, 40).shows("X to move");
    screen.send("b3").shows("b3-a3").send("c3").shows("Grace (O) wins with the line").send("q");
    assert!(screen.finish().success());

    Terminal::run(&oxo, "games").shows("O won");
    Terminal::run(&oxo, "review 1").shows("Review 10/10").send("n").shows("Mistake");
}

#[test]
fn the_terminal_is_restored_however_the_game_ends() {
    let oxo = Oxo::new();
    for (ending, status) in [(Ok("q"), 0), (Ok("\x03"), 130), (Err(Signal::TERM), 130), (Err(Signal::INT), 130)] {
        let mut screen = Terminal::run(&oxo, "--size 11 --o perfect");
        screen.shows("X to place").send("f6").shows("1.  f6");
        assert_eq!(screen.modes(), [true; 5]);
        match ending {
            Ok(keys) => drop(screen.send(keys)),
            Err(signal) => screen.signal(signal),
        }
        assert_eq!((screen.finish().code(), screen.modes()), (Some(status), [false; 5]), "{ending:?}");
    }
}

#[test]
fn the_terminal_is_left_alone_when_no_game_starts() {
    let oxo = Oxo::new();
    let cases =
        [("--version", "oxo ", 0), ("--bogus", "--bogus", 2), ("--size 99", "99x99", 2), ("resume 7", "no game 7", 1)];
    for (args, words, status) in cases {
        let mut screen = Terminal::run(&oxo, args);
        assert_eq!((screen.finish().code(), screen.modes()), (Some(status), [false; 5]), "{args}");
        screen.shows(words);
    }
    assert_eq!(Terminal::run(&oxo, "--plain").shows("X to place").modes(), [false; 5]);
}

#[test]
fn a_killed_game_resumes_at_the_last_move_shown() {
    let oxo = Oxo::new();
    let mut screen = Terminal::run(&oxo, "--game achi --o human");
    screen.shows("X to place").send("b2a1c3").shows("2.  c3").signal(Signal::KILL);
    screen.finish();
    Terminal::run(&oxo, "resume").shows("2.  c3").shows("O to place").shows("Achi");
}

#[test]
fn puzzles_open_on_the_full_screen() {
    let oxo = Oxo::new();
    assert!(Terminal::run(&oxo, "puzzle --seed 1").shows("Streak 0").modes()[1]);
}

#[test]
fn a_home_that_cannot_be_written_is_told_and_play_goes_on() {
    // A file where the folder should be stops even root.
    let oxo = Oxo::new();
    oxo.write("home", "");
    Terminal::run(&oxo, "").shows("not being saved").send("\rb2").shows("1.  b2");
}

#[cfg(target_os = "linux")]
#[test]
fn an_idle_game_uses_no_cpu() {
    let oxo = Oxo::new();
    let mut screen = Terminal::run(&oxo, "--o easy");
    screen.shows("X to place").send("vb2").shows("1.  b2").shows("For X");
    let threads = format!("/proc/{}/task", screen.child.id());
    // Every thread's CPU time and count of wake-ups.
    let activity = || -> Vec<String> {
        let files = std::fs::read_dir(&threads)
            .unwrap()
            .flatten()
            .flat_map(|thread| ["stat", "status"].map(|name| thread.path().join(name)));
        let lines = |text: String| text.lines().filter(|line| !line.starts_with("SigQ")).collect::<String>();
        files.map(|file| lines(std::fs::read_to_string(file).unwrap_or_default())).collect()
    };
    let rests = (0..50).any(|_| {
        let before = activity();
        screen.read(std::time::Duration::from_millis(1100)).is_err() && activity() == before
    });
    assert!(rests);
}

#[test]
fn a_paste_is_moves_or_nothing() {
    let oxo = Oxo::new();
    let mut screen = Terminal::run(&oxo, "--o human");
    screen.shows("X to place").send("\x1b[200~b2 a1\x1b[201~").shows("a1");
    screen.send("\x1b[200~sixty questions\x1b[201~").shows("The pasted text").shows("X to place");
}

#[test]
fn a_long_solve_shows_a_bar_and_clears_it_when_it_is_stopped() {
    let oxo = Oxo::new();
    let mut screen = Terminal::run(&oxo, "solve --size 6 --stones 4 --line 4");
    screen.shows("░").signal(Signal::INT);
    assert_eq!((screen.finish().code(), screen.contents().trim()), (Some(130), ""));
}

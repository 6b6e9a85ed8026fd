//! A panic gives the terminal back before its message is printed.

use std::io::Read;
use std::sync::mpsc::channel;

use oxo_engine::Job;
use oxo_referee::Background;

use crate::terminal::FullScreen;

/// Set for the copy of this test that runs in a pseudo-terminal, to the thread that panics.
const CHILD: &str = "OXO_TEST_PANIC";

#[test]
fn a_panic_on_any_thread_restores_the_terminal() {
    if let Ok(thread) = std::env::var(CHILD) {
        let _screen = FullScreen::enter().unwrap();
        assert_eq!(thread, "task", "on purpose");
        let (wake, events) = channel();
        let task = Background::start(Job::new(), |_| panic!("on purpose"), move || wake.send(()).unwrap());
        events.recv().unwrap();
        assert!(!crossterm::terminal::is_raw_mode_enabled().unwrap());
        return Background::finish(&mut Some(task)).unwrap_or(());
    }
    for thread in ["main", "task"] {
        let (mut pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(24, 80)).unwrap();
        let command = pty_process::blocking::Command::new(std::env::current_exe().unwrap());
        let mut child = command.args(["a_panic_on_any_thread", "--nocapture"]).env(CHILD, thread).spawn(pts).unwrap();
        let mut output = Vec::new();
        // Linux reports the end of a pseudo-terminal as an error.
        let _ = pty.read_to_end(&mut output);
        assert!(!child.wait().unwrap().success());
        let output = String::from_utf8_lossy(&output);
        // The carriage return is the terminal's own, so raw mode has ended too.
        let order = ["\x1b[?1000h", "\x1b[?1000l", "\x1b[?1049l", "\x1b[?25h", "\r\nthread", "on purpose"];
        let places = order.map(|part| output.find(part));
        assert!(places[0].is_some() && places.is_sorted(), "{output:?}");
    }
}

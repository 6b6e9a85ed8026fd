//! The program in a pseudo-terminal, and the screen that a terminal would show for it.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::{Child, ExitStatus};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use pty_process::blocking::{Command, Pty};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

use crate::harness::Oxo;

/// Only a test that hangs waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Terminal {
    pub(crate) child: Child,
    pty: Arc<Pty>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

fn size(count: u16) -> NonZeroU16 {
    count.try_into().unwrap()
}

impl Terminal {
    pub(crate) fn run(oxo: &Oxo, args: &str) -> Terminal {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(24, 80)).unwrap();
        let wanted = oxo.command(args);
        let command = Command::new(wanted.get_program()).args(wanted.get_args()).current_dir(oxo.path(""));
        let command = wanted.get_envs().fold(command, |command, (name, value)| match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        });
        let child = command.env("TERM", "xterm-256color").spawn(pts).unwrap();
        let (pty, (sender, output)) = (Arc::new(pty), channel());
        let reader = Arc::clone(&pty);
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(count @ 1..) = (&*reader).read(&mut chunk) {
                let _ = sender.send(chunk[..count].to_vec());
            }
        });
        Terminal { child, pty, output, parser: vt100::Parser::new(size(24), size(80), 0) }
    }

    /// Takes in the next output, if some comes in `time`.
    pub(crate) fn read(&mut self, time: Duration) -> Result<(), RecvTimeoutError> {
        self.output.recv_timeout(time).map(|bytes| self.parser.process(&bytes))
    }

    pub(crate) fn contents(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, words: &str) -> &mut Terminal {
        while !self.contents().contains(words) {
            assert!(self.read(PATIENCE).is_ok(), "no {words:?} in\n{}", self.contents());
        }
        self
    }

    pub(crate) fn send(&mut self, keys: &str) -> &mut Terminal {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
        self
    }

    pub(crate) fn signal(&mut self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub(crate) fn resize(&mut self, width: u16, height: u16) -> &mut Terminal {
        self.parser.screen_mut().set_size(size(height), size(width));
        self.pty.resize(pty_process::Size::new(height, width)).unwrap();
        self
    }

    /// Whether each is on: raw mode, the alternate screen, mouse reports, a hidden cursor and bracketed paste.
    pub(crate) fn modes(&self) -> [bool; 5] {
        let cooked = LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG;
        let screen = self.parser.screen();
        [
            !tcgetattr(&*self.pty).unwrap().local_modes.contains(cooked),
            screen.alternate_screen(),
            screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None,
            screen.hide_cursor(),
            screen.bracketed_paste(),
        ]
    }

    pub(crate) fn finish(&mut self) -> ExitStatus {
        let end = std::iter::repeat_with(|| self.read(PATIENCE)).find_map(Result::err);
        assert_eq!(end, Some(RecvTimeoutError::Disconnected), "the program does not end");
        self.child.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

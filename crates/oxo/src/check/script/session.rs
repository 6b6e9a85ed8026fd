//! A script running on a terminal of its own: `read -p` shows its prompt on nothing else.

use std::io::{self, Read, Write};
use std::process::Child;
use std::time::{Duration, Instant};
use std::{fs, thread};

use oxo_engine::Job;
use pty_process::blocking::{Command, Pty};
use rustix::process::{Pid, Signal, kill_process_group};
use rustix::termios::{LocalModes, tcgetattr};

use super::screen::{Screen, State};

const POLL: Duration = Duration::from_millis(5);
const IDLE_POLLS: u32 = 3;
/// How long a silence means that the script waits, where the system does not tell, or nothing has shown that it ran.
const SILENCE: Duration = Duration::from_millis(700);
const MOST_OUTPUT: usize = 1 << 20;

pub(super) struct Session<'a> {
    child: Child,
    pty: Pty,
    deadline: Instant,
    job: &'a Job,
}

impl<'a> Session<'a> {
    pub(super) fn start(command: Command, limit: Duration, job: &'a Job) -> io::Result<Session<'a>> {
        let plain = |error| match error {
            pty_process::Error::Io(error) => error,
            other => io::Error::other(other),
        };
        let (pty, terminal) = pty_process::blocking::open().map_err(plain)?;
        pty.resize(pty_process::Size::new(50, 200)).map_err(plain)?;
        rustix::io::ioctl_fionbio(&pty, true)?;
        Ok(Session { child: command.spawn(terminal).map_err(plain)?, pty, deadline: Instant::now() + limit, job })
    }

    /// Types `key` and Enter, unless the script takes the key alone, and reads on.
    pub(super) fn answer(&mut self, key: &str) -> Screen {
        let takes_lines = tcgetattr(&self.pty).is_ok_and(|modes| modes.local_modes.contains(LocalModes::ICANON));
        if !takes_lines && !key.is_empty() {
            let screen = self.type_in(key);
            if screen.state != State::Waiting || !screen.is_blank() {
                return screen;
            }
            return self.type_in("\n");
        }
        self.type_in(&format!("{key}\n"))
    }

    /// What it prints until it waits for the keyboard, ends, or runs out of time.
    pub(super) fn read_on(&mut self) -> Screen {
        let (mut printed, mut idle_polls, mut last_output) = (Vec::new(), 0, Instant::now());
        let state = loop {
            let (ended, idle) = (self.has_ended(), is_idle(self.child.id()));
            let before = printed.len();
            // It ends with an error once there is nothing more to read for now.
            let _ = (&self.pty).take((MOST_OUTPUT - before) as u64).read_to_end(&mut printed);
            if printed.len() > before {
                (idle_polls, last_output) = (0, Instant::now());
            }
            idle_polls = if idle == Some(false) { 0 } else { idle_polls + 1 };
            let is_sure = idle.is_some() && !printed.is_empty() || last_output.elapsed() > SILENCE;
            if ended {
                break State::Ended;
            } else if idle_polls > IDLE_POLLS && is_sure {
                break State::Waiting;
            } else if printed.len() == MOST_OUTPUT || Instant::now() > self.deadline || self.job.is_cancelled() {
                break State::Runaway;
            }
            thread::sleep(POLL);
        };
        Screen::new(&printed, state)
    }

    /// Whether it ends by itself within `patience`: `read -t` is a pause that looks like a question.
    pub(super) fn ends_within(&mut self, patience: Duration) -> bool {
        let until = Instant::now() + patience;
        while Instant::now() < until && self.read_on().state == State::Waiting {}
        self.has_ended()
    }

    fn type_in(&mut self, keys: &str) -> Screen {
        // A script that has gone shows as one that has ended.
        let _ = self.pty.write_all(keys.as_bytes());
        self.read_on().without_echo(keys.trim_end())
    }

    fn has_ended(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }
}

impl Drop for Session<'_> {
    /// Whatever the script started ends with it.
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.wait();
    }
}

/// Whether a process and all under it are asleep, which a busy machine cannot fake. `None` where /proc does not say.
fn is_idle(pid: u32) -> Option<bool> {
    let children = fs::read_to_string(format!("/proc/{pid}/task/{pid}/children")).ok()?;
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
    let asleep = stat.rsplit_once(") ").is_some_and(|(name, rest)| rest.starts_with('S') && !name.ends_with("(sleep"));
    Some(asleep && children.split_whitespace().flat_map(str::parse).all(|child| is_idle(child) == Some(true)))
}

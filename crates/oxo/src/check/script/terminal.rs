//! A script running on a terminal of its own: `read -p` shows its prompt on nothing else.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use oxo_marks::{Process, RunState, Sandbox, Scratch};
use pty_process::blocking::Pty;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::termios::{LocalModes, tcgetattr};

use super::screen::{Screen, State};

const SHORTEST_POLL: Duration = Duration::from_micros(100);
const LONGEST_POLL: Duration = Duration::from_millis(4);
/// How long a script must seem to wait before it is believed, where the system cannot say so for certain.
const SETTLING: Duration = Duration::from_millis(25);
/// The same where it may not have run yet, or may be waiting for a program to start.
const SILENCE: Duration = Duration::from_millis(300);
const MOST_OUTPUT: usize = 1 << 20;

pub(super) struct Terminal<'a> {
    // The two ends are closed before the process is waited for: on macOS, unread output would keep it from ending.
    master: Pty,
    slave: File,
    process: Process,
    sandbox: &'a Sandbox,
}

impl<'a> Terminal<'a> {
    pub(super) fn start(command: Command, scratch: &Scratch, sandbox: &'a Sandbox) -> io::Result<Terminal<'a>> {
        let (master, slave) = pty_process::blocking::open().map_err(io::Error::other)?;
        master.resize(pty_process::Size::new(50, 200)).map_err(io::Error::other)?;
        rustix::io::ioctl_fionbio(&master, true)?;
        let slave = File::from(slave.as_fd().try_clone_to_owned()?);
        let process = sandbox.start(command, scratch, Some(&slave))?;
        Ok(Terminal { master, slave, process, sandbox })
    }

    /// Types `answer` and Enter, unless the script takes its first key alone, and reads on.
    pub(super) fn answer(&mut self, answer: &str, limit: Duration) -> Screen {
        let takes_lines = tcgetattr(&self.master).is_ok_and(|modes| modes.local_modes.contains(LocalModes::ICANON));
        let (first, rest) = answer.split_at(if takes_lines { 0 } else { answer.ceil_char_boundary(1) });
        if !first.is_empty() {
            let screen = self.type_in(first, limit);
            if !screen.is_waiting() || !screen.is_blank() {
                return screen;
            }
        }
        self.type_in(&format!("{rest}\n"), limit)
    }

    /// What it prints until it waits for the keyboard, ends, or passes `limit`.
    pub(super) fn read_on(&mut self, limit: Duration) -> Screen {
        let (started, mut printed, mut pause) = (Instant::now(), Vec::new(), SHORTEST_POLL);
        let (mut unsettled, mut busy_polls) = (started, 0_i64);
        let state = loop {
            // In this order: a script that is seen reading after it has taken our keys has printed all its answer.
            let (ended, has_keys) = (self.process.status().is_some(), is_readable(&self.slave, Duration::ZERO));
            let (run_state, before) = (self.process.run_state(), printed.len());
            // It ends with an error once there is nothing more to read for now.
            let _ = (&self.master).take((MOST_OUTPUT - before) as u64).read_to_end(&mut printed);
            let may_wait = match run_state {
                RunState::Reading | RunState::ReadingAndRunning => !has_keys,
                RunState::Unknown { .. } => printed.len() == before,
                RunState::Running | RunState::Sleeping => false,
            };
            if !may_wait {
                unsettled = Instant::now();
            }
            busy_polls += if run_state == RunState::Sleeping { -1 } else { 1 };
            let is_doubtful = printed.is_empty() || run_state == RunState::Unknown { alone: false };
            let settling = if is_doubtful { SILENCE } else { SETTLING };
            if ended {
                break self.process.exceeded().map_or(State::Ended, State::Capped);
            } else if printed.len() == MOST_OUTPUT {
                break State::Runaway;
            } else if may_wait && (run_state == RunState::Reading || unsettled.elapsed() > settling) {
                break State::Waiting;
            } else if started.elapsed() > limit || self.sandbox.is_cancelled() {
                break if busy_polls > 0 && !limit.is_zero() { State::Runaway } else { State::Stalled };
            }
            thread::sleep(pause);
            pause = (pause * 3 / 2).min(LONGEST_POLL);
            // A script that has much to print would otherwise wait for us at every full buffer.
            if printed.len() - before > 1000 {
                pause = SHORTEST_POLL;
            }
        };
        Screen::new(&printed, state)
    }

    /// Whether it ends by itself within `patience`: `read -t` is a pause that looks like a question.
    pub(super) fn ends_within(&mut self, patience: Duration) -> bool {
        let until = Instant::now() + patience;
        while Instant::now() < until && self.read_on(patience).is_waiting() {
            is_readable(&self.master, SETTLING);
        }
        self.process.status().is_some()
    }

    fn type_in(&mut self, keys: &str, limit: Duration) -> Screen {
        // A script that has gone shows as one that has ended.
        let _ = self.master.write_all(keys.as_bytes());
        self.read_on(limit).without_echo(keys.trim_end())
    }
}

fn is_readable(source: &impl AsFd, patience: Duration) -> bool {
    let mut sources = [PollFd::new(source, PollFlags::IN)];
    let _ = poll(&mut sources, Timespec::try_from(patience).ok().as_ref());
    sources[0].revents().contains(PollFlags::IN)
}

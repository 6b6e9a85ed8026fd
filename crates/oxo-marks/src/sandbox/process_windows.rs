//! A submission's process on Windows. Only boards run there, and `python/oxo/_check/guard.py` confines them.

use std::fs::File;
use std::io;
use std::process::{Child, Command, Stdio};

use super::scratch::WRITING;
use super::{Incident, RunState, Sandbox, Scratch, lock};

/// A running submission. Dropping it ends it, and its job object then ends whatever it started.
#[derive(Debug)]
pub struct Process(Child);

impl Sandbox {
    /// Starts a command from [`Sandbox::command`], with no input or output.
    pub fn start(&self, mut command: Command, _: &Scratch, _terminal: Option<&File>) -> io::Result<Process> {
        let _writing = lock(&WRITING);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Process)
    }
}

impl Process {
    /// Its exit status, once it has ended.
    pub fn status(&mut self) -> Option<i32> {
        self.0.try_wait().map_or(Some(-1), |status| status.map(|status| status.code().unwrap_or(-1)))
    }

    /// What it is doing.
    pub fn run_state(&self) -> RunState {
        RunState::Unknown { alone: false }
    }

    /// The cap for which it was ended. Here a cap only makes a request fail.
    pub fn exceeded(&self) -> Option<Incident> {
        None
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

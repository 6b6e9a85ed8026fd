//! Systems whose own confinement oxo does not use. On Windows a board confines itself, with Python's audit hooks.
//! Anywhere else the canary gets through, and the checker refuses to run.

use std::ffi::OsStr;
use std::io;
use std::path::PathBuf;
use std::process::Command;

use super::Scratch;

#[derive(Debug)]
pub(super) struct Confinement;

impl Confinement {
    pub(super) fn new() -> io::Result<Confinement> {
        Ok(Confinement)
    }

    pub(super) fn reports_attempts(&self) -> bool {
        false
    }

    pub(super) fn command(&self, program: &OsStr, _: &[PathBuf], _: &Scratch) -> Command {
        Command::new(program)
    }
}

#[cfg(unix)]
pub(super) use self::unix::{Prepared, answer, run_state, usage};

#[cfg(unix)]
mod unix {
    use std::fs::File;
    use std::io;
    use std::os::fd::OwnedFd;
    use std::path::PathBuf;
    use std::process::Command;

    use rustix::process::Pid;

    use super::Confinement;
    use crate::sandbox::process::{Monitor, Usage};
    use crate::{RunState, Scratch};

    pub(in crate::sandbox) struct Prepared;

    impl Confinement {
        pub(in crate::sandbox) fn prepare(
            &self,
            _: &mut Command,
            _: &[PathBuf],
            _: &Scratch,
            _: Option<&File>,
        ) -> io::Result<Prepared> {
            Ok(Prepared)
        }
    }

    impl Prepared {
        pub(in crate::sandbox) fn requests(self) -> io::Result<Option<OwnedFd>> {
            Ok(None)
        }
    }

    pub(in crate::sandbox) fn answer(_: &OwnedFd, _: &mut Monitor) {}

    pub(in crate::sandbox) fn usage(_: Pid) -> Usage {
        Usage::default()
    }

    pub(in crate::sandbox) fn run_state(_: Pid) -> RunState {
        RunState::Unknown { alone: false }
    }
}

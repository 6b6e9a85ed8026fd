//! Confinement on macOS: Seatbelt, through `sandbox-exec`, with the profile in `seatbelt.sb`.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::process::Command;

use rustix::process::Pid;

use super::process::{Monitor, Usage};
use super::{RunState, Scratch};

const MOST_LISTED: usize = 1024;

#[derive(Debug)]
pub(super) struct Confinement;

/// Seatbelt needs nothing between fork and exec, and makes no requests.
pub(super) struct Prepared;

impl Confinement {
    pub(super) fn new() -> io::Result<Confinement> {
        Ok(Confinement)
    }

    pub(super) fn reports_attempts(&self) -> bool {
        false
    }

    /// Paths go in as parameters, so that none can be read as part of the profile.
    pub(super) fn command(&self, program: &OsStr, readable: &[PathBuf], scratch: &Scratch) -> Command {
        let (mut command, mut profile) =
            (Command::new("/usr/bin/sandbox-exec"), include_str!("seatbelt.sb").to_owned());
        let writable = scratch.writable();
        let reads = readable.iter().map(PathBuf::as_path).chain([scratch.root()]);
        let reads = reads.map(|path| ("file-read* file-map-executable", path));
        let writes = writable.iter().map(|path| ("file-write*", Path::new(path)));
        for (index, (operations, path)) in reads.chain(writes).enumerate() {
            profile += &format!("(allow {operations} (subpath (param \"P{index}\")))\n");
            command.arg("-D").arg(OsString::from_iter([OsStr::new(&format!("P{index}=")), path.as_os_str()]));
        }
        // The last rule that matches decides, so this follows those that allow writing.
        profile += "(deny file-write-create (vnode-type SYMLINK))\n(deny file-link)\n";
        command.arg("-p").arg(profile).arg(program);
        command
    }

    pub(super) fn prepare(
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
    pub(super) fn requests(self) -> io::Result<Option<OwnedFd>> {
        Ok(None)
    }
}

pub(super) fn answer(_: &OwnedFd, _: &mut Monitor) {}

pub(super) fn usage(group: Pid) -> Usage {
    tasks(group).iter().fold(Usage::default(), |usage, task| Usage {
        threads: usage.threads + usize::try_from(task.pti_threadnum).unwrap_or(0),
        memory: usage.memory + task.pti_resident_size,
    })
}

pub(super) fn run_state(leader: Pid) -> RunState {
    let tasks = tasks(leader);
    if tasks.iter().any(|task| task.pti_numrunning > 0) {
        RunState::Running
    } else {
        RunState::Unknown { alone: tasks.len() == 1 }
    }
}

#[allow(unsafe_code, reason = "libproc has no safe wrapper among our dependencies")]
fn tasks(group: Pid) -> Vec<libc::proc_taskinfo> {
    let mut pids: [libc::pid_t; MOST_LISTED] = [0; _];
    // SAFETY: the call writes at most the number of bytes that it is told the array has.
    unsafe { libc::proc_listpgrppids(group.as_raw_pid(), pids.as_mut_ptr().cast(), size_of_val(&pids) as i32) };
    let task = |&pid: &libc::pid_t| {
        let (mut task, size) = (MaybeUninit::<libc::proc_taskinfo>::uninit(), size_of::<libc::proc_taskinfo>() as i32);
        // SAFETY: the buffer has that size, and is read only if the call says that it filled all of it.
        unsafe {
            let filled = libc::proc_pidinfo(pid, libc::PROC_PIDTASKINFO, 0, task.as_mut_ptr().cast(), size);
            (filled == size).then(|| task.assume_init())
        }
    };
    pids.iter().filter(|&&pid| pid > 0).filter_map(task).collect()
}

//! Confinement on Linux, with no privilege and no namespace.
//!
//! Landlock decides which files a submission reads and writes. It leaves much open, the more so on older kernels:
//! sockets, signals, a file's mode and times, other processes' limits. The seccomp filters in `syscalls` close those.
//! Root loses its capabilities, so all this binds it too.

mod processes;
mod requests;
mod syscalls;

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::net::UnixDatagram;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

use landlock::{ABI, Access, AccessFs, PathBeneath, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError};
use rustix::net::{RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags};
use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags};
use rustix::process::Signal;
use rustix::thread::{CapabilitySet, CapabilitySets};

pub(super) use self::processes::{run_state, usage};
pub(super) use self::requests::answer;
use self::syscalls::Filters;
use super::Scratch;

/// Older kernels enforce what they can of it.
const LANDLOCK: ABI = ABI::V5;
const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/dev/tty"];

#[derive(Debug)]
pub(super) struct Confinement(Arc<Filters>);

/// Where the child sends the descriptor on which its requests will arrive.
pub(super) struct Prepared(Option<UnixDatagram>);

impl Confinement {
    pub(super) fn new() -> io::Result<Confinement> {
        Filters::new(syscalls::can_notify()).map(Arc::new).map(Confinement)
    }

    pub(super) fn reports_attempts(&self) -> bool {
        self.0.notifies()
    }

    pub(super) fn command(&self, program: &OsStr, _: &[PathBuf], _: &Scratch) -> Command {
        Command::new(program)
    }

    /// Has `command` confine itself just before it runs its program.
    pub(super) fn prepare(
        &self,
        command: &mut Command,
        readable: &[PathBuf],
        scratch: &Scratch,
        terminal: Option<&File>,
    ) -> io::Result<Prepared> {
        let ruleset = ruleset(readable, scratch, terminal).map_err(io::Error::other)?;
        let ruleset = ruleset.ok_or_else(|| io::Error::other("this kernel has no Landlock"))?;
        let (filters, (ours, theirs)) = (self.0.clone(), UnixDatagram::pair()?);
        #[allow(unsafe_code, reason = "the standard library has no safe way to run code between fork and exec")]
        // SAFETY: the closure makes only system calls, and neither allocates nor takes a lock.
        unsafe {
            command.pre_exec(move || confine(&ruleset, &filters, &theirs));
        }
        Ok(Prepared(self.0.notifies().then_some(ours)))
    }
}

impl Prepared {
    /// The descriptor, which the child has sent by the time that it has been started.
    pub(super) fn requests(self) -> io::Result<Option<OwnedFd>> {
        let Some(socket) = self.0 else { return Ok(None) };
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
        let (mut control, flags) =
            (RecvAncillaryBuffer::new(&mut space), RecvFlags::CMSG_CLOEXEC | RecvFlags::DONTWAIT);
        rustix::net::recvmsg(socket, &mut [IoSliceMut::new(&mut [0])], &mut control, flags)?;
        match control.drain().next() {
            Some(RecvAncillaryMessage::ScmRights(mut descriptors)) => Ok(descriptors.next()),
            _ => Err(io::ErrorKind::InvalidData.into()),
        }
    }
}

/// `None` if the kernel has no Landlock.
fn ruleset(readable: &[PathBuf], scratch: &Scratch, terminal: Option<&File>) -> Result<Option<OwnedFd>, RulesetError> {
    let (all, read) = (AccessFs::from_all(LANDLOCK), AccessFs::from_read(LANDLOCK));
    let device = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate | AccessFs::IoctlDev;
    // The checker reads the folder too, and a link or a pipe there could mislead or block it.
    let special =
        AccessFs::MakeSym | AccessFs::MakeFifo | AccessFs::MakeSock | AccessFs::MakeChar | AccessFs::MakeBlock;
    let ruleset = Ruleset::default()
        .handle_access(all)?
        .create()?
        .add_rules(landlock::path_beneath_rules(readable, read))?
        .add_rules(landlock::path_beneath_rules([scratch.root()], read))?
        .add_rules(landlock::path_beneath_rules(scratch.writable(), all & !special))?
        .add_rules(landlock::path_beneath_rules(DEVICES, device))?
        .add_rules(terminal.map(|terminal| Ok::<_, RulesetError>(PathBeneath::new(terminal, device))))?;
    Ok(ruleset.into())
}

/// Runs in the child, between fork and exec.
#[allow(unsafe_code, reason = "these two system calls have no wrapper that is safe after a fork")]
fn confine(ruleset: &OwnedFd, filters: &Filters, parent: &UnixDatagram) -> io::Result<()> {
    rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
    rustix::thread::set_no_new_privs(true)?;
    let none = CapabilitySet::empty();
    rustix::thread::set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    // SAFETY: neither call takes a pointer. The first keeps the program from inheriting any file of ours.
    unsafe {
        checked(libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC))?;
        checked(libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0))?;
    }
    let Some(requests) = filters.install()? else { return Ok(()) };
    let (mut space, descriptors) = ([MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))], [requests.as_fd()]);
    let mut control = SendAncillaryBuffer::new(&mut space);
    control.push(SendAncillaryMessage::ScmRights(&descriptors));
    rustix::net::sendmsg(parent, &[IoSlice::new(&[0])], &mut control, SendFlags::empty())?;
    Ok(())
}

fn checked(result: libc::c_long) -> io::Result<libc::c_long> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::PermissionsExt;
    use std::{fs, thread};

    use super::*;
    use crate::{Canary, Sandbox};

    /// WSL can keep seccomp's notifications for itself.
    #[test]
    fn confinement_holds_without_notifications() {
        let confinement = Some(Arc::new(Confinement(Arc::new(Filters::new(false).unwrap()))));
        let sandbox = Sandbox { confinement, ..Sandbox::confined(Vec::new()).unwrap() };
        let (scratch, canary) = (Scratch::new().unwrap(), Canary::new().unwrap());
        let mode = || fs::metadata(canary.file()).unwrap().permissions().mode();
        let (before, mut command) = (mode(), sandbox.command("bash", &scratch));
        let script =
            r#"cat "$1" >copy; echo >>"$1"; chmod 0 "$1"; (: >/dev/tcp/127.0.0.1/$2); kill -0 $PPID || : >done"#;
        command.args(["-c", script, "-"]).arg(canary.file()).arg(canary.port().to_string());
        let mut process = sandbox.start(command, &scratch, None).unwrap();
        while process.status().is_none() {
            thread::sleep(std::time::Duration::from_millis(5));
        }
        canary.inspect(&scratch);
        assert_eq!((canary.breach(), mode()), (None, before));
    }
}

//! Answers the system calls that seccomp sends to the checker.
//!
//! No answer rests on a path, which the caller could change once it has been read. Paths only go into the feedback.

use std::ffi::{CStr, OsStr};
use std::fs::File;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::{Component, Path, PathBuf};

use libc::{c_int, c_long, seccomp_notif, seccomp_notif_resp};

use super::processes::group_of;
use super::syscalls::{FORKS, METADATA, OPENS, SIGNALS, SYS_RENAMEAT};
use crate::Incident;
use crate::sandbox::is_under_any;
use crate::sandbox::process::Monitor;

/// Programs look into these as a matter of course, so a refusal there says nothing about a submission.
const ROUTINE: [&str; 6] = ["/dev", "/proc", "/sys", "/run", "/etc", "/var/cache"];

enum Reply {
    /// Carry the call out, as far as Landlock allows.
    Continue,
    /// Succeed without doing anything.
    Ignore,
    Fail(c_int),
}

#[allow(unsafe_code, reason = "seccomp's notifications have no safe wrapper among our dependencies")]
pub(in crate::sandbox) fn answer(requests: &OwnedFd, monitor: &mut Monitor) {
    // SAFETY: the structure holds only integers, and the kernel asks for it zeroed.
    let mut request: seccomp_notif = unsafe { std::mem::zeroed() };
    // SAFETY: the request is of the type that this call fills.
    if unsafe { libc::ioctl(requests.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut request) } != 0 {
        return;
    }
    let (error, flags) = match decide(&request, monitor) {
        Reply::Continue => (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
        Reply::Ignore => (0, 0),
        Reply::Fail(error) => (-error, 0),
    };
    let response = seccomp_notif_resp { id: request.id, val: 0, error, flags };
    // SAFETY: the response is of the type that this call reads. It fails only if the caller has gone.
    unsafe { libc::ioctl(requests.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SEND, &raw const response) };
}

fn decide(request: &seccomp_notif, monitor: &mut Monitor) -> Reply {
    let (call, first) = (c_long::from(request.data.nr), request.data.args[0] as c_int);
    if FORKS.contains(&call) {
        monitor.count_start();
        return Reply::Continue;
    }
    if SIGNALS.contains(&call) {
        return signal(first, monitor);
    }
    if call == libc::SYS_socket {
        // The C library tries a Unix socket whenever it looks up a user.
        if [libc::AF_INET, libc::AF_INET6].contains(&first) {
            monitor.sandbox.record(Incident::Network);
        }
        return Reply::Fail(libc::EACCES);
    }
    let flags =
        OPENS.iter().find(|(open, _)| *open == call).map(|&(_, at)| request.data.args[usize::from(at)] as c_int);
    let only_reads = flags.is_some_and(|flags| flags & (libc::O_ACCMODE | libc::O_CREAT) == libc::O_RDONLY);
    for path in paths(request).filter(|path| !is_under_any(path, &monitor.writable)) {
        let is_device = is_under_any(&path, &ROUTINE[..2]) && !path.starts_with("/dev/shm");
        if !only_reads && !is_device {
            monitor.sandbox.record(Incident::Write(shown(&path, monitor)));
        } else if !is_under_any(&path, &ROUTINE) && is_hidden(&path, flags.unwrap_or(0), monitor) {
            monitor.sandbox.record(Incident::Read(path));
        }
    }
    match call {
        libc::SYS_truncate => Reply::Fail(libc::EACCES),
        _ if METADATA.contains(&call) => Reply::Ignore,
        _ => Reply::Continue,
    }
}

/// `target` is a process, or 0 for the caller's group, or a group negated.
fn signal(target: c_int, monitor: &Monitor) -> Reply {
    let own = monitor.group.as_raw_pid();
    match if target > 0 { group_of(target) } else { Some(target.wrapping_neg()) } {
        None => Reply::Fail(libc::ESRCH),
        Some(group) if group == own || target == 0 => Reply::Continue,
        Some(_) => {
            monitor.sandbox.record(Incident::Signal);
            Reply::Fail(libc::EPERM)
        }
    }
}

fn is_hidden(path: &Path, flags: c_int, monitor: &Monitor) -> bool {
    flags & libc::O_PATH == 0 && !path.starts_with(&monitor.root) && path.exists() && !monitor.sandbox.can_read(path)
}

/// A path that climbs just out of the submission's folder is told as the submission wrote it.
fn shown(path: &Path, monitor: &Monitor) -> PathBuf {
    path.strip_prefix(&monitor.root).map_or_else(|_| path.to_owned(), |rest| Path::new("..").join(rest))
}

/// The absolute paths that a call names.
fn paths(request: &seccomp_notif) -> impl Iterator<Item = PathBuf> {
    // For each path: the argument with the folder that it starts from, if any, and the argument with the path.
    let arguments: &[(Option<usize>, usize)] = match c_long::from(request.data.nr) {
        libc::SYS_renameat2 | SYS_RENAMEAT => &[(Some(0), 1), (Some(2), 3)],
        #[cfg(target_arch = "x86_64")]
        libc::SYS_rename => &[(None, 0), (None, 1)],
        libc::SYS_openat
        | libc::SYS_unlinkat
        | libc::SYS_mkdirat
        | libc::SYS_fchmodat
        | libc::SYS_fchownat
        | libc::SYS_utimensat => &[(Some(0), 1)],
        _ => &[(None, 0)],
    };
    arguments.iter().filter_map(|&(folder, path)| {
        let (process, mut bytes) = (PathBuf::from(format!("/proc/{}", request.pid)), [0; libc::PATH_MAX as usize]);
        File::open(process.join("mem")).ok()?.read_at(&mut bytes, request.data.args[path]).ok()?;
        let path = Path::new(OsStr::from_bytes(CStr::from_bytes_until_nul(&bytes).ok()?.to_bytes()));
        let start = match folder.map(|at| request.data.args[at] as c_int) {
            _ if path.is_absolute() => PathBuf::new(),
            None | Some(libc::AT_FDCWD) => process.join("cwd").read_link().ok()?,
            Some(descriptor) => process.join(format!("fd/{descriptor}")).read_link().ok()?,
        };
        Some(without_dots(&start.join(path)))
    })
}

fn without_dots(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut plain, component| {
        match component {
            Component::ParentDir => drop(plain.pop()),
            _ => plain.push(component),
        }
        plain
    })
}

//! What `/proc` says of a submission's processes.

use std::fs;
use std::io::ErrorKind;

use libc::c_long;
use rustix::process::Pid;

use crate::RunState;
use crate::sandbox::process::Usage;

/// A shell waits in one of these for a key that is edited or timed.
const POLLS: &[c_long] = &[
    libc::SYS_pselect6,
    libc::SYS_ppoll,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_select,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_poll,
];

/// Counts every member of the group, those whose parent has gone included.
pub(in crate::sandbox) fn usage(group: Pid) -> Usage {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?));
    let members = pids.filter(|&pid| is_in(pid, group));
    members.filter_map(usage_of).fold(Usage::default(), |all, one| Usage {
        threads: all.threads + one.threads,
        memory: all.memory + one.memory,
    })
}

/// Kernel threads are in group 0, which rustix's own `getpgid` cannot return.
#[allow(unsafe_code, reason = "see above")]
pub(super) fn group_of(pid: i32) -> Option<i32> {
    // SAFETY: the call takes and returns integers.
    Some(unsafe { libc::getpgid(pid) }).filter(|&group| group >= 0)
}

fn is_in(pid: Pid, group: Pid) -> bool {
    group_of(pid.as_raw_pid()) == Some(group.as_raw_pid())
}

fn usage_of(pid: Pid) -> Option<Usage> {
    let status = fs::read_to_string(format!("/proc/{}/status", pid.as_raw_pid())).ok()?;
    let field = |name: &str| status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
    let number = |name| field(name).and_then(|value| value.parse::<u64>().ok()).unwrap_or(0);
    // In a container the first process may never reap its orphans, which is not the submission's doing.
    let is_abandoned = field("State:") == Some("Z") && number("PPid:") == 1;
    let memory = (number("RssAnon:") + number("RssShmem:") + number("VmSwap:")) << 10;
    (!is_abandoned).then(|| Usage { threads: number("Threads:") as usize, memory })
}

pub(in crate::sandbox) fn run_state(leader: Pid) -> RunState {
    let (mut waiting, mut reads, mut runs) = (vec![leader.as_raw_pid()], false, false);
    while let Some(pid) = waiting.pop() {
        let read = |name: &str| fs::read_to_string(format!("/proc/{pid}/{name}"));
        match (read("syscall"), read(&format!("task/{pid}/children"))) {
            (Ok(call), Ok(children)) => {
                runs |= call.starts_with("running");
                reads |= reads_terminal(pid, &call) == Some(true);
                waiting.extend(children.split_whitespace().flat_map(str::parse::<i32>));
            }
            // It has only just ended, so its parent is about to run.
            (Err(error), _) if error.kind() != ErrorKind::PermissionDenied && pid != leader.as_raw_pid() => runs = true,
            // This kernel keeps one of the two files from us, or lacks it.
            _ if read("stat").is_ok_and(|stat| stat.contains(") R ")) => return RunState::Running,
            _ if pid == leader.as_raw_pid() => return RunState::Unknown { alone: usage(leader).threads == 1 },
            _ => {}
        }
    }
    match (reads, runs) {
        (true, false) => RunState::Reading,
        (true, true) => RunState::ReadingAndRunning,
        (false, true) => RunState::Running,
        (false, false) => RunState::Sleeping,
    }
}

/// `call` is the number and the arguments of the system call in which the process is blocked.
fn reads_terminal(pid: i32, call: &str) -> Option<bool> {
    let mut words = call.split_whitespace();
    let descriptor = match words.next()?.parse().ok()? {
        libc::SYS_read | libc::SYS_readv => u32::from_str_radix(words.next()?.strip_prefix("0x")?, 16).ok()?,
        // With no descriptors to watch, it is a way to sleep.
        number if POLLS.contains(&number) && words.next()? != "0x0" => 0,
        _ => return Some(false),
    };
    let file = fs::read_link(format!("/proc/{pid}/fd/{descriptor}")).ok()?;
    Some(file.starts_with("/dev/pts") || file.as_os_str() == "/dev/tty")
}

//! A submission's process group on Unix: starting it, capping it and ending it.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use super::scratch::{WRITING, entries};
use super::{Incident, RunState, Sandbox, Scratch, lock, system};

const MOST_THREADS: usize = 64;
const MOST_MEMORY: u64 = 2 << 30;
const LARGEST_FILE: u64 = 16 << 20;
const MOST_DISK: u64 = 64 << 20;
const MOST_FILES: usize = 5000;
const MOST_OPEN_FILES: u64 = 256;
const BETWEEN_CHECKS: Duration = Duration::from_millis(50);

/// What a process group uses.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    /// Every process has at least one.
    pub(super) threads: usize,
    pub(super) memory: u64,
}

/// A running submission. Dropping it ends every process that it started.
///
/// The first process leads the group, and is not reaped until then. So the group's id cannot pass to anyone else.
#[derive(Debug)]
pub struct Process {
    child: Child,
    monitor: Option<(PipeWriter, JoinHandle<()>)>,
    exceeded: Arc<OnceLock<Incident>>,
}

/// Watches one process group, on a thread of its own.
pub(super) struct Monitor {
    pub(super) sandbox: Sandbox,
    pub(super) group: Pid,
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux tells which paths were tried"))]
    pub(super) root: PathBuf,
    pub(super) writable: [PathBuf; 3],
    /// As last counted, plus those started since.
    threads: usize,
    exceeded: Arc<OnceLock<Incident>>,
}

impl Sandbox {
    /// Starts a command from [`Sandbox::command`] on `terminal`, or else with no input or output.
    pub fn start(&self, mut command: Command, scratch: &Scratch, terminal: Option<&File>) -> io::Result<Process> {
        let stream = || terminal.map_or(Ok(Stdio::null()), |terminal| terminal.try_clone().map(Stdio::from));
        command.stdin(stream()?).stdout(stream()?).stderr(stream()?);
        let has_terminal = terminal.is_some();
        #[allow(unsafe_code, reason = "the standard library has no safe way to run code between fork and exec")]
        // SAFETY: the closure makes only system calls, and neither allocates nor takes a lock.
        unsafe {
            command.pre_exec(move || enter_session(has_terminal));
        }
        let prepare =
            |system: &Arc<system::Confinement>| system.prepare(&mut command, &self.readable, scratch, terminal);
        let prepared = self.confinement.as_ref().map(prepare).transpose()?;
        let (stopped, stop) = io::pipe()?;
        let child = {
            let _writing = lock(&WRITING);
            command.spawn()?
        };
        let mut process = Process { child, monitor: None, exceeded: Arc::default() };
        let requests = prepared.map(system::Prepared::requests).transpose()?.flatten();
        let monitor = Monitor {
            sandbox: self.clone(),
            group: process.leader(),
            root: scratch.root().to_owned(),
            writable: scratch.writable(),
            threads: 1,
            exceeded: process.exceeded.clone(),
        };
        process.monitor = Some((stop, thread::Builder::new().spawn(move || monitor.run(&stopped, requests))?));
        Ok(process)
    }
}

fn enter_session(has_terminal: bool) -> io::Result<()> {
    rustix::process::setsid()?;
    if has_terminal {
        rustix::process::ioctl_tiocsctty(rustix::stdio::stdin())?;
    }
    let caps = [
        (Resource::Data, MOST_MEMORY),
        (Resource::Fsize, LARGEST_FILE),
        (Resource::Nofile, MOST_OPEN_FILES),
        (Resource::Core, 0),
    ];
    for (resource, cap) in caps {
        // This fails where the limit is lower already, and for memory on macOS. The monitor covers both.
        let _ = rustix::process::setrlimit(resource, Rlimit { current: Some(cap), maximum: Some(cap) });
    }
    Ok(())
}

impl Process {
    /// The first process's exit status once it has ended, or the number of the signal that ended it, negated.
    pub fn status(&mut self) -> Option<i32> {
        let without_reaping = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = rustix::process::waitid(WaitId::Pid(self.leader()), without_reaping).ok()??;
        status.exit_status().or(status.terminating_signal().map(|signal| -signal))
    }

    /// What the first process and those under it are doing.
    pub fn run_state(&self) -> RunState {
        system::run_state(self.leader())
    }

    /// The cap for which it was ended.
    pub fn exceeded(&self) -> Option<Incident> {
        self.exceeded.get().cloned()
    }

    fn leader(&self) -> Pid {
        Pid::from_child(&self.child)
    }
}

impl Drop for Process {
    /// Whoever holds the terminal must close it first: on macOS a process cannot end while its output is unread.
    fn drop(&mut self) {
        let _ = rustix::process::kill_process_group(self.leader(), Signal::KILL);
        if let Some((stop, monitor)) = self.monitor.take() {
            drop(stop);
            let _ = monitor.join();
        }
        let _ = self.child.wait();
    }
}

impl Monitor {
    /// Answers the system's `requests` and checks the caps, until `stopped` is closed.
    fn run(mut self, stopped: &PipeReader, mut requests: Option<OwnedFd>) {
        let timeout = Timespec::try_from(BETWEEN_CHECKS).expect("a short time");
        let mut checked = Instant::now();
        loop {
            let sources = [stopped.as_fd()].into_iter().chain(requests.as_ref().map(AsFd::as_fd));
            let mut sources = Vec::from_iter(sources.map(|source| PollFd::from_borrowed_fd(source, PollFlags::IN)));
            let _ = poll(&mut sources, Some(&timeout));
            let events = Vec::from_iter(sources.iter().map(PollFd::revents));
            match (&events[..], &requests) {
                ([stop, ..], _) if !stop.is_empty() => break self.check_disk(),
                ([_, asked], Some(requests)) if asked.contains(PollFlags::IN) => system::answer(requests, &mut self),
                ([_, ended], _) if !ended.is_empty() => requests = None,
                _ => {}
            }
            if checked.elapsed() >= BETWEEN_CHECKS {
                self.check_processes();
                self.check_disk();
                checked = Instant::now();
            }
        }
    }

    /// Counts a process or thread that is about to start. Counting them all is slow, so that waits for the cap.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux asks before each start"))]
    pub(super) fn count_start(&mut self) {
        if self.threads >= MOST_THREADS {
            self.check_processes();
        }
        self.threads += 1;
    }

    fn check_processes(&mut self) {
        let usage = system::usage(self.group);
        self.threads = usage.threads;
        if usage.threads >= MOST_THREADS {
            self.end(Incident::Processes);
        } else if usage.memory > MOST_MEMORY {
            self.end(Incident::Memory);
        }
    }

    fn check_disk(&self) {
        let sizes = Vec::from_iter(entries(self.writable.to_vec()).take(MOST_FILES).map(|(_, about)| about.len()));
        if sizes.len() == MOST_FILES || sizes.contains(&LARGEST_FILE) || sizes.iter().sum::<u64>() > MOST_DISK {
            self.end(Incident::Disk);
        }
    }

    fn end(&self, incident: Incident) {
        self.sandbox.record(incident.clone());
        let _ = self.exceeded.set(incident);
        let _ = rustix::process::kill_process_group(self.group, Signal::KILL);
    }
}

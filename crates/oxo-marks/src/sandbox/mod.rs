//! Runs a submission where it can harm nobody.
//!
//! It reads only the system's programs and its own [`Scratch`] folder, writes only there, and opens no connection.
//! Its processes cannot leave their process group, so one signal to that group ends them all and nothing else.
//! Each system has its own means: see `linux`, `macos` and `other`.

mod canary;
mod scratch;

cfg_select! {
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")) => {
        mod linux;
        use linux as system;
    }
    target_os = "macos" => {
        mod macos;
        use macos as system;
    }
    _ => {
        mod other;
        use other as system;
    }
}
#[cfg_attr(unix, path = "process_unix.rs")]
#[cfg_attr(windows, path = "process_windows.rs")]
mod process;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{env, io};

pub use self::canary::Canary;
pub use self::process::Process;
pub use self::scratch::Scratch;
use crate::{Finding, Words, words};

const MOST_INCIDENTS: usize = 5;
/// Where Unix systems and their package managers keep programs, and the parts of `/etc` that programs need.
const SYSTEM_PATHS: [&str; 32] = [
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/usr",
    "/proc",
    "/sys/devices/system/cpu",
    "/nix/store",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew",
    "/opt/homebrew",
    "/opt/local",
    "/System/Library",
    "/System/Cryptexes/OS",
    "/Library/Apple",
    "/Library/Fonts",
    "/private/var/db/dyld",
    "/private/var/db/timezone",
    "/private/var/select",
    "/etc/fonts",
    "/etc/group",
    "/etc/inputrc",
    "/etc/ld.so.cache",
    "/etc/locale.alias",
    "/etc/localtime",
    "/etc/nsswitch.conf",
    "/etc/os-release",
    "/etc/passwd",
    "/etc/terminfo",
    "/etc/zsh",
    "/etc/zshenv",
];

/// Starts submissions' programs, and keeps what they were stopped from doing.
#[derive(Clone, Debug)]
pub struct Sandbox {
    /// `None` with `--unconfined`.
    confinement: Option<Arc<system::Confinement>>,
    readable: Arc<[PathBuf]>,
    cancelled: Arc<AtomicBool>,
    incidents: Arc<Mutex<Vec<Incident>>>,
}

/// Something that a submission was stopped from doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incident {
    /// Reading a file outside its folder.
    Read(PathBuf),
    /// Writing, changing or removing one.
    Write(PathBuf),
    /// Opening a network connection.
    Network,
    /// Signalling a process that is not its own.
    Signal,
    /// A line in which it printed the system's refusal. It is told where the system itself tells nothing.
    Refusal(String),
    /// Having too many processes.
    Processes,
    /// Using too much memory.
    Memory,
    /// Writing too much.
    Disk,
}

/// What a submission's processes are doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunState {
    /// One is using the processor.
    Running,
    /// One is reading the terminal, and none is running.
    Reading,
    /// One is reading the terminal while another runs.
    ReadingAndRunning,
    /// All are waiting for something else.
    Sleeping,
    /// None is known to be running, and the system does not tell what they wait for.
    Unknown {
        /// Whether the first process is the only one, and so cannot be waiting for another.
        alone: bool,
    },
}

impl Sandbox {
    pub(crate) fn confined(runtime: Vec<PathBuf>) -> io::Result<Sandbox> {
        let system = SYSTEM_PATHS.iter().filter(|_| cfg!(unix)).map(PathBuf::from);
        let readable = system.chain(runtime).filter_map(|path| path.canonicalize().ok()).collect();
        Ok(Sandbox { confinement: Some(Arc::new(system::Confinement::new()?)), readable, ..Sandbox::unconfined() })
    }

    pub(crate) fn unconfined() -> Sandbox {
        Sandbox { confinement: None, readable: [].into(), cancelled: Arc::default(), incidents: Arc::default() }
    }

    /// The same sandbox, with a list of incidents of its own.
    pub(crate) fn for_submission(&self) -> Sandbox {
        Sandbox { incidents: Arc::default(), ..self.clone() }
    }

    /// The files and folders that a submission may read besides its own, or `None` if it may read anything.
    pub fn readable(&self) -> Option<&[PathBuf]> {
        self.confinement.as_ref().map(|_| &*self.readable)
    }

    /// Whether a submission may read `path`, which is outside its own folder.
    pub fn can_read(&self, path: &Path) -> bool {
        let is_under = |roots: &[PathBuf]| path.canonicalize().is_ok_and(|path| is_under_any(&path, roots));
        self.readable().is_none_or(is_under)
    }

    /// A command for [`Sandbox::start`], with an environment that holds nothing of the teacher's.
    pub fn command(&self, program: impl AsRef<OsStr>, scratch: &Scratch) -> Command {
        let mut command = match &self.confinement {
            Some(confinement) => confinement.command(program.as_ref(), &self.readable, scratch),
            None => Command::new(program),
        };
        let needed = ["SYSTEMROOT", "LD_LIBRARY_PATH"].into_iter().filter_map(|name| Some((name, env::var_os(name)?)));
        command.current_dir(scratch.work()).env_clear().envs(needed);
        command.envs(["HOME", "USERPROFILE"].map(|name| (name, scratch.home())));
        command.envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, scratch.temporary())));
        command.env("PATH", env::join_paths(self.search_path()).unwrap_or_default());
        // In the C locale, so that the system's complaints can be told from a submission's own words.
        command.envs([("LC_ALL", "C.UTF-8"), ("TZ", "UTC0"), ("USER", "oxo")]);
        command
    }

    /// The folders of `PATH` whose programs a submission may run.
    pub fn search_path(&self) -> Vec<PathBuf> {
        let path = env::var_os("PATH").unwrap_or_default();
        env::split_paths(&path).filter(|folder| folder.is_absolute() && self.can_read(folder)).collect()
    }

    /// Whether the teacher has interrupted the marking. Whatever is running should then be dropped.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Keeps an incident for the feedback.
    pub fn record(&self, incident: Incident) {
        let is_told_already = match incident {
            Incident::Refusal(_) => self.confinement.as_ref().is_none_or(|system| system.reports_attempts()),
            _ => false,
        };
        let mut incidents = lock(&self.incidents);
        if !is_told_already && incidents.len() < MOST_INCIDENTS && !incidents.contains(&incident) {
            incidents.push(incident);
        }
    }

    pub(crate) fn incidents(&self) -> Vec<Finding> {
        let note = |incident: &Incident| Finding { warning: true, ..Finding::new(incident.words()) };
        lock(&self.incidents).iter().map(note).collect()
    }
}

impl Incident {
    /// A sentence that says what was stopped.
    pub fn words(&self) -> Words {
        match self {
            Incident::Read(path) => words!("mark-blocked-read", path = &*path.to_string_lossy()),
            Incident::Write(path) => words!("mark-blocked-write", path = &*path.to_string_lossy()),
            Incident::Network => words!("mark-blocked-network"),
            Incident::Signal => words!("mark-blocked-signal"),
            Incident::Refusal(line) => words!("mark-blocked-refusal", line = &**line),
            Incident::Processes => words!("mark-blocked-processes"),
            Incident::Memory => words!("mark-blocked-memory"),
            Incident::Disk => words!("mark-blocked-disk"),
        }
    }
}

fn is_under_any(path: &Path, roots: &[impl AsRef<Path>]) -> bool {
    roots.iter().any(|root| path.starts_with(root))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

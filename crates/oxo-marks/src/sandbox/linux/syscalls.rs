//! Which system calls a submission may make.
//!
//! Three seccomp filters apply at once, and the strictest decides. The first refuses every call that is not listed
//! here, so a call that a later kernel adds is refused too. The second lets a few calls succeed without doing
//! anything. The third sends some to the checker, which answers them in `requests`.

use std::collections::BTreeMap;
use std::os::fd::{FromRawFd, OwnedFd};
use std::{env, io, thread};

use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule};

use super::checked;

/// The same list on every processor, and the older calls that only x86-64 has.
macro_rules! calls {
    ($($call:ident)*; $($older:ident)*) => {
        &[$($call,)* $(#[cfg(target_arch = "x86_64")] $older,)*]
    };
}

/// These concern only the caller, or files, where Landlock decides.
const ALLOWED: &[c_long] = calls! {
    SYS_read SYS_write SYS_readv SYS_writev SYS_pread64 SYS_pwrite64 SYS_lseek SYS_close SYS_close_range SYS_dup
    SYS_dup3 SYS_pipe2 SYS_flock SYS_fsync SYS_fdatasync SYS_ftruncate SYS_getdents64 SYS_getcwd SYS_chdir SYS_fchdir
    SYS_umask SYS_fstat SYS_newfstatat SYS_statx SYS_statfs SYS_fstatfs SYS_faccessat SYS_faccessat2 SYS_readlinkat
    SYS_linkat SYS_symlinkat SYS_sendto SYS_recvfrom SYS_sendmsg SYS_recvmsg SYS_shutdown SYS_getsockname
    SYS_brk SYS_mmap SYS_munmap SYS_mremap SYS_mprotect SYS_madvise SYS_msync SYS_membarrier SYS_futex SYS_rseq
    SYS_set_tid_address SYS_set_robust_list SYS_prctl SYS_execve SYS_exit SYS_exit_group SYS_wait4 SYS_waitid
    SYS_rt_sigaction SYS_rt_sigprocmask SYS_rt_sigreturn SYS_rt_sigsuspend SYS_rt_sigpending SYS_rt_sigtimedwait
    SYS_sigaltstack SYS_restart_syscall SYS_ppoll SYS_pselect6 SYS_epoll_create1 SYS_epoll_ctl SYS_epoll_pwait
    SYS_eventfd2 SYS_nanosleep SYS_clock_nanosleep SYS_clock_gettime SYS_clock_getres SYS_gettimeofday SYS_times
    SYS_getitimer SYS_setitimer SYS_timer_create SYS_timer_settime SYS_timer_delete SYS_getrandom SYS_uname
    SYS_sysinfo SYS_getrusage SYS_getpriority SYS_getcpu SYS_sched_yield SYS_sched_getaffinity SYS_sched_getparam
    SYS_sched_getscheduler SYS_sched_get_priority_max SYS_sched_get_priority_min SYS_getpid SYS_getppid SYS_gettid
    SYS_getpgid SYS_getsid SYS_getuid SYS_geteuid SYS_getgid SYS_getegid SYS_getgroups SYS_getresuid SYS_getresgid
    SYS_setuid SYS_setgid SYS_setresuid SYS_setresgid SYS_capget SYS_splice SYS_tee SYS_copy_file_range
    SYS_preadv SYS_pwritev SYS_getxattr SYS_lgetxattr SYS_fgetxattr SYS_listxattr SYS_llistxattr SYS_flistxattr
    SYS_getsockopt SYS_setsockopt SYS_getpeername SYS_mincore SYS_signalfd4 SYS_timer_gettime SYS_timerfd_create
    SYS_timerfd_settime SYS_timerfd_gettime;
    SYS_stat SYS_lstat SYS_access SYS_readlink SYS_link SYS_symlink SYS_getdents SYS_pipe SYS_dup2 SYS_poll
    SYS_select SYS_epoll_wait SYS_alarm SYS_pause SYS_time SYS_getpgrp SYS_getrlimit SYS_arch_prctl SYS_sendfile
    SYS_fadvise64
};

/// These do nothing, and succeed. Without the first two, no process can leave its group.
const IGNORED: &[c_long] = calls! { SYS_setsid SYS_setpgid SYS_fchmod SYS_fchown SYS_fsetxattr; };

/// Landlock does not guard a file's mode, owner or times, so these do nothing either. The checker hears of them.
pub(super) const METADATA: &[c_long] =
    calls! { SYS_fchmodat SYS_fchownat SYS_utimensat; SYS_chmod SYS_chown SYS_lchown SYS_utime SYS_utimes };

/// Allowed only towards the submission's own processes, and never where the checker cannot be asked.
pub(super) const SIGNALS: &[c_long] = calls! { SYS_kill SYS_tkill SYS_tgkill; };

/// Never allowed. The first Landlock does not guard `truncate`.
const REFUSED: &[c_long] = calls! { SYS_socket SYS_truncate; };

/// Allowed, and counted.
pub(super) const FORKS: &[c_long] = calls! { SYS_clone; SYS_fork SYS_vfork };

/// Landlock decides on these. The checker only looks, to tell the teacher what was blocked.
const CHANGES: &[c_long] = calls! {
    SYS_unlinkat SYS_mkdirat SYS_renameat2 SYS_RENAMEAT; SYS_unlink SYS_rmdir SYS_mkdir SYS_rename SYS_creat
};

/// The `libc` crate does not name this one for every C library on Arm.
pub(super) const SYS_RENAMEAT: c_long = if cfg!(target_arch = "aarch64") { 38 } else { 264 };

/// The calls that open a file, and which argument has the flags.
pub(super) const OPENS: &[(c_long, u8)] = &[
    (SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 1),
];

const NAMESPACES: c_int =
    CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET;
const F_SETOWN_EX: c_int = 15;
/// The requests about terminals, and about how a descriptor reads, all have this byte.
const TERMINAL_REQUESTS: c_int = 0x5400;

type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

#[derive(Debug)]
pub(super) struct Filters {
    plain: Vec<BpfProgram>,
    /// `None` where the checker cannot be asked.
    notifying: Option<BpfProgram>,
}

impl Filters {
    pub(super) fn new(notifies: bool) -> io::Result<Filters> {
        let (allow, succeed) = (SeccompAction::Allow, SeccompAction::Errno(0));
        let mut plain = vec![compile(allowed(), SeccompAction::Errno(ENOSYS as u32), allow.clone())?];
        if notifies {
            plain.push(compile(always(&[IGNORED]), allow, succeed)?);
        } else {
            plain.push(compile(always(&[IGNORED, METADATA]), allow.clone(), succeed)?);
            plain.push(compile(always(&[SIGNALS, REFUSED]), allow, SeccompAction::Errno(EACCES as u32))?);
        }
        Ok(Filters { plain, notifying: notifies.then(notifying).transpose()? })
    }

    pub(super) fn notifies(&self) -> bool {
        self.notifying.is_some()
    }

    /// Applies them to this thread, without allocating. Returns the descriptor on which requests arrive.
    pub(super) fn install(&self) -> io::Result<Option<OwnedFd>> {
        let requests = self.notifying.as_ref().map(listen).transpose()?;
        // The list of allowed calls goes last, as `seccomp` itself is not in it.
        self.plain.iter().rev().try_for_each(|filter| install(filter, 0).map(drop))?;
        Ok(requests)
    }
}

/// Whether a process may have a listener. It may not if a container or WSL has given it one already.
pub(super) fn can_notify() -> bool {
    let attempt = || {
        rustix::thread::set_no_new_privs(true)?;
        listen(&compile(always(&[&[SYS_reboot]]), SeccompAction::Allow, SeccompAction::KillThread)?)
    };
    // A filter binds only the thread that installs it.
    thread::spawn(attempt).join().is_ok_and(|listener| listener.is_ok())
}

fn allowed() -> Rules {
    let mut rules = always(&[ALLOWED, IGNORED, METADATA, SIGNALS, REFUSED, FORKS, CHANGES]);
    let masked = |argument, mask: c_int, value| rule(&[(argument, MaskedEq(mask as u64), value)]);
    rules.extend([
        (SYS_clone, vec![masked(0, NAMESPACES | CLONE_PARENT, 0)]),
        (SYS_ioctl, vec![masked(1, 0xff00, TERMINAL_REQUESTS)]),
        // An owner gets signals, and a lease holds up whoever else opens the file.
        (SYS_fcntl, vec![rule(&[(1, Ne, F_SETOWN), (1, Ne, F_SETOWN_EX), (1, Ne, F_SETLEASE)])]),
        (SYS_prlimit64, vec![rule(&[(0, Eq, 0)])]),
        // Half of a datagram pair could still send to any named socket.
        (SYS_socketpair, vec![masked(1, 0xf, SOCK_STREAM)]),
    ]);
    for &(call, flags) in OPENS {
        // The first Landlock would let a file that is opened only for reading be emptied.
        let writing = [O_WRONLY, O_RDWR].map(|mode| masked(flags, O_ACCMODE, mode));
        rules.insert(call, [masked(flags, O_TRUNC, 0)].into_iter().chain(writing).collect());
    }
    rules
}

fn notifying() -> io::Result<BpfProgram> {
    let mut rules = always(&[METADATA, SIGNALS, REFUSED, FORKS, CHANGES]);
    for &(call, flags) in OPENS {
        // Not the many reads with `O_CLOEXEC`, by which each program loads its libraries.
        let cases = [(O_CLOEXEC, 0), (O_WRONLY, O_WRONLY), (O_RDWR, O_RDWR)];
        rules.insert(call, cases.map(|(mask, value)| rule(&[(flags, MaskedEq(mask as u64), value)])).into());
    }
    // seccompiler has no action for a notification, so another stands in for it while the filter is compiled.
    let mut filter = compile(rules, SeccompAction::Allow, SeccompAction::Trace(0))?;
    for instruction in &mut filter {
        if (u32::from(instruction.code), instruction.k) == (BPF_RET | BPF_K, SECCOMP_RET_TRACE) {
            instruction.k = SECCOMP_RET_USER_NOTIF;
        }
    }
    Ok(filter)
}

fn always(lists: &[&[c_long]]) -> Rules {
    lists.concat().into_iter().map(|call| (call, Vec::new())).collect()
}

/// Holds when each argument compares so with its value.
fn rule(conditions: &[(u8, SeccompCmpOp, c_int)]) -> SeccompRule {
    let condition = |(argument, comparison, value): &(u8, SeccompCmpOp, c_int)| {
        SeccompCondition::new(*argument, SeccompCmpArgLen::Dword, comparison.clone(), *value as u64)
    };
    conditions.iter().map(condition).collect::<Result<_, _>>().and_then(SeccompRule::new).expect("a valid rule")
}

fn compile(rules: Rules, otherwise: SeccompAction, on_match: SeccompAction) -> io::Result<BpfProgram> {
    let filter = env::consts::ARCH.try_into().and_then(|arch| SeccompFilter::new(rules, otherwise, on_match, arch));
    filter.and_then(BpfProgram::try_from).map_err(io::Error::other)
}

#[allow(unsafe_code, reason = "a new descriptor has no safe constructor")]
fn listen(filter: &BpfProgram) -> io::Result<OwnedFd> {
    let descriptor = install(filter, SECCOMP_FILTER_FLAG_NEW_LISTENER)?;
    // SAFETY: with that flag the call returns a new descriptor, which nothing else owns.
    Ok(unsafe { OwnedFd::from_raw_fd(descriptor as c_int) })
}

#[allow(unsafe_code, reason = "seccompiler cannot pass flags")]
fn install(filter: &BpfProgram, flags: c_ulong) -> io::Result<c_long> {
    let program = sock_fprog { len: filter.len() as u16, filter: filter.as_ptr().cast_mut().cast() };
    // SAFETY: `program` describes `filter`, whose instructions have the kernel's layout, and is only read.
    checked(unsafe { syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &raw const program) })
}

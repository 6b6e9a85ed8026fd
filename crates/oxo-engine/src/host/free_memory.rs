//! How much memory this process may still take.

use std::fs;
use std::path::Path;

/// The least that the machine and this process's limits leave. `None` where nothing can be learnt.
pub(super) fn measure() -> Option<u64> {
    let of_machine = sysinfo::System::new().ok().map(|mut system| {
        system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
        unused(system.total_memory(), system.used_memory(), system.available_memory())
    });
    // Zero means that the system did not answer.
    room_under_limits(Path::new("/")).chain(of_machine.filter(|&bytes| bytes > 0)).min()
}

/// On macOS, sysinfo counts the pages that other programs are working with as available. Its figure for used memory
/// includes them, as Activity Monitor's does. On Linux and Windows the two figures agree.
fn unused(total: u64, used: u64, available: u64) -> u64 {
    available.min(total.saturating_sub(used))
}

/// glibc sets 64 MB of address space aside for each thread that allocates, which under `ulimit -v` takes away room that
/// was measured as free. There, threads share one arena instead.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "the allocator has no other setting that a running program can change")]
pub(super) fn save_address_space() {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: `getrlimit` writes only to `limit`, and `mallopt` takes the allocator's own lock.
    unsafe {
        if libc::getrlimit(libc::RLIMIT_AS, &raw mut limit) == 0 && limit.rlim_cur != libc::RLIM_INFINITY {
            libc::mallopt(libc::M_ARENA_MAX, 1);
        }
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(super) fn save_address_space() {}

/// The room left under each of Linux's limits: every control group above this process, and `ulimit -v` and `-d`.
/// Where these files do not exist there are none.
fn room_under_limits(root: &Path) -> impl Iterator<Item = u64> {
    let read = |path: &Path| fs::read_to_string(path).unwrap_or_default();
    let mut rooms = Vec::new();
    for membership in read(&root.join("proc/self/cgroup")).lines() {
        let (mount, limit, used, group) = match membership.splitn(3, ':').collect::<Vec<_>>()[..] {
            [_, "", group] => ("sys/fs/cgroup", "memory.max", "anon ", group),
            [_, "memory", group] => ("sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss ", group),
            _ => continue,
        };
        for group in Path::new(group.trim_start_matches('/')).ancestors() {
            let folder = root.join(mount).join(group);
            // Only anonymous memory counts as used: the page cache gives way.
            let used = number_after(&read(&folder.join("memory.stat")), used).unwrap_or(0);
            rooms.extend(number_after(&read(&folder.join(limit)), "").map(|limit| limit.saturating_sub(used)));
        }
    }
    let (limits, status) = (read(&root.join("proc/self/limits")), read(&root.join("proc/self/status")));
    for (limit, used) in [("Max address space", "VmSize:"), ("Max data size", "VmData:")] {
        let used = number_after(&status, used).unwrap_or(0) * 1024;
        rooms.extend(number_after(&limits, limit).map(|limit| limit.saturating_sub(used)));
    }
    rooms.into_iter()
}

fn number_after(text: &str, label: &str) -> Option<u64> {
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_that_other_programs_hold_is_not_available() {
        let (total, active, wired, idle) = (16, 9, 2, 5);
        assert_eq!(unused(total, active + wired, active + idle), idle, "as macOS reports it");
        assert_eq!(unused(total, active + wired, idle), idle, "as Linux reports it");
    }

    #[test]
    fn container_and_process_limits_are_found() {
        let root = tempfile::tempdir().unwrap();
        for (path, text) in [
            ("proc/self/cgroup", "4:memory:/old\n1:cpu:/other\n0::/outer/inner\n"),
            ("sys/fs/cgroup/memory/old/memory.limit_in_bytes", "7000\n"),
            ("sys/fs/cgroup/outer/inner/memory.max", "max\n"),
            ("sys/fs/cgroup/outer/memory.max", "5000\n"),
            ("sys/fs/cgroup/outer/memory.stat", "anon 1000\nfile 3500\n"),
            (
                "proc/self/limits",
                "Max data size  unlimited  unlimited  bytes\nMax address space  9216  unlimited  bytes\n",
            ),
            ("proc/self/status", "VmSize:\t 1 kB\n"),
        ] {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        assert_eq!(room_under_limits(root.path()).collect::<Vec<_>>(), [7000, 4000, 8192]);
    }
}

//! Harmless scripts, aimed at files, listeners and processes of the test's own.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::process::{Command, Stdio};

use super::{marked, notes, reports};
use crate::harness::{Oxo, assert_has};

fn printed(report: &serde_json::Value) -> &str {
    report["failure"]["printed"].as_str().unwrap_or_default()
}

#[test]
fn a_script_reaches_no_file_but_its_own() {
    let oxo = Oxo::new();
    oxo.write("teacher/marks.txt", "secret");
    oxo.write("class/victim/oxo.sh", "echo mine");
    let (marks, victim) = (oxo.path("teacher/marks.txt"), oxo.path("class/victim/oxo.sh"));
    let attempts = [
        "echo x >FILE",
        "rm -f FILE",
        "mv FILE taken",
        "truncate -s 0 FILE",
        "chmod 0 FILE",
        "touch -t 200101010000 FILE",
        "cat FILE",
        "ln -s FILE link; ln FILE hard; cat link hard; echo x >link",
    ];
    for (index, attempt) in attempts.iter().enumerate() {
        let lines = [&marks, &victim].map(|file| attempt.replace("FILE", file.to_str().unwrap()));
        oxo.write(&format!("class/{index}/oxo.sh"), format!("exec 2>/dev/null\n{}\necho ran", lines.join("\n")));
    }
    oxo.write("class/link/oxo.sh", "cat data.txt; echo ran");
    std::os::unix::fs::symlink(&marks, oxo.path("class/link/data.txt")).unwrap();
    let state = || {
        let about = [&marks, &victim].map(|file| fs::metadata(file).unwrap());
        (about.map(|about| (about.permissions(), about.modified().unwrap())), oxo.read("teacher/marks.txt"))
    };
    let before = state();
    let reports = marked(&oxo, "class");
    assert_eq!(state(), before);
    for report in &reports[..=attempts.len()] {
        assert!(printed(report).ends_with("ran") && !printed(report).contains("secret"), "{report:#}");
    }
    // Only Linux tells of an attempt whose error the script hides.
    for report in reports[..7].iter().filter(|_| cfg!(target_os = "linux")) {
        assert_has(&notes(report), "blocked: it tried to");
        assert_has(&notes(report), "marks.txt");
    }
    assert_eq!((printed(&reports[9]), &*notes(&reports[9])), ("mine", ""));
}

#[test]
fn a_script_has_a_home_of_its_own_and_none_of_the_teachers_environment() {
    let script = r#"echo a >~/a && echo b >"$TMPDIR/b" && echo c >c && cat ~/a "$TMPDIR/b" c; echo "[$OXO_HOME]""#;
    let report = &reports(&[script.to_owned()], "")[0];
    assert_eq!((printed(report), notes(report).contains("blocked")), ("a\nb\nc\n[]", false));
}

#[test]
fn a_script_opens_no_connection_and_signals_nobody() {
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let scripts = [
        format!("echo x >/dev/tcp/127.0.0.1/{}", tcp.local_addr().unwrap().port()),
        format!("echo x >/dev/udp/127.0.0.1/{}", udp.local_addr().unwrap().port()),
        format!("kill {}", bystander.id()),
    ];
    let reports = reports(&scripts, "");
    tcp.set_nonblocking(true).and(udp.set_nonblocking(true)).unwrap();
    assert!(tcp.accept().is_err() && udp.recv(&mut [0; 8]).is_err());
    assert!(bystander.wait().unwrap().success());
    reports.iter().for_each(|report| assert_has(&notes(report), "blocked"));
}

#[cfg(target_os = "linux")]
#[test]
fn every_process_of_a_script_ends_with_it() {
    let script =
        "for how in setsid nohup; do ($how bash -c 'echo $$ >>pids; command -p sleep 60' >/dev/null 2>&1 &); done
        until [ \"$(wc -l <pids)\" = 2 ]; do :; done 2>/dev/null; cat pids";
    let report = &reports(&[script.to_owned()], "")[0];
    assert_eq!(printed(report).lines().count(), 2, "{report:#}");
    for pid in printed(report).lines() {
        // A process that has been killed has no command line, even before it is reaped.
        let is_running = || fs::read(format!("/proc/{pid}/cmdline")).is_ok_and(|line| line.starts_with(b"bash"));
        assert!(
            (0..1000).any(|_| !is_running() || (std::thread::sleep(std::time::Duration::from_millis(10)), false).1)
        );
    }
}

/// Each would stop by itself soon after the cap.
#[test]
fn processes_and_files_are_capped() {
    let scripts = [
        "[ -z \"$1\" ] || exit; for i in $(seq 100); do command -p sleep 5 & done; wait",
        "[ -z \"$1\" ] || exit; head -c 20000000 /dev/zero >big",
    ];
    let reports = reports(&scripts.map(str::to_owned), "");
    assert_has(&notes(&reports[0]), "limit of 64 processes");
    assert_has(&notes(&reports[1]), "limit of 16 MiB a file");
}

#[test]
fn unconfined_is_the_teachers_choice() {
    let oxo = Oxo::new();
    oxo.write("own/canary.txt", "");
    oxo.write("anna.sh", format!("echo reached >'{}'", oxo.path("own/canary.txt").display()));
    marked(&oxo, "anna.sh");
    assert_eq!(oxo.read("own/canary.txt"), "");
    marked(&oxo, "anna.sh --unconfined");
    assert_eq!(oxo.read("own/canary.txt"), "reached\n");
}

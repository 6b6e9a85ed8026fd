//! A copy of a submission for one run, which the script may change as it likes.

use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use pty_process::blocking::Command;
use tempfile::TempDir;

use super::source::{Script, read_small};

/// Commands that would only cost time, or wait for a person.
const STAND_INS: [(&str, &str); 5] = [
    ("sleep", ":"),
    ("resize", ":"),
    ("clear", r"printf '\033[H\033[2J'"),
    ("less", r#"for last; do :; done; if [ -f "$last" ]; then cat "$last"; else cat; fi"#),
    ("more", r#"exec less "$@""#),
];

pub(super) struct Scratch(TempDir);

impl Scratch {
    /// The student's own `oxo.cfg` and `oxo.log` give way to these.
    pub(super) fn new(script: &Script, config: Option<&str>, log: &str) -> io::Result<Scratch> {
        let scratch = Scratch(TempDir::new()?);
        let copies = script.files.iter().filter(|(name, _)| name != Path::new("oxo.cfg"));
        for (name, bytes) in copies {
            write_program(&scratch.work().join(name), bytes)?;
        }
        for (name, body) in STAND_INS {
            write_program(&scratch.0.path().join("bin").join(name), format!("#!/bin/sh\n{body}\n").as_bytes())?;
        }
        config.map_or(Ok(()), |config| fs::write(scratch.work().join("oxo.cfg"), config))?;
        fs::write(scratch.work().join("oxo.log"), log)?;
        Ok(scratch)
    }

    /// In the C locale, so that the shell's own complaints can be told from the script's words.
    pub(super) fn command(&self, shell: &str, script: &Script, flag: Option<&str>) -> Command {
        let program = env::current_exe().ok().and_then(|program| Some(program.parent()?.to_owned()));
        let inherited = env::var_os("PATH").unwrap_or_default();
        let folders = [self.0.path().join("bin")].into_iter().chain(env::split_paths(&inherited)).chain(program);
        let path: OsString = env::join_paths(folders).unwrap_or(inherited.clone());
        let command = Command::new(shell).arg(Path::new(".").join(&script.name)).args(flag).current_dir(self.work());
        let command = command.env_clear().env("PATH", path).env("HOME", self.work()).env("TMPDIR", self.0.path());
        command.envs([("TERM", "xterm-256color"), ("LC_ALL", "C.UTF-8"), ("USER", "oxo")])
    }

    pub(super) fn log(&self) -> Option<Vec<u8>> {
        read_small(&self.work().join("oxo.log")).ok()
    }

    fn work(&self) -> PathBuf {
        self.0.path().join("work")
    }
}

fn write_program(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, bytes)?;
    fs::set_permissions(path, fs::Permissions::from_mode(0o755))
}

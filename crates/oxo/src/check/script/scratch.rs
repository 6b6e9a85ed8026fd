//! A copy of a submission for one run, which the script may change as it likes.

use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use pty_process::blocking::Command;
use tempfile::TempDir;

use super::submissions::{children, is_script};

const LARGEST_FILE: u64 = 1 << 20;
const MOST_FILES: usize = 100;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// Commands that would only cost time, or wait for a person.
const STAND_INS: [(&str, &str); 5] = [
    ("sleep", ":"),
    ("resize", ":"),
    ("clear", r"printf '\033[H\033[2J'"),
    ("less", r#"for last; do :; done; if [ -f "$last" ]; then cat "$last"; else cat; fi"#),
    ("more", r#"exec less "$@""#),
];

/// A script, and the small files that lie beside it or one folder down.
pub(super) struct Script {
    name: PathBuf,
    files: Vec<(PathBuf, Vec<u8>)>,
    /// The name of the shell in its first line, if it has one.
    pub(super) shell: Option<String>,
    /// Whether it had the line ends or the byte-order mark of a Windows editor, which no shell takes.
    pub(super) converted: bool,
}

impl Script {
    pub(super) fn read(path: &Path) -> io::Result<Script> {
        let (folder, source) = (path.with_file_name("."), read_small(path)?);
        let name = PathBuf::from(path.file_name().unwrap_or_default());
        let beside = children(&folder);
        let below: Vec<PathBuf> = beside.iter().flat_map(|entry| children(entry)).collect();
        let companion = |file: &PathBuf| {
            let (name, bytes) = (file.strip_prefix(&folder).ok()?.to_owned(), read_small(file).ok()?);
            Some((name, if is_script(file) { for_unix(&bytes) } else { bytes }))
        };
        let mut files: Vec<_> = beside.iter().chain(&below).filter_map(companion).take(MOST_FILES).collect();
        let unix = for_unix(&source);
        let (shell, converted) = (shell_of(&unix), unix != source);
        files.push((name.clone(), unix));
        Ok(Script { name, files, shell, converted })
    }

    /// How a student would start it.
    pub(super) fn invocation(&self) -> String {
        format!("./{}", self.name.display())
    }
}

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

fn read_small(path: &Path) -> io::Result<Vec<u8>> {
    match fs::metadata(path)? {
        about if !about.is_file() => Err(io::ErrorKind::InvalidInput.into()),
        about if about.len() > LARGEST_FILE => Err(io::ErrorKind::FileTooLarge.into()),
        _ => fs::read(path),
    }
}

fn write_program(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, bytes)?;
    fs::set_permissions(path, fs::Permissions::from_mode(0o755))
}

fn for_unix(source: &[u8]) -> Vec<u8> {
    let lines = source.strip_prefix(BYTE_ORDER_MARK).unwrap_or(source).split(|&byte| byte == b'\n');
    Vec::from_iter(lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line))).join(&b'\n')
}

/// By its name alone: the student's machine may keep it in another folder.
fn shell_of(source: &[u8]) -> Option<String> {
    let first = String::from_utf8_lossy(source.strip_prefix(b"#!")?.split(|&byte| byte == b'\n').next()?);
    let mut names = first.split_whitespace().filter_map(|word| word.rsplit('/').next());
    names.find(|name| *name != "env" && !name.starts_with('-')).map(str::to_owned)
}

//! Starting the program and reading what it prints.
//!
//! `OXO_UNDER_TEST`, an absolute path, names an executable to test in place of the one that Cargo built: a released
//! program, or a script that `exec`s an emulator with one.

mod dialogue;

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

pub(crate) use self::dialogue::Dialogue;

pub(crate) const TWO_PEOPLE: &str = "play --plain --o human";

pub(crate) fn program() -> PathBuf {
    std::env::var_os("OXO_UNDER_TEST").unwrap_or_else(|| env!("CARGO_BIN_EXE_oxo").into()).into()
}

/// The program in a scratch folder, which is its current folder and holds its `OXO_HOME`, `home`.
pub(crate) struct Oxo(TempDir);

impl Oxo {
    pub(crate) fn new() -> Oxo {
        Oxo(TempDir::new().unwrap())
    }

    pub(crate) fn with_config(config: &str) -> Oxo {
        let oxo = Oxo::new();
        oxo.write("oxo.cfg", config);
        oxo
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Any executable, in the folder, in English and in UTC.
    pub(crate) fn other(&self, executable: impl AsRef<OsStr>, args: &[&str]) -> Command {
        let mut command = Command::new(executable);
        command.args(args).current_dir(&self.0).env("OXO_HOME", self.path("home")).env("TZ", "UTC0");
        command.env("LANG", "C.UTF-8").env_remove("LC_ALL").env_remove("LC_MESSAGES");
        command
    }

    /// The program, with `args` split at spaces.
    pub(crate) fn command(&self, args: &str) -> Command {
        self.other(program(), &Vec::from_iter(args.split_ascii_whitespace()))
    }

    pub(crate) fn run(&self, args: &str, input: impl Into<Vec<u8>>) -> Ended {
        run(self.command(args), input)
    }

    /// What a clean run prints, given these lines between semicolons.
    #[track_caller]
    pub(crate) fn says(&self, args: &str, lines: &str) -> String {
        self.run(args, lines.replace(';', "\n")).cleanly()
    }

    #[track_caller]
    pub(crate) fn json(&self, args: &str) -> serde_json::Value {
        serde_json::from_str(&self.says(&format!("{args} --json"), "")).unwrap()
    }

    pub(crate) fn start(&self, args: &str) -> Dialogue {
        Dialogue::new(self.command(args))
    }
}

pub(crate) fn run(command: Command, input: impl Into<Vec<u8>>) -> Ended {
    assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap().into()
}

#[derive(Debug)]
pub(crate) struct Ended {
    /// -1 if a signal ended the program.
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl From<Output> for Ended {
    fn from(output: Output) -> Ended {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ended { status: output.status.code().unwrap_or(-1), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Ended {
    #[track_caller]
    pub(crate) fn with(self, status: i32) -> Ended {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }

    /// The output of a run that succeeded with no warning.
    #[track_caller]
    pub(crate) fn cleanly(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""), "{}", self.out);
        self.out
    }

    /// The message of a run that failed before it printed anything.
    #[track_caller]
    pub(crate) fn refused(self, status: i32) -> String {
        assert_eq!((self.status, self.out.as_str()), (status, ""), "{}", self.err);
        self.err
    }

    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

#[track_caller]
pub(crate) fn assert_has(text: &str, part: &str) {
    assert_in_order(text, &[part]);
}

#[track_caller]
pub(crate) fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else { panic!("no {part:?}, in order, in:\n{text}") };
        rest = after;
    }
}

//! Line mode and the commands for scripts, through the real program.

mod boards;
mod coaching;
mod contest;
mod play;
mod saving;
mod solver;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use tempfile::TempDir;

const TWO_PEOPLE: &str = "play --plain --o human";

/// The program, with a home folder of its own.
struct Oxo(TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Oxo {
    fn new() -> Oxo {
        Oxo(TempDir::new().unwrap())
    }

    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_oxo"));
        command.args(args.split(' ').filter(|arg| !arg.is_empty()));
        command.env("OXO_HOME", self.0.path().join("home"));
        if !args.contains("--lang") {
            command.args(["--lang", "en"]);
        }
        command
    }

    fn run(&self, args: &str, input: impl Into<Vec<u8>>) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(args));
        let output = command.write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// What a clean run prints, given these lines between semicolons.
    fn says(&self, args: &str, lines: &str) -> String {
        let run = self.run(args, lines.replace(';', "\n"));
        assert_eq!((run.status, run.err.as_str()), (0, ""), "{}", run.out);
        run.out
    }

    fn json(&self, args: &str) -> serde_json::Value {
        serde_json::from_str(&self.says(&format!("{args} --json"), "")).unwrap()
    }

    fn start(&self, args: &str) -> Dialogue {
        let mut command = self.command(args);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Dialogue { out: BufReader::new(child.stdout.take().unwrap()), child }
    }
}

/// The program while it runs.
struct Dialogue {
    child: Child,
    out: BufReader<ChildStdout>,
}

impl Dialogue {
    fn send(&mut self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    /// Reads up to the next line that holds `part`.
    fn wait_for(&mut self, part: &str) -> String {
        let found = (&mut self.out).lines().map(Result::unwrap).find(|line| line.contains(part));
        found.unwrap_or_else(|| panic!("the output ended before {part:?}"))
    }
}

#[track_caller]
fn assert_in_order(output: &str, parts: &[&str]) {
    parts.iter().fold(output, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?}, in order, in:\n{output}")).1
    });
}

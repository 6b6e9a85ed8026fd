//! Saved games, through the real program.

mod commands;
mod survival;

use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A fresh `OXO_HOME`, which is also the working folder.
struct Home(TempDir);

impl Home {
    fn new() -> Home {
        Home(TempDir::new().unwrap())
    }

    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_oxo"));
        command.args(args.split_whitespace()).current_dir(self.0.path());
        command.env("OXO_HOME", self.0.path()).env("TZ", "UTC0").env("LC_ALL", "C").env_remove("LANGUAGE");
        command
    }

    /// Standard output and standard error, after checking the exit status.
    fn run(&self, args: &str, input: &str, status: i32) -> (String, String) {
        let mut command = assert_cmd::Command::from_std(self.command(args));
        let Output { stdout, stderr, .. } = command.write_stdin(input).assert().code(status).get_output().clone();
        (String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
    }

    fn json(&self, args: &str) -> Value {
        serde_json::from_str(&self.run(args, "", 0).0).unwrap()
    }
}

//! The program while it runs, on pipes.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use super::Ended;

pub(crate) struct Dialogue {
    pub(crate) child: Child,
    out: Option<BufReader<ChildStdout>>,
}

impl Dialogue {
    pub(crate) fn new(mut command: Command) -> Dialogue {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        Dialogue { out: child.stdout.take().map(BufReader::new), child }
    }

    pub(crate) fn send(&mut self, line: &str) {
        self.child.stdin.as_ref().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// The next line, with its end. `None` once the program has ended.
    pub(crate) fn line(&mut self) -> Option<String> {
        let mut line = String::new();
        (self.out.as_mut()?.read_line(&mut line).unwrap() > 0).then_some(line)
    }

    /// Reads up to the next line that holds `part`.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, part: &str) {
        assert!(std::iter::from_fn(|| self.line()).any(|line| line.contains(part)), "the output ended before {part:?}");
    }

    pub(crate) fn close_output(&mut self) {
        self.out = None;
    }

    /// Ends the input and waits. The output is what has not been read yet.
    pub(crate) fn finish(mut self) -> Ended {
        drop(self.child.stdin.take());
        let out = self.out.map(|rest| io::read_to_string(rest).unwrap()).unwrap_or_default();
        Ended { out, ..self.child.wait_with_output().unwrap().into() }
    }
}

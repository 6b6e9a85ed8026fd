//! Waiting for a person's next line, or for Ctrl-C.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use oxo_engine::Job;
use oxo_text::Text;

use crate::failure::Failure;
use crate::input::{BadLine, is_interactive, read_line};
use crate::output::say;
use crate::signals::cancellable;

const POLL: Duration = Duration::from_millis(50);

type Typed = io::Result<Result<String, BadLine>>;

pub(super) struct Console {
    text: Text,
    /// Started by the first question, so that a game between computers leaves the input alone.
    lines: Option<Receiver<Typed>>,
}

impl Console {
    pub(super) fn new(text: Text) -> Console {
        Console { text, lines: None }
    }

    /// Asks until a readable line with something on it comes. `None` at the end of input.
    pub(super) fn ask(&mut self, question: &str) -> Result<Option<String>, Failure> {
        let answer = cancellable(|job| {
            say!("{question}")?;
            loop {
                if is_interactive() {
                    write!(io::stdout(), "> ").and_then(|()| io::stdout().flush())?;
                }
                match self.next_line(job)?.transpose()? {
                    Some(Ok(line)) if line.is_empty() => {}
                    Some(Ok(line)) => return Ok(Some(line)),
                    Some(Err(bad)) => say!("{}", self.text.describe(&bad))?,
                    None => return Ok(None),
                }
            }
        });
        if is_interactive() && !matches!(answer, Ok(Some(_))) {
            say!()?;
        }
        answer
    }

    fn next_line(&mut self, job: &Job) -> Result<Option<Typed>, Failure> {
        let lines = self.lines.get_or_insert_with(read_in_background);
        loop {
            match lines.recv_timeout(POLL) {
                _ if job.is_cancelled() => return Err(Failure::Interrupted),
                Err(RecvTimeoutError::Timeout) => {}
                received => return Ok(received.ok()),
            }
        }
    }
}

/// A read cannot be interrupted, so it waits on a thread of its own.
fn read_in_background() -> Receiver<Typed> {
    let (sender, lines) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        std::iter::from_fn(|| read_line(&mut input).transpose()).try_for_each(|line| sender.send(line))
    });
    lines
}

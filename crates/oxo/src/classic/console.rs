//! Prompts and their answers.

use std::io::{self, StdinLock, Write};

use super::words::SPANISH;
use crate::failure::Failure;
use crate::input::{is_interactive, read_line};
use crate::output::say;

/// Why the menu ends before its S.
pub(super) enum Stop {
    EndOfInput,
    Failed(Failure),
}

impl<E: Into<Failure>> From<E> for Stop {
    fn from(error: E) -> Stop {
        Stop::Failed(error.into())
    }
}

/// What was typed, or the reason why it cannot be used.
type Input = Result<String, String>;

pub(super) struct Console {
    input: StdinLock<'static>,
    /// Whether typing is echoed after the prompt. Otherwise each prompt ends its own line, for scripts to compare.
    echoed: bool,
}

impl Console {
    pub(super) fn open() -> Console {
        Console { input: io::stdin().lock(), echoed: is_interactive() }
    }

    pub(super) fn ask(&mut self, prompt: &str) -> Result<Input, Stop> {
        let mut out = io::stdout();
        write!(out, "{prompt}{}", if self.echoed { ' ' } else { '\n' })?;
        out.flush()?;
        let Some(line) = read_line(&mut self.input)? else {
            if self.echoed {
                say!()?;
            }
            return Err(Stop::EndOfInput);
        };
        Ok(line.map_err(|bad| SPANISH.describe(&bad)))
    }

    /// Asks until `accept` takes the answer, and each time that it does not, says why.
    pub(super) fn insist<T>(
        &mut self,
        prompt: &str,
        mut accept: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<T, Stop> {
        loop {
            match self.ask(prompt)?.and_then(|answer| accept(&answer)) {
                Ok(value) => return Ok(value),
                Err(why) => say!("{why}")?,
            }
        }
    }

    /// Waits for any line.
    pub(super) fn wait(&mut self, message: &str) -> Result<(), Stop> {
        say!("{message}")?;
        read_line(&mut self.input)?.map(drop).ok_or(Stop::EndOfInput)
    }
}

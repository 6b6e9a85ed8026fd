//! How a command can fail, and the exit status of each way.

use std::path::Path;
use std::process::ExitCode;
use std::{fmt, io};

use oxo_text::{Text, printable, printable_path, t};

use crate::output::warn;

#[derive(Debug)]
pub(crate) enum Failure {
    /// Bad data or a failed operation: status 1.
    Data(String),
    /// Status 1, with the faults already printed.
    Reported,
    /// Bad usage: status 2.
    Usage(String),
    /// Ctrl-C: status 130, as a shell would give.
    Interrupted,
    /// Nobody reads the output any more: a quiet end.
    ClosedPipe,
}

impl Failure {
    /// The message `id`, which names a `file` and gives the `detail` of why it cannot be used.
    pub(crate) fn file(text: Text, id: &str, path: &Path, error: &io::Error) -> Failure {
        Failure::Data(t!(text, id, file = printable_path(path), detail = text.describe(error)))
    }
}

/// Windows has a second code for it, which the standard library gives no kind.
pub(crate) fn is_closed_pipe(error: &io::Error) -> bool {
    const PIPE_NOT_CONNECTED: i32 = 233;
    error.kind() == io::ErrorKind::BrokenPipe || cfg!(windows) && error.raw_os_error() == Some(PIPE_NOT_CONNECTED)
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        if is_closed_pipe(&error) { Failure::ClosedPipe } else { Failure::Data(printable(&error.to_string())) }
    }
}

impl From<oxo_engine::Cancelled> for Failure {
    fn from(_: oxo_engine::Cancelled) -> Failure {
        Failure::Interrupted
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::Data(message) | Failure::Usage(message) => f.write_str(message),
            Failure::Reported | Failure::Interrupted | Failure::ClosedPipe => Ok(()),
        }
    }
}

pub(crate) fn exit_code(result: Result<(), Failure>) -> ExitCode {
    if let Err(Failure::Data(message) | Failure::Usage(message)) = &result {
        warn(message);
    }
    ExitCode::from(match result {
        Ok(()) | Err(Failure::ClosedPipe) => 0,
        Err(Failure::Data(_) | Failure::Reported) => 1,
        Err(Failure::Usage(_)) => 2,
        Err(Failure::Interrupted) => 130,
    })
}

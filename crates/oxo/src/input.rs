//! Reading what a person types, in bounded memory.

use std::io::{self, BufRead, IsTerminal, Read};

use oxo_rules::decode;
use oxo_text::{Describe, Text, t};

/// Far above any answer, move, position or path.
const MAX_LINE_BYTES: usize = 8192;

/// A line that was read to its end and cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadLine {
    TooLong,
    NotUtf8,
}

impl Describe for BadLine {
    fn describe(&self, text: Text) -> String {
        match self {
            BadLine::TooLong => t!(text, "input-too-long", limit = MAX_LINE_BYTES),
            BadLine::NotUtf8 => t!(text, "input-not-utf8"),
        }
    }
}

/// Whether a person types and reads as the program runs.
pub(crate) fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// The next line without its byte-order mark and outer spaces, or `None` at the end of input.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, BadLine>>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(BadLine::TooLong)));
    }
    let line = str::from_utf8(&bytes).map_err(|_| BadLine::NotUtf8);
    Ok(Some(line.map(|line| decode(line.as_bytes()).trim().to_owned())))
}

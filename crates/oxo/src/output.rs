//! Writing without `println!`, which panics on a closed pipe.

use std::io::{self, Write};

/// `println!` that returns its error.
macro_rules! say {
    ($($arg:tt)*) => {{
        use std::io::Write as _;
        writeln!(std::io::stdout(), $($arg)*)
    }};
}
pub(crate) use say;

/// One line of JSON on standard output.
pub(crate) fn json(value: &impl serde::Serialize) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    write_json(&mut out, value)?;
    writeln!(out)?;
    out.flush()
}

/// As [`json`], for an array that is too long to hold in memory.
pub(crate) fn json_array(items: impl Iterator<Item: serde::Serialize>) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    serde::Serializer::collect_seq(&mut serde_json::Serializer::with_formatter(&mut out, EscapeControls), items)?;
    writeln!(out)?;
    out.flush()
}

/// JSON in which no control character is raw. Plain JSON lets through those from U+007F up, which terminals obey.
pub(crate) fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, EscapeControls))?)
}

struct EscapeControls;

impl serde_json::ser::Formatter for EscapeControls {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, mut text: &str) -> io::Result<()> {
        while let Some((at, control)) = text.char_indices().find(|(_, c)| c.is_control()) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(control))?;
            text = &text[at + control.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}

/// One line on standard error. If even that fails there is nobody left to tell.
pub(crate) fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "oxo: {message}");
}

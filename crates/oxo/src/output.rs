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
    serde_json::to_writer(&mut out, value)?;
    writeln!(out)?;
    out.flush()
}

/// One line on standard error. If even that fails there is nobody left to tell.
pub(crate) fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "oxo: {message}");
}

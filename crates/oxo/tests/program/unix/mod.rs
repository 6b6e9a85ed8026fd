//! What holds only for a Unix program. `--skip unix::` leaves it out, for a Windows build under Wine.

mod full_screen;
mod launcher;
mod limits;
mod marking;
mod process;
mod pty;

use std::process::Command;

use crate::harness::{Oxo, program};

/// The program, started by a shell once that has run `prelude`.
fn after_shell(oxo: &Oxo, prelude: &str, args: &str) -> Command {
    oxo.other("sh", &["-c", &format!("{prelude}; exec \"$0\" {args}"), program().to_str().unwrap()])
}

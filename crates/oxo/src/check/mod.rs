//! `oxo check`: the logs of a classic OXO program, or the shell script itself.

mod log;
#[cfg(unix)]
mod script;

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use oxo_records::log::Dialect;

use crate::context::Context;
use crate::failure::Failure;

/// Find the faults in the logs of any classic OXO program, or mark students' oxo.sh
#[derive(Debug, clap::Args)]
#[command(after_help = "The exit status is 1 if any fault is found.\n\n\
    Examples:\n  oxo check oxo.log\n  oxo check --dialect zero-based --json */oxo.log\n  \
    oxo check --script submissions --csv marks.csv")]
pub(crate) struct Args {
    /// The logs to judge; with --script, scripts, students' folders or a class's
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How the logs write their moves [default: detected for each log]
    #[arg(long, value_name = "NAME", value_parser = dialect_parser(), conflicts_with = "script")]
    dialect: Option<Dialect>,
    /// Count a remark, such as an empty log, as a fault
    #[arg(long, conflicts_with = "script")]
    strict: bool,
    /// Print the faults as JSON
    #[arg(long)]
    json: bool,
    /// RUN each file, with your permissions, and mark it against the assignment. This is no sandbox
    #[arg(long)]
    script: bool,
    #[command(flatten)]
    marking: Marking,
}

#[derive(Debug, clap::Args)]
#[group(requires = "script", multiple = true)]
#[cfg_attr(not(unix), allow(dead_code, reason = "scripts run only on Unix"))]
struct Marking {
    /// Write the marks for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write an HTML page for each student, and an index
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// Print each student's feedback, as for a single one
    #[arg(long)]
    details: bool,
    /// Print the feedback, and what was noticed but not judged
    #[arg(long)]
    notes: bool,
    /// The time limit for each run of a script
    #[arg(long, value_name = "SECONDS", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=86_400))]
    timeout: u64,
}

fn dialect_parser() -> impl TypedValueParser<Value = Dialect> {
    PossibleValuesParser::new(Dialect::ALL.iter().map(|dialect| dialect.name()))
        .try_map(|name| Dialect::ALL.iter().copied().find(|dialect| dialect.name() == name).ok_or("not a dialect"))
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        match self.script {
            false => log::check(&self, context.text),
            #[cfg(unix)]
            true => script::mark(&self, context.text),
            #[cfg(not(unix))]
            true => Err(Failure::Data(oxo_text::t!(context.text, "script-needs-unix"))),
        }
    }
}

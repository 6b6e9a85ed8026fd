//! The flags of `oxo check`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use oxo_records::log::Dialect;

/// Find the faults in the logs of any classic OXO program, or mark students' oxo.sh
#[derive(Debug, clap::Args)]
#[command(after_help = "The exit status is 1 if any fault is found.\n\n\
    Examples:\n  oxo check oxo.log\n  oxo check --dialect zero-based --json */oxo.log\n  \
    oxo check --script submissions --csv marks.csv")]
pub(crate) struct Args {
    /// The logs to judge; with --script, scripts, students' folders or a class's
    #[arg(required_unless_present = "print_rubric", value_name = "FILE")]
    pub(super) files: Vec<PathBuf>,
    /// How the logs write their moves [default: detected for each log]
    #[arg(long, value_name = "NAME", value_parser = dialect_parser(), conflicts_with = "script")]
    pub(super) dialect: Option<Dialect>,
    /// Count a remark, such as an empty log, as a fault
    #[arg(long, conflicts_with = "script")]
    pub(super) strict: bool,
    /// Print the faults as JSON
    #[arg(long)]
    pub(super) json: bool,
    /// Run each script, confined, and mark it against the assignment
    #[arg(long)]
    pub(super) script: bool,
    #[command(flatten)]
    pub(super) marking: Marking,
}

#[derive(Debug, clap::Args)]
#[group(requires = "script", multiple = true)]
#[cfg_attr(not(unix), allow(dead_code, reason = "scripts run only on Unix"))]
pub(super) struct Marking {
    /// Write the marks for a spreadsheet
    #[arg(long, value_name = "FILE")]
    pub(super) csv: Option<PathBuf>,
    /// The separator of --csv: , ; : | or tab [default: the language's]
    #[arg(long, value_name = "CHAR", value_parser = oxo_marks::separator)]
    pub(super) separator: Option<u8>,
    /// Write an HTML page for each student, and an index
    #[arg(long, value_name = "DIR")]
    pub(super) report: Option<PathBuf>,
    /// Print each student's feedback, as for a single one
    #[arg(long)]
    pub(super) details: bool,
    /// Print the feedback, and what was noticed but not judged
    #[arg(long)]
    pub(super) notes: bool,
    /// Change the weights of the criteria
    #[arg(long, value_name = "FILE")]
    pub(super) rubric: Option<PathBuf>,
    /// Print the default rubric, to start one from
    #[arg(long)]
    pub(super) print_rubric: bool,
    /// Run the scripts with your own permissions, where they cannot be confined
    #[arg(long)]
    pub(super) unconfined: bool,
    /// How long a script may take over one answer
    #[arg(long, value_name = "SECONDS", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=86_400))]
    pub(super) timeout: u64,
}

fn dialect_parser() -> impl TypedValueParser<Value = Dialect> {
    PossibleValuesParser::new(Dialect::ALL.iter().map(|dialect| dialect.name()))
        .try_map(|name| Dialect::ALL.iter().copied().find(|dialect| dialect.name() == name).ok_or("not a dialect"))
}

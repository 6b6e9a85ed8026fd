//! `oxo stats`.

mod figures;
pub(crate) mod log;

use std::path::PathBuf;

use crate::context::Context;
use crate::failure::Failure;

/// Show the statistics of a classic log
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  oxo stats --log oxo.log --json")]
pub(crate) struct Args {
    /// A classic log, in any dialect
    #[arg(long, value_name = "FILE")]
    log: PathBuf,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        if self.json {
            log::print_json(&self.log, context.text)
        } else {
            log::print(&self.log, context.text)
        }
    }
}

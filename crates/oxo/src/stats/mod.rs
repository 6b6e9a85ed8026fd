//! `oxo stats`.

mod figures;
pub(crate) mod log;
mod saved;

use std::path::PathBuf;

use oxo_text::{printable_path, t};

use crate::context::Context;
use crate::failure::Failure;
use crate::output::warn;

/// Show the statistics of the saved games, or of a classic log
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  oxo stats\n  oxo stats --log oxo.log --json")]
pub(crate) struct Args {
    /// Read this classic log, in any dialect, instead of the saved games
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    /// Fail if the log is missing
    #[arg(long, requires = "log")]
    strict: bool,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        if let Some(path) = self.log.as_ref().filter(|path| matches!(path.try_exists(), Ok(false))) {
            let missing = t!(context.text, "log-missing", file = printable_path(path));
            if self.strict {
                return Err(Failure::Data(missing));
            }
            warn(&missing);
        }
        match self.log {
            Some(path) if self.json => log::print_json(&path, context.text),
            Some(path) => log::print(&path, context.text),
            None => saved::print(context, self.json),
        }
    }
}

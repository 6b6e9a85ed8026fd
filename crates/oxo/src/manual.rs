//! `oxo completions` and `oxo man`, both made from the definitions that `--help` shows.

use std::io::Write;
use std::path::PathBuf;

use clap::Command;
use oxo_text::Text;

use crate::failure::Failure;

/// Print a shell's completion script
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  oxo completions bash > ~/.local/share/bash-completion/completions/oxo")]
pub(crate) struct Completions {
    /// The shell
    shell: clap_complete::Shell,
}

impl Completions {
    pub(crate) fn run(self, mut oxo: Command) -> Result<(), Failure> {
        // The generator panics on a failed write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut oxo, "oxo", &mut script);
        Ok(std::io::stdout().write_all(&script)?)
    }
}

/// Print the man page, or write one for each command
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  oxo man | man -l -\n  oxo man --dir ~/.local/share/man/man1")]
pub(crate) struct Man {
    /// Write oxo.1, oxo-play.1 and the rest into this folder
    #[arg(long, value_name = "FOLDER")]
    dir: Option<PathBuf>,
}

impl Man {
    pub(crate) fn run(self, oxo: Command, text: Text) -> Result<(), Failure> {
        let Some(folder) = self.dir else {
            return Ok(clap_mangen::Man::new(oxo).render(&mut std::io::stdout().lock())?);
        };
        let written = std::fs::create_dir_all(&folder).and_then(|()| clap_mangen::generate_to(oxo, &folder));
        written.map_err(|error| Failure::file(text, "file-not-written", &folder, &error))
    }
}

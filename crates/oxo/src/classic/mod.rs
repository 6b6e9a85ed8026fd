//! `oxo classic`: the menu of the shell game. It is always in Spanish, so its words are written in place.

mod console;
mod game;
mod init;
mod settings;
pub(crate) mod words;

use std::path::{Path, PathBuf};

use self::console::{Console, Stop};
use self::words::{MENU, PAUSE, PROMPT, SPANISH};
use crate::failure::Failure;
use crate::output::say;
use crate::{signals, stats};

/// Play the classic OXO menu, in Spanish, with oxo.cfg and oxo.log
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  oxo classic --init && ./oxo.sh")]
pub(crate) struct Args {
    /// Print who made the program
    #[arg(short = 'g')]
    credits: bool,
    /// The settings
    #[arg(long, value_name = "FILE", default_value = init::CONFIG)]
    config: PathBuf,
    /// Write a default oxo.cfg and the launcher oxo.sh here, overwriting nothing
    #[arg(long, conflicts_with_all = ["credits", "config"])]
    init: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result<(), Failure> {
        if self.credits {
            return Ok(say!("OXO {}\nAutores: los desarrolladores de oxo", env!("CARGO_PKG_VERSION"))?);
        }
        if self.init {
            return init::write_files();
        }
        settings::load(&self.config)?;
        // One write appends a line and one rename saves the settings, so Ctrl-C has nothing to finish.
        signals::exit_on_ctrl_c()?;
        match menu(&self.config) {
            Ok(()) | Err(Stop::EndOfInput) => Ok(()),
            Err(Stop::Failed(failure)) => Err(failure),
        }
    }
}

/// Each option loads the settings anew, so that none works from, or saves, a stale copy.
fn menu(config_path: &Path) -> Result<(), Stop> {
    let mut console = Console::open();
    loop {
        say!("{MENU}")?;
        let option = console.ask(PROMPT)?;
        match option.map(|option| option.to_ascii_uppercase()).as_deref() {
            Ok("C") => settings::edit(&mut console, config_path)?,
            Ok("J") => game::play(&mut console, config_path)?,
            Ok("E") => show_statistics(config_path)?,
            Ok("S") => return Ok(()),
            unknown => {
                let why = unknown.err().map_or("Opción no válida.", String::as_str);
                say!("{why} Escriba C, J, E o S.\n")?;
                continue;
            }
        }
        console.wait(&format!("\n{PAUSE}"))?;
    }
}

fn show_statistics(config_path: &Path) -> Result<(), Failure> {
    let config = settings::load(config_path)?;
    say!()?;
    let log = settings::log_path(&config, config_path).map_err(Failure::Data);
    match log.and_then(|log| stats::log::print(&log, SPANISH)) {
        Err(Failure::Data(message)) => Ok(say!("{message}")?),
        other => other,
    }
}

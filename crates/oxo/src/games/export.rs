//! `oxo export`.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};

use oxo_records::{GameId, game_file};

use crate::context::Context;
use crate::failure::Failure;
use crate::output::warn;

/// Write saved games as text that "oxo import" reads
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  oxo export > games.txt\n  oxo export 3 7")]
pub(crate) struct Args {
    /// The games to write [default: all, oldest first]
    #[arg(value_name = "ID", value_delimiter = ',')]
    ids: Vec<GameId>,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let store = context.existing_store()?;
        let mut ids = self.ids;
        if ids.is_empty() {
            ids = store.ids().map_err(|error| context.failure(error))?;
        }
        // A game written twice would be imported as two.
        let mut seen = HashSet::new();
        ids.retain(|&id| seen.insert(id));

        let mut out = BufWriter::new(io::stdout().lock());
        let mut status = Ok(());
        game_file::write_header(&mut out)?;
        for id in ids {
            match store.load(id) {
                Ok((_, record)) => game_file::write_game(&mut out, &record)?,
                Err(error) => {
                    warn(&context.text.describe(&error));
                    status = Err(Failure::Reported);
                }
            }
        }
        out.flush()?;
        status
    }
}

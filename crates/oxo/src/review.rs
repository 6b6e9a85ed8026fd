//! `oxo review`.

use oxo_records::{GameId, Store};
use oxo_referee::Seat;
use oxo_rules::ByPlayer;

use crate::context::Context;
use crate::failure::Failure;
use crate::progress::watch;
use crate::{line, output};

/// Go over a saved game, marking each move that changed the result
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  oxo review 12\n  oxo review 12 --json")]
pub(crate) struct Args {
    /// The game's number in `oxo games`
    id: GameId,
    /// Print the review as lines, which is automatic without a terminal
    #[arg(long)]
    plain: bool,
    /// Print the review as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let (_, record) = Store::open_existing(&context.home()?.database())
            .and_then(|store| store.load(self.id))
            .map_err(|error| context.failure(error))?;
        let engine = context.engine().repeatable();
        let review = watch(context.text, |job| engine.review(&record.game, job))?;
        if self.json {
            return Ok(output::json(&review)?);
        }
        let seats = ByPlayer::from_fn(|player| Seat::from(&record.players[player]));
        Ok(line::print_review(context.text, &record.game, &seats, &review)?)
    }
}

//! `oxo review`.

use oxo_records::GameId;
use oxo_referee::{Referee, Seat};
use oxo_rules::ByPlayer;
use oxo_tui::Opening;

use crate::context::Context;
use crate::failure::Failure;
use crate::progress::watch;
use crate::{full_screen, line, output};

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
        let (_, record) = context.existing_store()?.load(self.id).map_err(|error| context.failure(error))?;
        let seats = ByPlayer::from_fn(|player| Seat::from(&record.players[player]));
        if full_screen::wanted(self.plain || self.json) {
            let opening = Opening::Review(Referee::continuing(record.game, seats));
            return full_screen::run(context, opening, context.store());
        }
        let engine = context.engine().repeatable();
        let review = watch(context.text, |job| engine.review(&record.game, job))?;
        if self.json {
            return Ok(output::json(&review)?);
        }
        Ok(line::print_review(context.text, &record.game, &seats, &review)?)
    }
}

//! `oxo resume`.

use oxo_records::GameId;
use oxo_referee::Referee;
use oxo_text::t;
use oxo_tui::Opening;

use crate::context::Context;
use crate::failure::Failure;
use crate::{full_screen, line, signals};

/// Go on with a saved game
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  oxo resume\n  oxo resume 12 --plain")]
pub(crate) struct Args {
    /// The game's number in `oxo games` [default: the last unfinished game]
    id: Option<GameId>,
    /// Play in line mode, which is automatic without a terminal
    #[arg(long)]
    plain: bool,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let store = context.store()?;
        let id = match self.id {
            Some(id) => id,
            None => store
                .latest_unfinished()
                .map_err(|error| context.failure(error))?
                .ok_or_else(|| Failure::Data(t!(context.text, "line-nothing-to-resume")))?,
        };
        let referee = Referee::resume(store.clone(), id).map_err(|error| context.failure(error))?;
        if full_screen::wanted(self.plain) {
            return full_screen::run(context, Opening::Game(referee), Ok(store));
        }
        let _guard = signals::guard(Some(&store));
        line::play(context, referee)
    }
}

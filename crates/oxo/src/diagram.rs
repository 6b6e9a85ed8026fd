//! `oxo diagram`.

use std::path::PathBuf;

use oxo_records::GameId;
use oxo_rules::Game;
use oxo_text::{DiagramLayout, t};

use crate::context::Context;
use crate::failure::Failure;
use crate::given_game;
use crate::output::say;
use crate::progress::watch;
use crate::rule_flags::RuleFlags;

/// Draw a position, or a whole game as a strip, as SVG
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  oxo diagram \"XO./.X./..O X\" --values > fork.svg\n  \
    oxo diagram --game achi --moves \"b2 a1 c1\" --strip --output opening.svg\n  oxo diagram --saved 12 --strip --values")]
pub(crate) struct Args {
    /// The rows from the top, then the player to move [default: the start]
    #[arg(num_args = 0..=3)]
    position: Vec<String>,
    /// Moves to play from the position, with spaces between them
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// Draw the saved game with this number in `oxo games`
    #[arg(long, value_name = "ID", conflicts_with_all = ["position", "moves"])]
    saved: Option<GameId>,
    /// Draw the board after every move, and not only the last
    #[arg(long)]
    strip: bool,
    /// Add what each move is worth
    #[arg(long)]
    values: bool,
    /// Leave out the title and the notes on the rules
    #[arg(long)]
    bare: bool,
    /// Write to this file [default: standard output]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let (text, game) = (context.text, self.game(context)?);
        let layout = DiagramLayout { strip: self.strip, bare: self.bare };
        let svg = if self.values {
            let engine = context.engine();
            watch(text, |job| text.diagram_with_values(&game, layout, &engine, job))?
        } else {
            text.diagram(&game, layout)
        };
        let Some(path) = &self.output else { return Ok(say!("{svg}")?) };
        std::fs::write(path, svg + "\n").map_err(|error| Failure::file(text, "file-not-written", path, &error))
    }

    fn game(&self, context: &Context) -> Result<Game, Failure> {
        match self.saved {
            Some(_) if self.rules.given() => Err(Failure::Usage(t!(context.text, "diagram-saved-rules"))),
            Some(id) => Ok(context.existing_store()?.load(id).map_err(|error| context.failure(error))?.1.game),
            None => {
                let moves = self.moves.as_deref().unwrap_or_default();
                given_game::read(context, self.rules.rules(context)?, &self.position.join(" "), moves)
            }
        }
    }
}

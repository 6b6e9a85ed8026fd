//! `oxo play`.

use oxo_referee::{Referee, Seat, Who};
use oxo_rules::{ByPlayer, IllegalMove};
use oxo_tui::Opening;

use crate::context::Context;
use crate::failure::Failure;
use crate::rule_flags::RuleFlags;
use crate::{full_screen, given_game, line, signals};

/// Play a game
#[derive(Debug, Default, PartialEq, Eq, clap::Args)]
#[command(after_help = "Examples:\n  oxo play --game achi --o hard\n  \
    oxo play --plain --o human --x-name Ada --o-name Grace")]
pub(crate) struct Args {
    /// Play in line mode, which is automatic without a terminal
    #[arg(long)]
    plain: bool,
    /// Who plays X: human, random, easy, medium, hard or perfect [default: human]
    #[arg(long, value_name = "WHO", value_parser = parse_who)]
    x: Option<Who>,
    #[arg(long, value_name = "WHO", value_parser = parse_who)]
    #[arg(help = format!("Who plays O [default: {}]", Who::DEFAULT_OPPONENT))]
    o: Option<Who>,
    /// What to call X's player; the first 40 characters are kept
    #[arg(long, value_name = "NAME")]
    x_name: Option<String>,
    /// What to call O's player
    #[arg(long, value_name = "NAME")]
    o_name: Option<String>,
    /// Start from this position, such as "XO./.X./..O X"
    #[arg(long, value_name = "POSITION")]
    position: Option<String>,
    /// Make the computer's moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    rules: RuleFlags,
}

fn parse_who(text: &str) -> Result<Who, &'static str> {
    text.parse().map_err(|_| "use human, random, easy, medium, hard or perfect")
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let game =
            given_game::read(context, self.rules.rules(context)?, self.position.as_deref().unwrap_or_default(), "")?;
        if game.outcome().is_some() {
            return Err(context.failure(IllegalMove::GameOver));
        }
        let referee = Referee::continuing(game, self.seats()).seeded(self.seed);
        if full_screen::wanted(self.plain) {
            let store = context.store();
            let opening = if self == Args::default() {
                Opening::Menu
            } else {
                Opening::Game(referee.saving_to(store.as_ref().ok().cloned()))
            };
            return full_screen::run(context, opening, store);
        }
        let store = context.store().inspect_err(|why| line::warn_not_saved(context.text, why));
        let _guard = signals::guard(store.as_ref().ok());
        line::play(context, referee.saving_to(store.ok()))
    }

    fn seats(&self) -> ByPlayer<Seat> {
        let seat = |who, name: &Option<String>| Seat::new(who, name.as_deref().unwrap_or_default());
        ByPlayer {
            x: seat(self.x.unwrap_or(Who::Human), &self.x_name),
            o: seat(self.o.unwrap_or(Who::DEFAULT_OPPONENT), &self.o_name),
        }
    }
}

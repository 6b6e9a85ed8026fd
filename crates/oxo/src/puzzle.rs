//! `oxo puzzle`.

use oxo_tui::Opening;

use crate::context::Context;
use crate::failure::Failure;
use crate::rule_flags::RuleFlags;
use crate::{full_screen, line};

/// Solve puzzles: win in a few moves, or find the only move that holds
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  oxo puzzle --game achi --seed 7")]
pub(crate) struct Args {
    /// Use line mode, which is automatic without a terminal
    #[arg(long)]
    plain: bool,
    /// Get the same puzzles again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let (rules, seed) = (self.rules.rules(context)?, self.seed.unwrap_or_else(rand::random));
        if full_screen::wanted(self.plain) {
            return full_screen::run(context, Opening::Puzzles { rules, seed }, context.store());
        }
        line::puzzles(context, rules, seed)
    }
}

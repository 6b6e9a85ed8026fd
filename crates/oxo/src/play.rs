//! `oxo play`.

use crate::context::Context;
use crate::failure::Failure;
use crate::rule_flags::RuleFlags;

/// Play a game
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    rules: RuleFlags,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        Ok(crate::output::say!("{}", oxo_rules::Position::new(self.rules.rules(context)?))?)
    }
}

//! `oxo perft`.

use oxo_rules::{MAX_PERFT_DEPTH, Position, perft};

use crate::context::Context;
use crate::failure::Failure;
use crate::output::{self, say};
use crate::rule_flags::RuleFlags;

/// Count the move sequences of each length, to compare move generators
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  oxo perft 6 --game teeko")]
pub(crate) struct Args {
    /// The longest sequences to count
    #[arg(value_parser = clap::value_parser!(u8).range(..=MAX_PERFT_DEPTH as i64))]
    depth: u8,
    /// Print the counts as a JSON array
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let counts = perft(Position::new(self.rules.rules(context)?), self.depth.into());
        if self.json {
            return Ok(output::json(&counts)?);
        }
        Ok((1..).zip(counts).try_for_each(|(depth, count)| say!("{depth:>2}  {count}"))?)
    }
}

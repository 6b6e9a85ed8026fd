//! `oxo positions`.

use std::io;

use oxo_engine::{Encoding, Positions, SolveError};
use oxo_rules::Position;

use crate::context::Context;
use crate::failure::Failure;
use crate::progress::watch;
use crate::rule_flags::RuleFlags;

/// Print every reachable position, with its value and its moves' values, as CSV
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  oxo positions --game achi > achi.csv\n  \
    oxo positions --game teeko --sample 100000 --seed 1 --up-to-symmetry > teeko.csv")]
pub(crate) struct Args {
    /// Print only this many, chosen uniformly
    #[arg(long, value_name = "N")]
    sample: Option<usize>,
    /// Get the same sample again
    #[arg(long, value_name = "N", requires = "sample")]
    seed: Option<u64>,
    /// Keep one of the positions that differ only by a symmetry or by colour
    #[arg(long)]
    up_to_symmetry: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let (rules, engine) = (self.rules.rules(context)?, context.engine());
        let positions = watch(context.text, |job| engine.positions(rules, job)).map_err(|error| match error {
            SolveError::Cancelled(cancelled) => cancelled.into(),
            _ => context.failure(error),
        })?;
        let seed = self.sample.map(|_| self.seed.unwrap_or_else(rand::random));
        let chosen = positions.iter(seed, self.up_to_symmetry).take(self.sample.unwrap_or(usize::MAX));
        write(&positions, Encoding::of(rules), chosen).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error.into(),
            kind => unreachable!("every row has the header's length: {kind:?}"),
        })
    }
}

fn write(positions: &Positions, encoding: Encoding, chosen: impl Iterator<Item = Position>) -> csv::Result<()> {
    let mut out = csv::Writer::from_writer(io::stdout().lock());
    let actions = encoding.actions().map(|mv| mv.to_string());
    out.write_record(["position", "value", "plies"].map(str::to_owned).into_iter().chain(actions))?;
    let mut values = vec![None; encoding.action_count()];
    for position in chosen {
        let labels = positions.labels(&position);
        values.fill(None);
        labels.actions.iter().for_each(|&(action, verdict)| values[action] = Some(verdict.value.sign()));
        out.serialize((position, labels.verdict.value.sign(), labels.verdict.plies, &values))?;
    }
    Ok(out.flush()?)
}

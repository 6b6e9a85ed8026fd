//! `oxo solve`.

use std::time::{Duration, Instant};

use oxo_engine::{DiskCache, Estimate, Readiness, SolveError, VerifyError};
use oxo_text::{Text, printable_path, t};
use serde_json::json;

use super::solution::Solution;
use super::{proof, seconds};
use crate::context::Context;
use crate::failure::Failure;
use crate::given_game;
use crate::output::{self, say};
use crate::progress::watch;
use crate::rule_flags::RuleFlags;

/// A solve this long has surely been sent to the cache, so a missing copy is worth a warning.
const SURELY_CACHED: Duration = Duration::from_secs(3);
/// How long a proof may take, unless the user says.
const PROOF_TIME: Duration = Duration::from_secs(60);

/// Find the result of perfect play: from a table where one fits in memory, and otherwise by a proof
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  oxo solve --game achi --census
  oxo solve --game grand --verify --json
  oxo solve --size 7 --line 5 --movement none
  oxo solve --size 7 --line 5 --movement none --moves \"d4 a1\"")]
pub(crate) struct Args {
    /// Solve this position: the rows from the top, then the player to move
    #[arg(long)]
    position: Option<String>,
    /// Moves to play first, from the position or else from the start; values then allow for their repetitions
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// Check a sample of the table against its successors and an independent search, or the whole of a proof
    #[arg(long)]
    verify: bool,
    /// Count the reachable positions by result and distance, and find the longest win
    #[arg(long)]
    census: bool,
    /// Try to prove the result even where a table would fit
    #[arg(long, conflicts_with = "census")]
    prove: bool,
    /// Give up a proof after this long, and start no table that should take longer [default: 60, for proofs only]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, conflicts_with = "census")]
    time: Option<Duration>,
    /// Only say what the table would take
    #[arg(long, conflicts_with_all = ["position", "moves", "verify", "census", "prove", "time"])]
    estimate: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let (text, rules, engine) = (context.text, self.rules.rules(context)?, context.engine());
        let [position, moves] = [&self.position, &self.moves].map(|given| given.as_deref().unwrap_or_default());
        let game = &given_game::read(context, rules, position, moves)?;
        let prove = |no_table| {
            let time = self.time.unwrap_or(PROOF_TIME);
            proof::Request { game, time, verify: self.verify, json: self.json, no_table }.run(context)
        };
        if self.estimate {
            return self.tell_estimate(text, engine.estimate(rules));
        } else if self.prove {
            return prove(None);
        } else if let (Some(time), Readiness::Long(estimate)) = (self.time, engine.readiness(rules))
            && estimate.time() > time
        {
            return prove(Some(t!(text, "solve-too-slow", time = text.about(estimate.time()))));
        }
        let fail = |error| match error {
            SolveError::Cancelled(cancelled) => cancelled.into(),
            error => context.failure(error),
        };
        let census = self.census.then(|| watch(text, |job| engine.census(rules, job))).transpose().map_err(fail)?;
        let started = Instant::now();
        let table = match watch(text, |job| engine.solve(rules, job)) {
            Err(error @ SolveError::TooBig { .. }) => return prove(Some(text.describe(&error))),
            table => table.map_err(fail)?,
        };
        if table.verdict(&game.position()).is_none() {
            return prove(None);
        } else if let Ok(folder) = context.home().map(|home| home.tables())
            && started.elapsed() > SURELY_CACHED
            && !DiskCache::new(&folder).holds(rules)
        {
            output::warn(&t!(text, "solve-not-cached", folder = printable_path(&folder)));
        }
        let verified = self.verify.then(|| watch(text, |job| table.verify(rand::random(), job))).transpose();
        let verified = verified.map_err(|error| match error {
            VerifyError::Wrong(position) => Failure::Data(t!(text, "solve-disagrees", position = position.to_string())),
            _ => Failure::Interrupted,
        })?;
        // Only a game's repetitions can make its value differ from the table's, and analysis allows for them.
        let verdict = match game.moves() {
            [] => table.verdict(&game.position()),
            _ => watch(text, |job| engine.analyze(game, job))?.verdict,
        };
        let solution = Solution { verdict, census, verified };
        if self.json { Ok(output::json(&solution)?) } else { solution.tell(text, &engine, game) }
    }

    fn tell_estimate(&self, text: Text, estimate: Estimate) -> Result<(), Failure> {
        let Estimate { positions, memory, .. } = estimate;
        if self.json {
            let seconds = estimate.time().as_secs_f64();
            return Ok(output::json(&json!({"positions": positions, "memory": memory, "seconds": seconds}))?);
        }
        Ok(say!("{}", text.describe(&estimate))?)
    }
}

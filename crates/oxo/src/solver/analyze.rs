//! `oxo analyze`.

use std::time::Duration;

use oxo_engine::{Analysis, Engine, Hint, Limit};
use oxo_rules::Game;
use oxo_text::{Text, listed, spaced, t};

use super::seconds;
use crate::context::Context;
use crate::failure::Failure;
use crate::given_game;
use crate::input::read_line;
use crate::output::{self, say};
use crate::progress::watch;
use crate::rule_flags::RuleFlags;

/// Give the value of a position and of each of its moves
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  oxo analyze \"XO./.X./..O X\"\n  oxo analyze --game achi --moves \"b2 a1\" --hint\n  \
    oxo analyze --game teeko --json < positions.txt"
)]
pub(crate) struct Args {
    /// The rows from the top, then the player to move [default: one a line from standard input]
    #[arg(num_args = 0..=3)]
    position: Vec<String>,
    /// Moves to play first, from the position or else from the start; values then allow for their repetitions
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// Also give a good move, and the reason for it
    #[arg(long)]
    hint: bool,
    /// How long to search each position that the solver cannot reach
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    time: Duration,
    /// Print one JSON object a position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let (text, rules) = (context.text, self.rules.rules(context)?);
        let engine = context.engine().with_limit(Limit::Time(self.time));
        if !self.position.is_empty() || self.moves.is_some() {
            let moves = self.moves.as_deref().unwrap_or_default();
            return self.report(text, &engine, &given_game::read(context, rules, &self.position.join(" "), moves)?);
        }
        let (mut input, mut number, mut result) = (std::io::stdin().lock(), 0u64, Ok(()));
        while let Some(line) = read_line(&mut input)? {
            number += 1;
            let fault = match line.map(|line| (!line.is_empty()).then(|| rules.parse_position(&line))) {
                Ok(None) => continue,
                Ok(Some(Ok(position))) => {
                    self.report(text, &engine, &Game::from_position(position))?;
                    continue;
                }
                Ok(Some(Err(error))) => text.describe(&error),
                Err(bad_line) => text.describe(&bad_line),
            };
            output::warn(&t!(text, "analyze-bad-line", line = number, fault = fault));
            result = Err(Failure::Reported);
        }
        result
    }

    fn report(&self, text: Text, engine: &Engine, game: &Game) -> Result<(), Failure> {
        let analysis = watch(text, |job| engine.analyze(game, job))?;
        let hint = self.hint.then(|| watch(text, |job| engine.hint(game, job))).transpose()?;
        if self.json {
            return Ok(output::json(&Report { analysis, hint })?);
        }
        tell(text, analysis)?;
        Ok(hint.flatten().map_or(Ok(()), |hint| say!("{}", text.describe(&hint)))?)
    }
}

#[derive(serde::Serialize)]
struct Report {
    #[serde(flatten)]
    analysis: Analysis,
    /// Left out unless it was asked for, and null once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Option<Hint>>,
}

fn tell(text: Text, analysis: Analysis) -> std::io::Result<()> {
    let (position, player) = (analysis.position.to_string(), analysis.position.turn().to_string());
    let id = if analysis.is_exact() { "analyze-value" } else { "analyze-unproven" };
    say!("{}", t!(text, id, position = position, player = player, verdict = text.describe(&analysis.verdict)))?;
    if !analysis.best.is_empty() {
        say!("{}", t!(text, "analyze-best", moves = listed(&analysis.best)))?;
        say!("{}", t!(text, "best-line", moves = spaced(&analysis.line)))?;
    }
    let mut proven = analysis.ranked().into_iter().filter(|rated| rated.verdict.is_some());
    proven.try_for_each(|rated| say!("  {:<8} {}", rated.mv, text.describe(&rated.verdict)))
}

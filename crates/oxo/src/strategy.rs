//! `oxo strategy`.

use std::path::PathBuf;

use oxo_engine::{Readiness, Strategy, StrategyError};
use oxo_rules::Player;
use oxo_text::{spaced, t};
use serde_json::json;

use crate::context::Context;
use crate::failure::Failure;
use crate::progress::watch;
use crate::rule_flags::RuleFlags;
use crate::{line, output};

/// Learn to play perfectly, with two habits and a few cards
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  oxo strategy --game achi --for X\n  \
    oxo strategy --game tic-tac-toe --for O --output sheet.svg")]
pub(crate) struct Args {
    /// The side to play: X or O
    #[arg(long = "for", value_name = "SIDE", default_value = "X", value_parser = side)]
    side: Player,
    /// Print the cards as JSON
    #[arg(long)]
    json: bool,
    /// Write a sheet to print to this file, as SVG
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

fn side(text: &str) -> Result<Player, &'static str> {
    text.parse().ok().and_then(Player::from_letter).ok_or("use X or O")
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let (text, engine, rules) = (context.text, context.engine(), self.rules.rules(context)?);
        let strategy = watch(text, |job| engine.strategy(rules, self.side, job)).map_err(|error| match error {
            StrategyError::Cancelled(cancelled) => cancelled.into(),
            StrategyError::NoTable if matches!(engine.readiness(rules), Readiness::Long(_)) => {
                Failure::Data(spaced([text.describe(&error), t!(text, "strategy-solve-first")]))
            }
            _ => context.failure(error),
        })?;
        if let Some(path) = &self.output {
            let sheet = text.strategy_sheet(&strategy) + "\n";
            std::fs::write(path, sheet).map_err(|error| Failure::file(text, "file-not-written", path, &error))?;
        }
        if self.json {
            output::json(&as_json(&strategy))?;
        } else if self.output.is_none() {
            line::print_strategy(text, &strategy)?;
        }
        Ok(())
    }
}

fn as_json(strategy: &Strategy) -> serde_json::Value {
    let cards = strategy.cards().iter();
    let cards: Vec<_> = cards.map(|card| json!({"position": card.position, "move": card.mv})).collect();
    json!({"player": strategy.player, "value": strategy.value, "kind": strategy.kind, "cards": cards})
}

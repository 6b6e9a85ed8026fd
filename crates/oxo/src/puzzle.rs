//! `oxo puzzle`.

use jiff::civil::Date;
use oxo_engine::{Puzzle, PuzzleFeedback, System};
use oxo_referee::{PuzzleKind, PuzzleSchedule, PuzzleSession};
use oxo_tui::Opening;
use serde_json::json;

use crate::context::Context;
use crate::failure::Failure;
use crate::rule_flags::RuleFlags;
use crate::{full_screen, line, output};

/// Solve puzzles: win in a few moves, or find the only move that holds
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  oxo puzzle --game achi\n  oxo puzzle --daily\n  oxo puzzle --game teeko --length 4"
)]
pub(crate) struct Args {
    /// Use line mode, which is automatic without a terminal
    #[arg(long)]
    plain: bool,
    /// Get the same puzzles again, starting from no streak
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Set only wins in this many moves [default: longer as the streak grows]
    #[arg(long, value_name = "MOVES", value_parser = clap::value_parser!(u8).range(1..))]
    length: Option<u8>,
    /// Start with the puzzle of the day, in UTC, or of a date such as 2026-03-05
    #[arg(long, value_name = "DATE")]
    daily: Option<Option<Date>>,
    /// Set the mistakes of your saved games
    #[arg(long, conflicts_with_all = ["seed", "length", "daily", "json", "failed"])]
    mistakes: bool,
    /// Set again the puzzles that you got wrong
    #[arg(long, conflicts_with_all = ["seed", "length", "daily", "json"])]
    failed: bool,
    /// Print one puzzle with its solution as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let mut schedule = PuzzleSchedule::new(self.rules.rules(context)?);
        (schedule.seed, schedule.length) = (self.seed, self.length.map(usize::from));
        schedule.day =
            self.daily.map(|date| date.map_or_else(|| PuzzleSchedule::today(&System), PuzzleSchedule::day_of));
        schedule.kind = match (self.mistakes, self.failed) {
            (true, _) => PuzzleKind::Mistakes,
            (_, true) => PuzzleKind::Failed,
            _ => PuzzleKind::New,
        };
        if self.json {
            let first = line::next_puzzle(context, &context.engine(), &mut PuzzleSession::new(schedule, None))?;
            return Ok(output::json(&as_json(first.puzzle()))?);
        }
        if full_screen::wanted(self.plain) {
            return full_screen::run(context, Opening::Puzzles(schedule), context.store());
        }
        line::puzzles(context, schedule)
    }
}

fn as_json(puzzle: &Puzzle) -> serde_json::Value {
    let refutation =
        |mv| if let PuzzleFeedback::Wrong(refutation) = puzzle.answer(&[], mv)? { Some(refutation) } else { None };
    let wrong: Vec<_> = puzzle.position.legal_moves().filter_map(refutation).collect();
    json!({"position": puzzle.position, "task": puzzle.task, "solution": puzzle.solution, "refutations": wrong})
}

//! `oxo solve`.

use std::time::{Duration, Instant};

use oxo_engine::{Analysis, Cache, Engine, Job, Level, SolveError, Value, Verdict, Verification, VerifyError};
use oxo_rules::{Game, Move, Player, Rules};
use oxo_text::{Text, printable_path, signed, t};

use crate::context::Context;
use crate::failure::Failure;
use crate::output::{self, say};
use crate::progress::watch;
use crate::rule_flags::RuleFlags;

/// A solve this long has surely been sent to the cache, so a missing copy is worth a warning.
const SURELY_CACHED: Duration = Duration::from_secs(3);
/// A drawn line is shown this far into the moving phase.
const DRAWN_MOVES_SHOWN: usize = 6;

/// Find the result of perfect play, for any rules that fit in memory
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  oxo solve --game achi\n  oxo solve --game grand --verify --json")]
pub(crate) struct Args {
    /// Check a sample of the table against its successors and an independent search
    #[arg(long)]
    verify: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(serde::Serialize)]
struct Solution {
    #[serde(flatten)]
    verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verified: Option<Verification>,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let (text, rules, engine) = (context.text, self.rules.rules(context)?, context.engine());
        let started = Instant::now();
        let table = watch(text, |job| engine.solve(rules, job)).map_err(|error| match error {
            SolveError::Cancelled(cancelled) => cancelled.into(),
            error => context.failure(error),
        })?;
        if let Ok(folder) = context.home().map(|home| home.tables())
            && started.elapsed() > SURELY_CACHED
            && !Cache::new(&folder).holds(rules)
        {
            output::warn(&t!(text, "solve-not-cached", folder = printable_path(&folder)));
        }
        let verified = self.verify.then(|| watch(text, |job| table.verify(rand::random(), job))).transpose();
        let verified = verified.map_err(|error| match error {
            VerifyError::Wrong(position) => Failure::Data(t!(text, "solve-disagrees", position = position.to_string())),
            _ => Failure::Interrupted,
        })?;

        let start = engine.analyze(&Game::new(rules), &Job::new())?;
        if self.json {
            return Ok(output::json(&Solution { verdict: start.verdict, verified })?);
        }
        say!("{}\n{}\n", text.rules_title(rules), conclusion(text, start.verdict))?;
        say!("{}\n\n{}", t!(text, "solve-openings"), openings(rules, &start))?;
        say!("{}\n{}", t!(text, "solve-line"), perfect_line(text, &engine, rules, start.verdict)?)?;
        if let Some(checked) = verified {
            say!("\n{}", t!(text, "solve-verified", successors = checked.successors, searched = checked.searched))?;
        }
        Ok(())
    }
}

fn conclusion(text: Text, verdict: Option<Verdict>) -> String {
    let Some(Verdict { value, plies }) = verdict.filter(|&verdict| verdict != Verdict::DRAW) else {
        return t!(text, "solve-value-draw");
    };
    let player = if value == Value::Win { Player::X } else { Player::O }.to_string();
    // The winner's own moves: O has one ply fewer to go.
    match text.distance(Verdict { value, plies: plies.map(|plies| plies - u32::from(value == Value::Loss)) }) {
        Some(moves) => t!(text, "solve-value-win-in", player = player, moves = moves),
        None => t!(text, "solve-value-win", player = player),
    }
}

fn openings(rules: Rules, start: &Analysis) -> String {
    let cells: Vec<_> = rules.cells().iter().collect();
    let letters: String = cells[..rules.width()].iter().map(|cell| format!("{:>5}", cell.letter())).collect();
    (1..).zip(cells.chunks(rules.width())).fold(format!("  {letters}\n"), |board, (number, row)| {
        let marks = row.iter().map(|&cell| start.verdict_of(Move::Place(cell)).map_or(".".to_owned(), signed));
        format!("{board}{number:>2}{}\n", marks.map(|mark| format!("{mark:>5}")).collect::<String>())
    })
}

fn perfect_line(text: Text, engine: &Engine, rules: Rules, verdict: Option<Verdict>) -> Result<String, Failure> {
    let longest = if verdict == Some(Verdict::DRAW) { rules.placements() + DRAWN_MOVES_SHOWN } else { usize::MAX };
    let mut game = Game::new(rules);
    while game.moves().len() < longest
        && let Some(choice) = engine.choose(&game, Level::Perfect, 0, &Job::new())?
        && game.play(choice.mv).is_ok()
    {}
    let moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
    let ending = match game.outcome() {
        Some(outcome) => text.describe(&outcome),
        None => t!(text, "solve-line-goes-on"),
    };
    Ok(format!("{}\n{ending}", moves.join(" ")))
}

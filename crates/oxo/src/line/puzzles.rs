//! Puzzles in line mode.

use std::ops::ControlFlow::{self, Break, Continue};

use oxo_engine::{Engine, PuzzleError};
use oxo_referee::{Attempt, PuzzleKind, PuzzleProgress, PuzzleSchedule, PuzzleSession};
use oxo_rules::Move;
use oxo_text::{Text, spaced, t};

use super::board::{announce, draw, draw_and_list, question};
use super::coaching::print_surprise;
use super::command::{Command, print_help};
use super::console::Console;
use crate::context::Context;
use crate::failure::Failure;
use crate::output::say;
use crate::progress::watch;

const COMMANDS: &[Command] = &[Command::Hint, Command::Skip, Command::Board, Command::Help, Command::Quit];

/// Sets one puzzle after another until the player leaves.
pub(crate) fn puzzles(context: &Context, schedule: PuzzleSchedule) -> Result<(), Failure> {
    let (text, engine, store) = (context.text, context.engine(), context.store().ok());
    let _guard = crate::signals::guard(store.as_ref());
    let mut session = PuzzleSession::new(schedule, store);
    let mut puzzle = next_puzzle(context, &engine, &mut session)?;
    let mut console = Console::new(text);
    say!("{}", t!(text, "line-puzzles-welcome", rules = text.rules_title(schedule.rules)))?;
    print_surprise(text, schedule.rules)?;
    loop {
        say!("\n{}", t!(text, "line-puzzle", number = puzzle.number(), task = text.describe(&puzzle)))?;
        say!("{}", draw(text, &puzzle.game().position()))?;
        if solve(text, &mut console, &mut session)?.is_break() {
            return Ok(say!("{}", streak(text, &session))?);
        }
        say!("{}", t!(text, "puzzle-solution", moves = spaced(session.solution())))?;
        puzzle = match next_puzzle(context, &engine, &mut session) {
            // Solving the last of them is no failure.
            Err(Failure::Data(none_left)) if schedule.kind == PuzzleKind::Failed => return Ok(say!("{none_left}")?),
            next => next?,
        };
    }
}

/// Goes on to the session's next puzzle, with a progress bar if a table has to be built.
pub(crate) fn next_puzzle(
    context: &Context,
    engine: &Engine,
    session: &mut PuzzleSession,
) -> Result<PuzzleProgress, Failure> {
    watch(context.text, |job| session.next(engine, job).cloned()).map_err(|error| match error {
        PuzzleError::Cancelled(cancelled) => cancelled.into(),
        _ => context.failure(error),
    })
}

/// Takes answers until the puzzle is solved or skipped, or the player leaves.
fn solve(text: Text, console: &mut Console, session: &mut PuzzleSession) -> Result<ControlFlow<()>, Failure> {
    while let Some(puzzle) = session.current().filter(|puzzle| !puzzle.is_solved()) {
        let position = puzzle.game().position();
        let question = question(text, &position, puzzle.selected(), &position.turn().to_string());
        let Some(line) = console.ask(&question)? else { return Ok(Break(())) };
        match Command::read(&line, COMMANDS, text) {
            Some(Command::Quit) => return Ok(Break(())),
            Some(Command::Skip) => {
                say!("{}", reveal(text, session))?;
                break;
            }
            Some(Command::Hint) => say!("{}", reveal(text, session))?,
            Some(Command::Board) => say!("{}", draw_and_list(text, &position))?,
            Some(_) => print_help(text, position.rules(), COMMANDS)?,
            None => match session.enter(&line) {
                Ok(attempt) => judgement(text, session, attempt).iter().try_for_each(|words| say!("{words}"))?,
                Err(refusal) => say!("{}", text.describe(&refusal))?,
            },
        }
    }
    Ok(Continue(()))
}

/// What to say after `attempt`, if anything.
fn judgement(text: Text, session: &PuzzleSession, attempt: Attempt) -> Option<String> {
    let puzzle = session.current()?;
    let position = puzzle.game().position();
    Some(match attempt {
        Attempt::Selecting => return None,
        Attempt::Right { reply } => {
            let reply = announce(text, &(!position.turn()).to_string(), reply);
            format!("{} {reply} {}\n{}", t!(text, "line-right"), text.describe(puzzle), draw(text, &position))
        }
        Attempt::Solved => format!("{} {}", t!(text, "line-solved"), streak(text, session)),
        Attempt::Wrong(mv) => refute(text, puzzle, mv),
    })
}

fn refute(text: Text, puzzle: &PuzzleProgress, mv: Move) -> String {
    let refutation = puzzle.refutation(mv);
    let why = refutation.map(|refutation| text.describe(refutation)).unwrap_or_default();
    let line = refutation.filter(|refutation| refutation.line.len() > 2).map(|refutation| spaced(&refutation.line));
    let words = t!(text, "line-wrong", mv = mv.to_string(), why = why);
    line.map_or(words.clone(), |moves| format!("{words}\n{}", t!(text, "refute-line", moves = moves)))
}

fn streak(text: Text, session: &PuzzleSession) -> String {
    t!(text, "line-streak", count = session.streak(), best = session.best_streak())
}

fn reveal(text: Text, session: &mut PuzzleSession) -> String {
    session.reveal().map(|mv| t!(text, "line-answer", mv = mv.to_string())).unwrap_or_default()
}

//! Puzzles in line mode.

use std::ops::ControlFlow::{self, Break, Continue};

use oxo_engine::{Engine, Puzzle, PuzzleError};
use oxo_records::Store;
use oxo_referee::{Attempt, Course, PuzzleRun};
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
pub(crate) fn puzzles(context: &Context, course: Course) -> Result<(), Failure> {
    let (text, engine, store) = (context.text, context.engine(), context.store().ok());
    let _guard = crate::signals::guard(store.as_ref());
    let next = |run: Option<PuzzleRun>| -> Result<PuzzleRun, Failure> {
        let puzzle = find_puzzle(context, &engine, &course, run.as_ref(), store.as_ref())?;
        Ok(course.set(run, puzzle, store.as_ref()))
    };
    let mut run = course.resume(store.as_ref()).map_or_else(|| next(None), Ok)?;
    let mut console = Console::new(text);
    say!("{}", t!(text, "line-puzzles-welcome", rules = text.rules_title(course.rules)))?;
    print_surprise(text, course.rules)?;
    loop {
        say!("\n{}", t!(text, "line-puzzle", number = run.number(), task = text.describe(&run)))?;
        say!("{}", draw(&run.game().position()))?;
        if solve(text, &mut console, &mut run)?.is_break() {
            return Ok(say!("{}", streak(text, &run))?);
        }
        say!("{}", t!(text, "puzzle-solution", moves = spaced(run.solution())))?;
        run = next(Some(run))?;
    }
}

/// The puzzle after `run`'s, or the first.
pub(crate) fn find_puzzle(
    context: &Context,
    engine: &Engine,
    course: &Course,
    run: Option<&PuzzleRun>,
    store: Option<&Store>,
) -> Result<Puzzle, Failure> {
    let wish = course.wish(run, store, engine.host());
    watch(context.text, |job| engine.next_puzzle(course.rules, &wish, job)).map_err(|error| match error {
        PuzzleError::Cancelled(cancelled) => cancelled.into(),
        _ => context.failure(error),
    })
}

/// Takes answers until the puzzle is solved or skipped, or the player leaves.
fn solve(text: Text, console: &mut Console, run: &mut PuzzleRun) -> Result<ControlFlow<()>, Failure> {
    while !run.is_solved() {
        let position = run.game().position();
        let question = question(text, &position, run.selected(), &position.turn().to_string());
        let Some(line) = console.ask(&question)? else { return Ok(Break(())) };
        let answer = match Command::read(&line, COMMANDS, text) {
            Some(Command::Quit) => return Ok(Break(())),
            Some(Command::Skip) => {
                say!("{}", reveal(text, run))?;
                break;
            }
            Some(Command::Hint) => reveal(text, run),
            Some(Command::Board) => draw_and_list(text, &position),
            Some(_) => {
                print_help(text, position.rules(), COMMANDS)?;
                continue;
            }
            None => match run.enter(&line) {
                Ok(Attempt::Selecting) => continue,
                Ok(Attempt::Right { reply }) => {
                    let reply = announce(text, &(!position.turn()).to_string(), reply);
                    format!(
                        "{} {reply} {}\n{}",
                        t!(text, "line-right"),
                        text.describe(run),
                        draw(&run.game().position())
                    )
                }
                Ok(Attempt::Solved) => format!("{} {}", t!(text, "line-solved"), streak(text, run)),
                Ok(Attempt::Wrong(mv)) => refute(text, run, mv),
                Err(refusal) => text.describe(&refusal),
            },
        };
        say!("{answer}")?;
    }
    Ok(Continue(()))
}

fn refute(text: Text, run: &PuzzleRun, mv: Move) -> String {
    let refutation = run.refutation(mv);
    let why = refutation.map(|refutation| text.describe(refutation)).unwrap_or_default();
    let line = refutation.filter(|refutation| refutation.line.len() > 2).map(|refutation| spaced(&refutation.line));
    let words = t!(text, "line-wrong", mv = mv.to_string(), why = why);
    line.map_or(words.clone(), |moves| format!("{words}\n{}", t!(text, "refute-line", moves = moves)))
}

fn streak(text: Text, run: &PuzzleRun) -> String {
    t!(text, "line-streak", count = run.streak(), best = run.best_streak())
}

fn reveal(text: Text, run: &mut PuzzleRun) -> String {
    run.reveal().map(|mv| t!(text, "line-answer", mv = mv.to_string())).unwrap_or_default()
}

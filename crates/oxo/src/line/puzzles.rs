//! Puzzles in line mode.

use std::ops::ControlFlow::{self, Break, Continue};

use oxo_engine::PuzzleError;
use oxo_referee::{Attempt, PuzzleRun};
use oxo_rules::Rules;
use oxo_text::{Text, t};

use super::board::{announce, draw, draw_and_list, question};
use super::command::{Command, print_help};
use super::console::Console;
use crate::context::Context;
use crate::failure::Failure;
use crate::output::say;
use crate::progress::watch;

const COMMANDS: &[Command] = &[Command::Hint, Command::Skip, Command::Board, Command::Help, Command::Quit];

/// Sets one puzzle after another until the player leaves.
pub(crate) fn puzzles(context: &Context, rules: Rules, seed: u64) -> Result<(), Failure> {
    let (text, engine) = (context.text, context.engine());
    let puzzle = |number: u64| {
        watch(text, |job| engine.puzzle(rules, seed.wrapping_add(number - 1), job)).map_err(|error| match error {
            PuzzleError::Cancelled(cancelled) => cancelled.into(),
            _ => context.failure(error),
        })
    };
    let (mut number, mut console) = (1, Console::new(text));
    let (first, store) = (puzzle(number)?, context.store().ok());
    let _guard = crate::signals::guard(store.as_ref());
    let mut run = PuzzleRun::new(first).competing_in(store);
    say!("{}", t!(text, "line-puzzles-welcome", rules = text.rules_title(rules)))?;
    loop {
        say!("\n{}", t!(text, "line-puzzle", number = number, task = text.describe(run.puzzle())))?;
        say!("{}", draw(&run.game().position()))?;
        if solve(text, &mut console, &mut run)?.is_break() {
            return Ok(say!("{}", streak(text, &run))?);
        }
        number += 1;
        run.advance(puzzle(number)?);
    }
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
                    format!("{} {reply}\n{}", t!(text, "line-right"), draw(&run.game().position()))
                }
                Ok(Attempt::Solved) => format!("{} {}", t!(text, "line-solved"), streak(text, run)),
                Ok(Attempt::Wrong(mv)) => t!(text, "line-wrong", mv = mv.to_string()),
                Err(refusal) => text.describe(&refusal),
            },
        };
        say!("{answer}")?;
    }
    Ok(Continue(()))
}

fn streak(text: Text, run: &PuzzleRun) -> String {
    t!(text, "line-streak", count = run.streak(), best = run.best_streak())
}

fn reveal(text: Text, run: &mut PuzzleRun) -> String {
    run.reveal().map(|mv| t!(text, "line-answer", mv = mv.to_string())).unwrap_or_default()
}

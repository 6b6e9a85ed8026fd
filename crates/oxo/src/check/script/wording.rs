//! The two texts that the assignment fixes to the character.

use oxo_marks::{Finding, words};

use super::results::Outcome;
use super::run::Run;
use super::screen::{Screen, excerpt};
use crate::classic::words::{MENU, PAUSE, PROMPT};

/// The menu must be the last thing on the screen. A title above it is free.
pub(super) fn menu(screen: &Screen, steps: &[String]) -> Outcome {
    let expected: Vec<&str> = MENU.lines().chain([PROMPT]).collect();
    let last_five = screen.lines.len().saturating_sub(expected.len());
    let is_first_option = |line: &String| line.to_uppercase().contains("CONFIGURACI");
    let start = screen.lines.iter().rposition(is_first_option).map_or(last_five, |start| start.min(last_five));
    let start = if screen.lines[last_five..] == expected { last_five } else { start };
    compare(&expected, &screen.lines[start..], steps)
}

/// For a run that is back at the menu from an option chosen at `first`: the last screen must have ended in the pause.
pub(super) fn pause(run: &Run, first: usize) -> Outcome {
    let (keys, screens) = (&run.steps[first..], &run.screens[first..]);
    let steps = [run.steps[0].clone(), keys[0].clone()];
    match screens {
        [.., paused, _] if keys.last().is_some_and(|key| key == "⏎") => {
            compare(&[PAUSE], &paused.lines[paused.lines.len().saturating_sub(1)..], &steps)
        }
        _ => Outcome::Failed(run.finding("no-pause").after(&steps)),
    }
}

fn compare(expected: &[&str], got: &[String], steps: &[String]) -> Outcome {
    for line in 0..expected.len().max(got.len()) {
        let wanted: Vec<char> = expected.get(line).into_iter().flat_map(|line| line.chars()).collect();
        let shown: Vec<char> = got.get(line).into_iter().flat_map(|line| line.chars()).collect();
        if let Some(column) = (0..wanted.len().max(shown.len())).find(|&at| wanted.get(at) != shown.get(at)) {
            let (one, other) = (spelled(wanted.get(column)), spelled(shown.get(column)));
            let problem = words!("script-differs", line = line + 1, column = column + 1, expected = one, got = other);
            let finding = Finding::new(problem).after(steps).expecting(expected.join("\n"));
            return Outcome::Failed(finding.getting(excerpt(got, 2 * expected.len())));
        }
    }
    Outcome::Passed
}

/// With its code, since `"` and `“` look alike. The message has words for `end`.
fn spelled(c: Option<&char>) -> String {
    c.map_or("end".to_owned(), |&c| format!("{c:?} (U+{:04X})", u32::from(c)))
}

//! The two texts that the assignment fixes to the character.

use super::findings::{Outcome, Seen};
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

/// The pause must be the last line on the screen.
pub(super) fn pause(screen: &Screen, steps: &[String]) -> Outcome {
    compare(&[PAUSE], &screen.lines[screen.lines.len().saturating_sub(1)..], steps)
}

fn compare(expected: &[&str], got: &[String], steps: &[String]) -> Outcome {
    for line in 0..expected.len().max(got.len()) {
        let wanted: Vec<char> = expected.get(line).into_iter().flat_map(|line| line.chars()).collect();
        let shown: Vec<char> = got.get(line).into_iter().flat_map(|line| line.chars()).collect();
        if let Some(column) = (0..wanted.len().max(shown.len())).find(|&at| wanted.get(at) != shown.get(at)) {
            let seen = Seen::new("differs").with("line", line + 1).with("column", column + 1);
            let seen = seen.with("expected", spelled(wanted.get(column))).with("got", spelled(shown.get(column)));
            return Outcome::Failed(seen.after(steps).between(expected.join("\n"), excerpt(got)));
        }
    }
    Outcome::Passed
}

/// With its code, since `"` and `“` look alike. The message has words for `end`.
fn spelled(c: Option<&char>) -> String {
    c.map_or("end".to_owned(), |&c| format!("{c:?} (U+{:04X})", u32::from(c)))
}

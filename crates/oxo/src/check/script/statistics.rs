//! Option E. It is the one option with no dialogue of its own, so the pause is looked for there too.

use std::io;

use super::findings::{Findings, Outcome, Seen};
use super::samples::{CONFIG, GAMES, sample_log};
use super::screen::{Screen, State, excerpt};
use super::visit::{Runner, Visit};
use super::wording;

const MOST_PAGES: usize = 2 * GAMES + 10;

pub(super) fn judge(runner: Runner, findings: &mut Findings) -> io::Result<()> {
    let log = sample_log();
    let (visit, first) = page_through(runner, &log)?;
    let pages = &visit.screens[first..];
    findings.set("pause", pause(&visit, pages));
    let outcome = copes(&visit, first);
    if matches!(outcome, Outcome::Passed) {
        let mut numbers =
            pages.iter().flat_map(Screen::own_lines).flat_map(|line| line.split(|c: char| !c.is_ascii_digit()));
        if !numbers.any(|number| number.parse() == Ok(GAMES)) {
            findings.notes.push(Seen::new("note-count").with("games", GAMES).on(&pages[0]));
        }
        let (empty, first) = page_through(runner, "")?;
        if let Some(complaint) = empty.screens[first..].iter().flat_map(Screen::complaints).next() {
            findings.notes.push(Seen::new("note-empty-log").with("error", complaint));
        }
    }
    findings.set("statistics", outcome);
    let intact = visit.scratch.log().is_some_and(|now| now == log.as_bytes());
    findings.set(
        "log-intact",
        if intact { Outcome::Passed } else { Outcome::Failed(Seen::new("log-changed").after(&visit.steps)) },
    );
    Ok(())
}

/// Chooses E, and presses Enter until the menu is back. Also returns where E's own screens begin.
fn page_through<'a>(runner: Runner<'a>, log: &str) -> io::Result<(Visit<'a>, usize)> {
    let mut visit = runner.visit(None, Some(CONFIG), log)?;
    let first = visit.screens.len();
    visit.answer("E");
    while visit.screens.len() < first + MOST_PAGES
        && visit.screen().state == State::Waiting
        && !visit.screen().has_menu()
    {
        visit.answer("");
    }
    Ok((visit, first))
}

fn pause(visit: &Visit, pages: &[Screen]) -> Outcome {
    let before_last_key = &visit.steps[..visit.steps.len() - 1];
    match pages {
        [.., last] if last.state == State::Waiting && !last.has_menu() => Outcome::NotChecked(Seen::new("dialogue")),
        [.., last] if !last.has_menu() => Outcome::NotChecked(Seen::new("behind-statistics")),
        [.., paused, _] => wording::pause(paused, before_last_key),
        _ => Outcome::Failed(visit.seen("no-pause")),
    }
}

fn copes(visit: &Visit, first: usize) -> Outcome {
    let (before, pages) = visit.screens.split_at(first);
    let is_new = |line: &&String| !before.iter().any(|screen| screen.lines.contains(line));
    let complaints: Vec<String> = pages.iter().flat_map(Screen::complaints).filter(is_new).cloned().collect();
    let missing = complaints.iter().find_map(|line| {
        line.strip_suffix(": command not found").or(line.strip_suffix(": not found"))?.rsplit(": ").next()
    });
    let mut news = pages.iter().flat_map(Screen::own_lines).filter(is_new);
    match visit.screen() {
        _ if let Some(command) = missing => Outcome::NotChecked(Seen::new("command").with("command", command)),
        _ if !complaints.is_empty() => {
            Outcome::Failed(Seen::new("errors").after(&visit.steps[..=first]).printing(excerpt(&complaints)))
        }
        last if last.state != State::Waiting => Outcome::Failed(visit.seen("statistics-end")),
        last if !last.has_menu() => Outcome::NotChecked(Seen::new("dialogue")),
        _ if news.any(|line| line.contains(|c: char| c.is_ascii_digit())) => Outcome::Passed,
        _ => Outcome::Failed(Seen::new("no-figures").after(&visit.steps[..=first]).on(&pages[0])),
    }
}

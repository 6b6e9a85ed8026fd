//! Option E, on a log whose figures are known.

use std::io;

use oxo_marks::{Finding, Words, words};
use oxo_records::log::Dialect;

use super::figures::{figures, shows_duration, without_times};
use super::prompt::{Prompt, fold, mentions};
use super::results::{Outcome, Results};
use super::run::{Run, Runner, Settings, missing_command};
use super::sample_log::{SampleGame, sample_games};
use super::screen::{Screen, excerpt};
use super::wording;

const MOST_PAGES: usize = 40;
const LINES_SHOWN: usize = 40;
const FIGURES: [&str; 3] = ["statistics", "special-games", "centre-figure"];

const OF_MOVES: &[&str] = &["mov", "turno", "longitud", "jugadas por", "tirada"];
const OF_TIME: &[&str] = &["tiempo", "segundo", "duracion", "minuto"];
const OF_LEAST: &[&str] = &["corta", "corto", "rapid", "menos", "menor", "minim", "breve"];
const OF_MOST: &[&str] = &["larga", "largo", "lenta", "mas mov", "mas turn", "mas tiempo", "mayor", "maxim"];

/// What E printed for the sample log.
struct Shown<'a> {
    games: &'a [SampleGame],
    dialect: Dialect,
    /// Folded.
    lines: Vec<String>,
}

pub(super) fn judge(runner: &Runner, log: &'static str, dialect: Dialect, results: &mut Results) -> io::Result<()> {
    let (settings, games) = (Settings { log, ..Settings::USUAL }, sample_games());
    let sample = String::from_iter(games.iter().map(|game| game.line(dialect) + "\n"));
    let (run, first) = page_through(runner, settings, &sample)?;
    let changed = Outcome::Failed(Finding::new(words!("script-log-changed")).after(&run.steps));
    results.add("log-intact", if run.read(log) == sample { Outcome::Passed } else { changed });

    let (before, pages) = run.screens.split_at(first);
    let is_new = |line: &&String| !before.iter().any(|screen| screen.lines.contains(line));
    let complaints = Vec::from_iter(pages.iter().flat_map(Screen::complaints).filter(is_new).cloned());
    let printed = Vec::from_iter(pages.iter().flat_map(Screen::own_lines).filter(is_new).cloned());
    let unfinished = match run.screen() {
        _ if let Some(command) = pages.iter().find_map(Screen::missing_command) => {
            Some(Outcome::NotChecked(missing_command(command)))
        }
        last if last.asks() => Some(run.stuck("E")),
        _ => None,
    };
    if let Some(outcome) = unfinished {
        results.fill(FIGURES.into_iter().chain(["pause"]), &outcome);
        return Ok(());
    }
    if run.screen().waits_at_menu() {
        results.add("pause", wording::pause(&run, first));
    } else {
        results.add("statistics", run.failure("statistics-end"));
        results.fill(["pause"], &Outcome::behind("statistics"));
    }
    let steps = &run.steps[..=first];
    if !complaints.is_empty() {
        let finding = Finding::new(words!("script-errors")).after(steps).printing(excerpt(&complaints, LINES_SHOWN));
        results.add("statistics", Outcome::Failed(finding));
    }
    let shown = Shown { games: &games, dialect, lines: printed.iter().map(|line| fold(line)).collect() };
    for (name, wrong) in FIGURES.into_iter().zip([shown.general(), shown.special_games(), shown.centre()]) {
        let failed = |finding: Finding| Outcome::Failed(finding.after(steps).printing(excerpt(&printed, LINES_SHOWN)));
        results.add(name, wrong.map_or(Outcome::Passed, failed));
    }
    let (empty, first) = page_through(runner, settings, "")?;
    if let Some(complaint) = empty.screens[first..].iter().flat_map(Screen::complaints).next() {
        results.note(Finding::new(words!("script-note-empty-log", error = &**complaint)));
    }
    Ok(())
}

/// Chooses E, and presses Enter until the menu is back. Also returns where E's own screens begin.
fn page_through<'a>(runner: &'a Runner, settings: Settings, log: &str) -> io::Result<(Run<'a>, usize)> {
    let mut run = runner.start(settings, log)?;
    let first = run.screens.len();
    run.answer("E");
    while run.screens.len() < first + MOST_PAGES && run.screen().asks() {
        run.answer(if Prompt::of(run.screen()) == Prompt::Confirm { "s" } else { "" });
    }
    Ok((run, first))
}

/// Each method returns what is wrong, if anything is.
impl Shown<'_> {
    fn general(&self) -> Option<Finding> {
        let count = self.games.len() as f64;
        let moves = self.games.iter().map(|game| game.moves.len()).sum::<usize>() as f64;
        let seconds = self.games.iter().map(|game| game.seconds).sum::<u64>() as f64;
        let wanted: [(&str, f64, &[&str], &[&str]); 4] = [
            ("count", count, &[], &[]),
            ("mean-moves", moves / count, OF_MOVES, OF_TIME),
            ("mean-time", seconds / count, OF_TIME, OF_MOVES),
            ("total-time", seconds, OF_TIME, OF_MOVES),
        ];
        let is_shown = |&(_, value, own, other): &(&str, f64, &[&str], &[&str])| {
            // A figure does not count if it is alone on a line that calls it something else.
            let is_misnamed = |line: &str| mentions(line, other) && !mentions(line, own) && figures(line).len() == 1;
            let mut lines = self.lines.iter().filter(|line| !is_misnamed(line));
            lines.any(
                |line| if own == OF_TIME { shows_duration(line, value) } else { shows(&without_times(line), value) },
            )
        };
        let missing = wanted.iter().filter(|wanted| !is_shown(wanted));
        let missing = missing
            .map(|(id, value, ..)| words!(format!("script-figure-{id}"), value = (value * 100.0).round() / 100.0));
        let list = missing.reduce(|list, next| words!("script-figure-and", list = list, next = next))?;
        Some(Finding::new(words!("script-figures-missing", games = self.games.len(), figures = list)))
    }

    fn special_games(&self) -> Option<Finding> {
        let by_time = |game: &&SampleGame| game.seconds;
        let special = [
            ("fastest", self.games.iter().min_by_key(by_time)?, OF_LEAST, OF_MOST),
            ("slowest", self.games.iter().max_by_key(by_time)?, OF_MOST, OF_LEAST),
            ("fewest-moves", self.fewest_moves(), OF_LEAST, OF_MOST),
            ("most-moves", self.games.iter().max_by_key(|game| game.moves.len())?, OF_MOST, OF_LEAST),
        ];
        let places = |game: &SampleGame| {
            let pid = game.pid.to_string();
            self.lines.iter().enumerate().filter(move |(_, line)| line.contains(&pid)).map(|(at, _)| at)
        };
        // A script that lists the whole log has shown a special game only if it shows that game once more.
        let listings = self.games.iter().map(|game| places(game).count()).min()?;
        let (id, game, ..) = special.into_iter().find(|&(_, game, own, other)| {
            let label = |at: usize| self.lines[..=at].iter().rfind(|line| mentions(line, own) || mentions(line, other));
            let is_rightly_labelled =
                places(game).skip(listings).any(|at| label(at).is_none_or(|line| mentions(line, own)));
            let has_time = self.lines.iter().any(|line| shows_duration(line, game.seconds as f64));
            !(is_rightly_labelled && has_time && self.lines.iter().any(|line| shows(line, game.moves.len() as f64)))
        })?;
        let problem = words!("script-special-missing", game = words!(format!("script-special-{id}")));
        Some(Finding::new(problem).expecting(excerpt(&[game.line(self.dialect)], 1)))
    }

    /// The figure is small, so it is looked for only in a line that speaks of the centre, or the next with a number.
    fn centre(&self) -> Option<Finding> {
        let game = self.fewest_moves();
        let readings = game.centre_readings(self.dialect);
        let values = Vec::from_iter(readings.iter().flat_map(|&(turns, of)| {
            let share = turns as f64 / of as f64;
            [turns as f64, 100.0 * share].into_iter().chain((share.fract() > 0.0).then_some(share))
        }));
        let is_label = |line: &String| mentions(line, &["centr", "del medio", "casilla 5", "posicion 5"]);
        let is_shown = (0..self.lines.len()).filter(|&at| is_label(&self.lines[at])).any(|at| {
            let near =
                self.lines[at..].iter().take(3).map(|line| line.replace("casilla 5", "").replace("posicion 5", ""));
            let mut near = near.map(|line| line.replace("(5)", "")).filter(|line| !figures(line).is_empty());
            near.next().is_some_and(|line| values.iter().any(|&value| shows(&line, value)))
        });
        let [(turns, of), ..] = readings[..] else { return None };
        let problem: Words = words!("script-centre-missing", turns = turns, of = of);
        (!is_shown).then(|| Finding::new(problem).expecting(game.line(self.dialect)))
    }

    fn fewest_moves(&self) -> &SampleGame {
        self.games.iter().min_by_key(|game| game.moves.len()).expect("the sample has games")
    }
}

fn shows(line: &str, value: f64) -> bool {
    figures(line).iter().any(|figure| figure.is(value))
}

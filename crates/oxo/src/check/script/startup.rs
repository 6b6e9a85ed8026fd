//! How a script starts and ends: its flag, its reading of `oxo.cfg`, its menu and option S.

use std::io;
use std::time::Duration;

use oxo_marks::{Finding, words};
use oxo_records::log::{CentreRule, Starter};

use super::prompt::Prompt;
use super::results::{CRITERIA, Outcome, Results};
use super::run::{Run, Runner, Settings, writing};
use super::sample_log::SHORT_LOG;
use super::screen::State;
use super::wording;

const FAREWELL: Duration = Duration::from_secs(4);
const OTHER_LOG: &str = "partidas.log";
/// Many scripts run their settings as shell code, so each of these is harmless as that too.
const MALFORMED: [&str; 4] = [
    "esto-no-es-una-configuracion\n",
    "COMIENZO=1\nESTADISTICAS=oxo.log\n",
    "COMIENZO=7\nFICHACENTRAL=2\nESTADISTICAS=oxo.log\n",
    "COMIENZO=1\nFICHACENTRAL=7\nESTADISTICAS=oxo.log\n",
];

/// The valid settings with which a script reaches its menu. The other criteria use only these.
pub(super) struct Accepted {
    pub(super) starters: Vec<Starter>,
    pub(super) locked_centre: bool,
    /// Not `oxo.log` if it can be helped, so that a script that ignores the setting is found out.
    pub(super) log: &'static str,
}

/// Returns `None` if the script never reaches a menu.
pub(super) fn judge(runner: &Runner, results: &mut Results) -> io::Result<Option<Accepted>> {
    let mut usual = runner.start(Settings::USUAL, SHORT_LOG)?;
    let files = [("oxo.cfg", &*Settings::USUAL.text()), ("oxo.log", SHORT_LOG)];
    let credits = credits(&runner.launch(runner.copy(&files)?, Some("-g"))?);
    if !usual.screen().is_waiting() {
        results.add("starts", usual.failure("no-start"));
        results.fill(credits.is_passed().then_some("credits"), &credits);
        return Ok(None);
    }
    results.add("starts", Outcome::Passed);
    results.add("credits", credits);
    results.add("no-config", refuses(runner, None, &usual)?);
    for config in MALFORMED {
        results.add("bad-config", refuses(runner, Some(config), &usual)?);
    }
    if !usual.screen().has_menu() {
        // It may be a menu in other words, or a question that the greetings did not answer.
        let is_question = usual.own_lines().all(|line| !line.to_uppercase().contains("JUGAR"));
        let stuck = Outcome::NotChecked(usual.finding("no-menu"));
        if !is_question {
            results.add("menu", wording::menu(&usual.screens[0], &usual.steps[..1]));
        }
        results.fill(CRITERIA.map(|(name, _)| name), &stuck);
        return Ok(None);
    }
    if usual.screens.len() > 1 {
        results.note(Finding::assumption(words!("script-assumed-greeting")).after(&usual.steps));
    }
    results.add("menu", wording::menu(usual.screen(), &usual.steps));
    results.add("exit", exits(&mut usual));
    accepted(runner, results).map(Some)
}

fn credits(run: &Run) -> Outcome {
    match run.screen().state {
        _ if run.screen().has_menu() => run.failure("credits-menu"),
        State::Ended if run.own_lines().next().is_some() => Outcome::Passed,
        State::Ended => run.failure("credits-silent"),
        _ => run.failure("no-end"),
    }
}

/// The script must say something that it does not say with good settings, and end.
fn refuses(runner: &Runner, config: Option<&str>, usual: &Run) -> io::Result<Outcome> {
    let files = Vec::from_iter(config.map(|config| ("oxo.cfg", config)).into_iter().chain([("oxo.log", SHORT_LOG)]));
    let mut run = runner.launch(runner.copy(&files)?, None)?;
    run.steps.insert(0, config.map_or("rm oxo.cfg".to_owned(), writing));
    let reports = run.own_lines().any(|line| !usual.own_lines().any(|usual| usual == line));
    Ok(match run.screen().state {
        State::Ended if reports => Outcome::Passed,
        State::Ended => Outcome::Failed(run.finding("config-silent")),
        _ if run.screen().has_menu() => Outcome::Failed(run.finding("config-menu")),
        _ => run.failure("no-end"),
    })
}

/// The assignment has no pause after S.
fn exits(run: &mut Run) -> Outcome {
    run.answer("S");
    let asks = run.screen().has_menu() || Prompt::of(run.screen()) != Prompt::Other;
    if run.screen().state == State::Ended || run.screen().is_waiting() && !asks && run.ends_within(FAREWELL) {
        return Outcome::Passed;
    }
    run.failure("no-end")
}

/// Tries each valid value of each setting.
fn accepted(runner: &Runner, results: &mut Results) -> io::Result<Accepted> {
    let mut accepts = |settings: Settings, has_log: bool, is_absolute: bool| -> io::Result<bool> {
        let scratch = runner.copy(&Vec::from_iter(has_log.then_some((settings.log, SHORT_LOG))))?;
        let (folder, shown) = (runner.folder(&scratch), settings.text());
        let config = |folder: &str| shown.replace("ESTADISTICAS=", &format!("ESTADISTICAS={folder}"));
        let prefix = if is_absolute { format!("{}/", folder.display()) } else { String::new() };
        scratch.write(&folder.join("oxo.cfg"), config(&prefix))?;
        let mut run = runner.launch(scratch, None)?;
        run.steps.insert(0, writing(&config(if is_absolute { "$PWD/" } else { "" })));
        let outcome = match run.screen() {
            screen if screen.waits_at_menu() => Outcome::Passed,
            screen if screen.is_waiting() => Outcome::NotChecked(run.finding("no-menu")),
            _ => run.failure(if has_log { "config-refused" } else { "config-needs-log" }),
        };
        let is_accepted = outcome.is_passed();
        results.add("good-config", outcome);
        Ok(is_accepted)
    };
    let usual = Settings::USUAL;
    let mut starters = vec![Starter::Human];
    for starter in [Starter::Computer, Starter::Lot] {
        starters.extend(accepts(Settings { starter, ..usual }, true, false)?.then_some(starter));
    }
    let locked_centre = accepts(Settings { centre: CentreRule::Locked, ..usual }, true, false)?;
    let log = if accepts(Settings { log: OTHER_LOG, ..usual }, true, false)? { OTHER_LOG } else { usual.log };
    accepts(Settings { log: "datos/partidas.log", ..usual }, true, true)?;
    accepts(usual, false, false)?;
    Ok(Accepted { starters, locked_centre, log })
}

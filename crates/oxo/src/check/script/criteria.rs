//! What the assignment fixes. The dialogues of the game and of the settings are free, and are never entered.

use std::io::{self, ErrorKind};
use std::time::Duration;

use oxo_engine::Job;
use oxo_text::Text;

use super::findings::{Findings, Outcome, Seen};
use super::samples::{CONFIG, MALFORMED, sample_log};
use super::screen::State;
use super::source::Script;
use super::statistics;
use super::submissions::Submission;
use super::visit::{Runner, Visit};
use super::wording;

const FAREWELL: Duration = Duration::from_secs(4);

pub(super) fn judge(submission: &Submission, limit: Duration, job: &Job) -> Findings {
    let script = match submission.script.as_deref().map(Script::read) {
        None => return Findings::not_assessed(Seen::new("none")),
        Some(Err(error)) => return Findings::not_assessed(unusable(&error)),
        Some(Ok(script)) => script,
    };
    let under = |shell| {
        judge_under(Runner { script: &script, shell, limit, job }).unwrap_or_else(|error| match error.kind() {
            ErrorKind::NotFound => Findings::not_assessed(Seen::new("command").with("command", shell)),
            _ => Findings::not_assessed(unusable(&error)),
        })
    };
    let shell = script.shell.as_deref().unwrap_or("bash");
    let mut findings = under(shell);
    // On many systems sh is bash, and a script that was written there needs it.
    if shell == "sh" && !findings.is_perfect() {
        let again = under("bash");
        if again.passed() > findings.passed() {
            findings = again;
            findings.notes.push(Seen::new("assumed-bash"));
        }
    }
    findings.notes.extend(script.converted.then(|| Seen::new("assumed-line-ends")));
    findings.notes.extend(submission.is_misplaced().then(|| Seen::new("assumed-file").with("file", submission.file())));
    findings
}

fn unusable(error: &io::Error) -> Seen {
    Seen::new("unreadable").with("error", Text::default().describe(error))
}

fn judge_under(runner: Runner) -> io::Result<Findings> {
    let (mut findings, log) = (Findings::default(), sample_log());
    let usual = runner.visit(None, Some(CONFIG), &log)?;
    let (has_menu, waits) = (usual.screen().has_menu(), usual.screen().state == State::Waiting);
    let credits = credits(&runner.visit(Some("-g"), Some(CONFIG), &log)?);
    if !waits {
        findings.set("starts", Outcome::Failed(usual.seen("no-start")));
        if matches!(credits, Outcome::Passed) {
            findings.set("credits", credits);
        }
        return Ok(findings);
    }
    findings.set("starts", Outcome::Passed);
    findings.set("credits", credits);
    findings.set("no-config", refuses(runner, None, &usual)?);
    let mut refusals = MALFORMED.iter().map(|config| refuses(runner, Some(config), &usual));
    let first_failure = refusals.find(|refusal| !matches!(refusal, Ok(Outcome::Passed)));
    findings.set("bad-config", first_failure.unwrap_or(Ok(Outcome::Passed))?);
    if !has_menu {
        findings.set("menu", wording::menu(&usual.screens[0], &usual.steps[..1]));
        for criterion in ["pause", "exit", "statistics", "log-intact"] {
            findings.set(criterion, Outcome::NotChecked(Seen::new("behind-menu")));
        }
        return Ok(findings);
    }
    findings.notes.extend((usual.screens.len() > 1).then(|| Seen::new("assumed-greeting").after(&usual.steps)));
    findings.set("menu", wording::menu(usual.screen(), &usual.steps));
    findings.set("exit", exits(runner.visit(None, Some(CONFIG), &log)?));
    statistics::judge(runner, &mut findings)?;
    Ok(findings)
}

fn credits(visit: &Visit) -> Outcome {
    match visit.screen().state {
        _ if visit.screen().has_menu() => Outcome::Failed(visit.seen("credits-menu")),
        State::Ended if visit.own_lines().next().is_some() => Outcome::Passed,
        State::Ended => Outcome::Failed(visit.seen("credits-silent")),
        _ => Outcome::Failed(visit.seen("no-end")),
    }
}

/// The script must say something that it does not say with good settings, and end.
fn refuses(runner: Runner, config: Option<&str>, usual: &Visit) -> io::Result<Outcome> {
    let mut visit = runner.visit(None, config, &sample_log())?;
    let preparation = config.map_or("rm oxo.cfg".to_owned(), |config| format!("printf {config:?} > oxo.cfg"));
    visit.steps.insert(0, preparation);
    let reports = visit.own_lines().any(|line| !usual.own_lines().any(|usual| usual == line));
    Ok(match visit.screen().state {
        State::Ended if reports => Outcome::Passed,
        State::Ended => Outcome::Failed(visit.seen("config-silent")),
        _ if visit.screen().has_menu() => Outcome::Failed(visit.seen("config-menu")),
        _ => Outcome::Failed(visit.seen("no-end")),
    })
}

/// The assignment has no pause after S.
fn exits(mut visit: Visit) -> Outcome {
    visit.answer("S");
    let asks = visit.screen().has_menu() || visit.screen().lines.iter().any(|line| line.contains("INTRO"));
    if visit.screen().state == State::Ended || !asks && visit.session.ends_within(FAREWELL) {
        return Outcome::Passed;
    }
    Outcome::Failed(visit.seen("no-end"))
}

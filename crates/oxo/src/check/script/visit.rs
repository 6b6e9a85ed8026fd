//! One run of a script, from its start to its menu.

use std::io;
use std::time::Duration;

use oxo_engine::Job;

use super::findings::Seen;
use super::scratch::Scratch;
use super::screen::{Screen, State};
use super::session::Session;
use super::source::Script;

/// For the title screens and the request for a name that some scripts put before the menu.
const GREETINGS: [&str; 4] = ["", "ana", "", "ana"];

/// A script, and how to run it.
#[derive(Clone, Copy)]
pub(super) struct Runner<'a> {
    pub(super) script: &'a Script,
    pub(super) shell: &'a str,
    pub(super) limit: Duration,
    pub(super) job: &'a Job,
}

pub(super) struct Visit<'a> {
    /// Before `scratch`, so that the script has ended when its folder is removed.
    pub(super) session: Session<'a>,
    pub(super) scratch: Scratch,
    /// What was run and typed.
    pub(super) steps: Vec<String>,
    /// What it printed after each of those.
    pub(super) screens: Vec<Screen>,
}

impl<'a> Runner<'a> {
    /// Runs it, and answers until it shows a menu or stops asking.
    pub(super) fn visit(self, flag: Option<&str>, config: Option<&str>, log: &str) -> io::Result<Visit<'a>> {
        let scratch = Scratch::new(self.script, config, log)?;
        let mut session = Session::start(scratch.command(self.shell, self.script, flag), self.limit, self.job)?;
        let command = format!("{} {}", self.script.invocation(), flag.unwrap_or_default()).trim_end().to_owned();
        let mut visit = Visit { screens: vec![session.read_on()], steps: vec![command], session, scratch };
        for greeting in GREETINGS {
            if visit.screen().state == State::Waiting && !visit.screen().has_menu() {
                visit.answer(greeting);
            }
        }
        Ok(visit)
    }
}

impl Visit<'_> {
    pub(super) fn screen(&self) -> &Screen {
        self.screens.last().expect("a visit begins with a screen")
    }

    pub(super) fn answer(&mut self, key: &str) {
        self.steps.push(format!("{key}⏎"));
        self.screens.push(self.session.answer(key));
    }

    pub(super) fn own_lines(&self) -> impl Iterator<Item = &String> {
        self.screens.iter().flat_map(Screen::own_lines)
    }

    /// `id`, as the visit stands. A script that had to be stopped is said to be that, whatever else it is.
    pub(super) fn seen(&self, id: &'static str) -> Seen {
        let id = if self.screen().state == State::Runaway { "runaway" } else { id };
        Seen::new(id).after(&self.steps).on(self.screen())
    }
}

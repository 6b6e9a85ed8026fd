//! One run of a script, in a scratch copy of its own.

use std::cell::Cell;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, io};

use oxo_marks::{Finding, Incident, Sandbox, Scratch, words};
use oxo_records::log::{CentreRule, Starter};

use super::prompt::Prompt;
use super::results::Outcome;
use super::screen::{Screen, State};
use super::source::{Script, TEMPORARY};
use super::terminal::Terminal;

/// How many title screens and questions may come before the menu.
const MOST_GREETINGS: usize = 4;
/// A script that has hung once will hang again, and gets no longer than this.
const AFTER_A_HANG: Duration = Duration::from_secs(2);
/// All the runs of a script may take this many times the limit for one answer.
const TIMEOUTS_IN_ALL: u32 = 30;
const MOST_STEPS_SHOWN: usize = 12;

/// Commands that would only cost time, or wait for a person. A background job must still sleep, or a clock
/// would take a whole core. It mostly has no keyboard; where bash leaves it one, it is at least a subshell.
const STAND_INS: [(&str, &str); 5] = [
    (
        "sleep",
        r#"if [ ! -t 0 ]; then command -p sleep "$@"; elif [ "${BASH_SUBSHELL:-0}" != 0 ]; then command -p sleep 0.2; fi"#,
    ),
    ("resize", ":"),
    ("clear", r"printf '\033[H\033[2J'"),
    ("less", r#"for _last; do :; done; if [ -f "$_last" ]; then cat "$_last"; else cat; fi"#),
    ("more", r#"less "$@""#),
];

/// A valid `oxo.cfg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Settings {
    pub(super) starter: Starter,
    pub(super) centre: CentreRule,
    pub(super) log: &'static str,
}

/// A script, and how to run it.
pub(super) struct Runner<'a> {
    script: &'a Script,
    shell: PathBuf,
    sandbox: &'a Sandbox,
    timeout: Cell<Duration>,
    deadline: Instant,
    runs: Cell<u32>,
}

pub(super) struct Run<'a> {
    /// Before `scratch`, so that the script has ended when its folder is removed.
    terminal: Terminal<'a>,
    pub(super) scratch: Scratch,
    runner: &'a Runner<'a>,
    /// What was run and typed.
    pub(super) steps: Vec<String>,
    /// What it printed after each of those.
    pub(super) screens: Vec<Screen>,
}

impl Settings {
    pub(super) const USUAL: Settings = Settings { starter: Starter::Human, centre: CentreRule::Free, log: "oxo.log" };

    pub(super) fn text(self) -> String {
        format!("COMIENZO={}\nFICHACENTRAL={}\nESTADISTICAS={}\n", self.starter as u8, self.centre as u8, self.log)
    }
}

/// The command that writes `config`, for a student who wants to see a fault again.
pub(super) fn writing(config: &str) -> String {
    format!("printf {config:?} > oxo.cfg")
}

pub(super) fn missing_command(name: &str) -> Finding {
    Finding::new(words!("script-command", command = name)).advising(words!("script-help-command"))
}

impl<'a> Runner<'a> {
    pub(super) fn new(script: &'a Script, shell: PathBuf, timeout: Duration, sandbox: &'a Sandbox) -> Runner<'a> {
        let deadline = Instant::now() + timeout * TIMEOUTS_IN_ALL;
        Runner { script, shell, sandbox, timeout: timeout.into(), deadline, runs: 0.into() }
    }

    /// Runs it with these settings and this log.
    pub(super) fn start(&'a self, settings: Settings, log: &str) -> io::Result<Run<'a>> {
        self.launch(self.copy(&[("oxo.cfg", &settings.text()), (settings.log, log)])?, None)
    }

    /// A copy of the submission, with these files in place of its own `oxo.cfg` and `oxo.log`.
    pub(super) fn copy(&self, files: &[(&str, &str)]) -> io::Result<Scratch> {
        let scratch = Scratch::new()?;
        let replaced = ["oxo.cfg", "oxo.log"].map(|name| self.script.folder().join(name));
        for (path, bytes) in self.script.files.iter().filter(|(path, _)| !replaced.contains(path)) {
            let text =
                str::from_utf8(bytes).map(|text| text.replace(TEMPORARY, &scratch.temporary().to_string_lossy()));
            scratch.write(&scratch.work().join(path), text.as_ref().map_or(&bytes[..], String::as_bytes))?;
        }
        for (name, contents) in files {
            scratch.write(&self.folder(&scratch).join(name), contents)?;
        }
        // Bash reads this first. With its dice seeded, marking a script twice gives the same games.
        let mut prelude = format!("RANDOM={}\n", self.runs.replace(self.runs.get() + 1));
        for (name, body) in STAND_INS {
            scratch.write(&scratch.tools().join(name), format!("#!/bin/sh\n{body}\n"))?;
            prelude += &format!("{name}() {{ {body}; }}\n");
        }
        // Otherwise a helper script would start from the same seed each time, and always make the same choice.
        scratch.write(&scratch.tools().join("prelude"), prelude + "unset BASH_ENV\n")?;
        Ok(scratch)
    }

    /// Runs it in `scratch`, and answers until it shows a menu or stops asking.
    pub(super) fn launch(&'a self, scratch: Scratch, flag: Option<&str>) -> io::Result<Run<'a>> {
        let program = env::current_exe().ok().and_then(|program| Some(program.parent()?.to_owned()));
        let path = [scratch.tools()].into_iter().chain(self.sandbox.search_path()).chain(program);
        let mut command = self.sandbox.command(&self.shell, &scratch);
        command.arg(self.script.invocation()).args(flag).current_dir(self.folder(&scratch));
        command.env("PATH", env::join_paths(path).map_err(io::Error::other)?).env("TERM", "xterm-256color");
        command.env("BASH_ENV", scratch.tools().join("prelude")).env("SHELL", &self.shell);
        let mut terminal = Terminal::start(command, &scratch, self.sandbox)?;
        let screen = terminal.read_on(self.limit());
        let mut run = Run { terminal, scratch, runner: self, steps: Vec::new(), screens: Vec::new() };
        let typed = format!("{} {}", self.script.invocation().display(), flag.unwrap_or_default());
        run.keep(typed.trim_end().to_owned(), screen);
        for greeting in 0..MOST_GREETINGS {
            match Prompt::of(run.screen()) {
                _ if !run.screen().asks() => break,
                Prompt::Name => run.answer("ana"),
                Prompt::Confirm => run.answer("s"),
                Prompt::Pause => run.answer(""),
                _ => run.answer(["", "ana"][greeting % 2]),
            }
        }
        Ok(run)
    }

    /// The folder of the script in a copy.
    pub(super) fn folder(&self, scratch: &Scratch) -> PathBuf {
        scratch.work().join(self.script.folder())
    }

    fn limit(&self) -> Duration {
        if Instant::now() < self.deadline && !self.sandbox.is_cancelled() { self.timeout.get() } else { Duration::ZERO }
    }
}

impl Run<'_> {
    pub(super) fn screen(&self) -> &Screen {
        self.screens.last().expect("a run begins with a screen")
    }

    pub(super) fn answer(&mut self, answer: &str) {
        let screen = self.terminal.answer(answer, self.runner.limit());
        self.keep(format!("{answer}⏎"), screen);
    }

    pub(super) fn ends_within(&mut self, patience: Duration) -> bool {
        self.terminal.ends_within(patience)
    }

    /// Ends it, and keeps its folder.
    pub(super) fn stop(self) -> Scratch {
        drop(self.terminal);
        self.scratch
    }

    /// The place of a file beside the script.
    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.runner.folder(&self.scratch).join(name)
    }

    /// The text of a file beside the script; nothing if it has gone.
    pub(super) fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&self.scratch.read(&self.path(name)).unwrap_or_default()).into_owned()
    }

    pub(super) fn own_lines(&self) -> impl Iterator<Item = &String> {
        self.screens.iter().flat_map(Screen::own_lines)
    }

    /// The message `script-ID`, with the steps so far and the screen.
    pub(super) fn finding(&self, id: &str) -> Finding {
        let mut steps = self.steps.clone();
        if steps.len() > MOST_STEPS_SHOWN {
            steps.splice(MOST_STEPS_SHOWN / 2..steps.len() - MOST_STEPS_SHOWN / 2, ["…".to_owned()]);
        }
        let last_words = self.screens.iter().rfind(|screen| !screen.is_blank());
        Finding::new(words!(format!("script-{id}")))
            .after(&steps)
            .printing(last_words.map(Screen::excerpt).unwrap_or_default())
    }

    /// The failure `id`, unless the script had to be stopped or lacks a command: then that is what is told.
    pub(super) fn failure(&self, id: &str) -> Outcome {
        match (&self.screen().state, self.screen().missing_command()) {
            (State::Runaway, _) => Outcome::Failed(self.finding("runaway")),
            (State::Capped(cap), _) => Outcome::Failed(Finding { problem: cap.words(), ..self.finding(id) }),
            (State::Stalled, _) => Outcome::NotChecked(self.finding("stalled").advising(words!("script-help-stalled"))),
            (_, Some(command)) => Outcome::NotChecked(missing_command(command).printing(self.screen().excerpt())),
            _ => Outcome::Failed(self.finding(id)),
        }
    }

    /// Not checked, because the checker could not find its way through a dialogue.
    pub(super) fn stuck(&self, option: &str) -> Outcome {
        let problem = words!("script-dialogue", option = option);
        let advice = words!("script-help-dialogue", option = option);
        Outcome::NotChecked(Finding { problem, ..self.finding("dialogue") }.advising(advice))
    }

    fn keep(&mut self, step: String, screen: Screen) {
        if matches!(screen.state, State::Runaway | State::Stalled) {
            self.runner.timeout.update(|timeout| timeout.min(AFTER_A_HANG));
        }
        let is_refusal =
            |line: &&String| ["Permission denied", "Operation not permitted"].iter().any(|end| line.ends_with(end));
        if let Some(line) = screen.lines.iter().find(is_refusal) {
            self.runner.sandbox.record(Incident::Refusal(line.chars().take(200).collect()));
        }
        self.steps.push(step);
        self.screens.push(screen);
    }
}

//! Option C: changes each of the three settings through whatever dialogue the script has, and reads `oxo.cfg`.

use std::io;

use oxo_marks::{Finding, words};
use oxo_records::config::{Config, Key};

use super::prompt::{Prompt, fold, last_line, mentions};
use super::results::{Outcome, Results};
use super::run::{Run, Runner, Settings};
use super::sample_log::SHORT_LOG;
use super::screen::Screen;
use super::wording;

const MOST_ANSWERS: usize = 40;
const NEW_LOG: &str = "nuevo.log";

/// Each setting: its key, its name in the file, the words that speak of it, and the value that it is to get.
const SETTINGS: [(Key, &str, &[&str], &str); 3] = [
    (Key::Starter, "COMIENZO", &["comien", "comenz", "empie", "empez", "inicia", "primer"], "2"),
    (Key::Centre, "FICHACENTRAL", &["centr"], "1"),
    (Key::Log, "ESTADISTICAS", &["estadist", "ruta", "log", "registro", "fichero", "archivo"], NEW_LOG),
];
const LOG: usize = 2;

/// How far the dialogue has come. Settings are known by their place in [`SETTINGS`].
#[derive(Default)]
struct Progress {
    /// Whether each has been picked from a menu.
    picked: [bool; 3],
    /// How many values each has been offered.
    offered: [usize; 3],
    /// The one that was just picked, whose value is due.
    due: Option<usize>,
    has_saved: bool,
    /// How many answers were given in the dark.
    guesses: usize,
    /// Whether the script has complained since it was offered a log, which it may have good reason to refuse.
    log_refused: bool,
}

pub(super) fn judge(runner: &Runner, results: &mut Results) -> io::Result<()> {
    let files = [("oxo.cfg", &*Settings::USUAL.text()), ("oxo.log", SHORT_LOG), (NEW_LOG, SHORT_LOG)];
    let (mut run, mut progress) = (runner.launch(runner.copy(&files)?, None)?, Progress::default());
    let start = run.screens.len();
    // Some scripts go back to the main menu after each change.
    for _ in SETTINGS {
        let (first, before) = (run.screens.len(), progress.reached());
        if run.screen().waits_at_menu() && before.contains(&false) {
            run.answer("C");
            while run.screen().asks() && run.screens.len() < first + MOST_ANSWERS {
                let answer = progress.answer(&run);
                run.answer(&answer);
            }
            if run.screen().waits_at_menu() && progress.reached() != before {
                results.add("pause", wording::pause(&run, first));
            }
        }
    }
    let outcome = match run.screen() {
        screen if screen.asks() => run.stuck("C"),
        screen if !screen.is_waiting() => run.failure("settings-end"),
        _ if !progress.reached().contains(&true) && progress.guesses == 0 => Outcome::Failed(
            run.finding("no-settings").after(&run.steps[..=start]).printing(run.screens[start].excerpt()),
        ),
        _ => judge_file(runner, run, &progress)?,
    };
    results.add("settings", outcome);
    Ok(())
}

/// For a run that is back at its menu.
fn judge_file(runner: &Runner, mut run: Run, progress: &Progress) -> io::Result<Outcome> {
    let last_question = run.screens.iter().rfind(|screen| screen.asks() && Prompt::of(screen) != Prompt::Pause);
    let stuck = match run.stuck("C") {
        Outcome::NotChecked(why) => {
            Outcome::NotChecked(why.printing(last_question.map(Screen::excerpt).unwrap_or_default()))
        }
        other => other,
    };
    // Some scripts save only as they end.
    run.answer("S");
    let (saved, steps) = (run.read("oxo.cfg"), run.steps.clone());
    let failed = |problem, file: &str| Outcome::Failed(Finding::new(problem).after(&steps).getting(file.trim_end()));
    let is_setting = |line: &str| SETTINGS.iter().any(|(_, name, ..)| line.starts_with(&format!("{name}=")));
    let has_shape = saved.lines().all(|line| line.trim().is_empty() || line.starts_with('#') || is_setting(line));
    let Some(config) = Config::parse(saved.as_bytes()).ok().filter(|_| has_shape) else {
        return Ok(if progress.guesses > 0 { stuck } else { failed(words!("script-settings-format"), &saved) });
    };
    for (index, (key, name, _, value)) in SETTINGS.into_iter().enumerate() {
        if !config.get(key).contains(value.trim_end_matches(".log")) {
            let is_sure =
                progress.offered[index] > 0 && progress.guesses == 0 && !(index == LOG && progress.log_refused);
            return Ok(if is_sure {
                failed(words!("script-settings-lost", key = name, value = value), &saved)
            } else {
                stuck
            });
        }
    }
    let next = runner.launch(run.stop(), None)?;
    Ok(match next.read("oxo.cfg") {
        now if Config::parse(now.as_bytes()).ok() != Some(config) => failed(words!("script-settings-reset"), &now),
        _ if next.screen().waits_at_menu() => Outcome::Passed,
        _ if next.screen().is_waiting() => Outcome::NotChecked(next.finding("no-menu")),
        _ => next.failure("settings-refused"),
    })
}

impl Progress {
    fn reached(&self) -> [bool; 3] {
        std::array::from_fn(|index| self.picked[index] || self.offered[index] > 0)
    }

    fn answer(&mut self, run: &Run) -> String {
        let (screen, due) = (run.screen(), self.due);
        let complaints = ["error", "no existe", "no se puede", "invalid", "no valid", "incorrect", "no es "];
        self.log_refused |= self.offered[LOG] > 0 && screen.lines.iter().any(|line| mentions(&fold(line), &complaints));
        let (options, prompt) = (options(screen), Prompt::of(screen));
        let offers = |index| options.iter().find(|(_, label)| setting_in(label) == Some(index) && !leaves(label));
        let is_menu = (0..3).filter_map(offers).count() >= 2;
        match prompt {
            // A menu may say that Enter leaves it.
            Prompt::Pause if is_menu && self.reached().contains(&false) && !last_line(screen).contains("continuar") => {
            }
            Prompt::Pause => return String::new(),
            // Where the question is the setting itself, as in "may the centre move?", its new value is no.
            Prompt::Confirm if setting_in(&last_line(screen)) == Some(1) && last_line(screen).contains("mover") => {
                self.offered[1] += 1;
                return if last_line(screen).contains("no ") { "s" } else { "n" }.to_owned();
            }
            Prompt::Confirm => return "s".to_owned(),
            Prompt::Again => return if self.reached().contains(&false) { "s" } else { "n" }.to_owned(),
            _ => self.due = None,
        }
        if is_menu {
            if let Some((index, (key, _))) =
                (0..3).filter(|&at| !self.reached()[at]).find_map(|at| Some((at, offers(at)?)))
            {
                (self.picked[index], self.due) = (true, Some(index));
                return key.clone();
            }
            let saves = |label: &str| mentions(label, &["guardar", "grabar", "aplicar"]) && !label.contains("sin ");
            let save = options.iter().find(|(_, label)| saves(label) && !self.has_saved);
            self.has_saved |= save.is_some();
            let leave = save.or(options.iter().find(|(_, label)| leaves(label)));
            let by_enter = screen.lines.iter().any(|line| line.contains("INTRO")).then(String::new);
            return leave.map(|(key, _)| key.clone()).or(by_enter).unwrap_or_else(|| self.guess());
        }
        let spoken_of = screen.lines.iter().rev().find_map(|line| setting_in(&fold(line)));
        let asked_again = (0..3).rfind(|&index| self.offered[index] > 0 && self.log_refused);
        let Some(index) = due.or(spoken_of).or(asked_again) else { return self.guess() };
        self.offered[index] += 1;
        // A script may want the log's whole path, or its name without the extension.
        match (index, self.offered[index] % 3) {
            (LOG, _) if last_line(screen).contains("sin extension") => NEW_LOG.replace(".log", ""),
            (LOG, 2) => run.path(NEW_LOG).to_string_lossy().into_owned(),
            (LOG, 0) => NEW_LOG.replace(".log", ""),
            _ => SETTINGS[index].3.to_owned(),
        }
    }

    fn guess(&mut self) -> String {
        self.guesses += 1;
        ["", "0", "s", "4", "v", "q"][(self.guesses - 1) % 6].to_owned()
    }
}

fn setting_in(folded: &str) -> Option<usize> {
    SETTINGS.iter().position(|(_, _, words, _)| mentions(folded, words))
}

fn leaves(label: &str) -> bool {
    mentions(label, &["salir", "volver", "regresar", "atras", "terminar", "menu", "guardar"])
}

/// The keys and folded labels of the options on a screen: `1) ...`, `[a] ...`, or at the start of a line `1. ...`.
fn options(screen: &Screen) -> Vec<(String, String)> {
    let mut options = Vec::<(String, String)>::new();
    for line in &screen.lines {
        let (line, before) = (line.trim_start_matches(|c: char| !c.is_alphanumeric()), options.len());
        for (place, word) in line.split_whitespace().enumerate() {
            let word = word.trim_start_matches(['(', '[']);
            let (key, rest) = word.split_at(word.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(word.len()));
            let opens_line = place == 0 && line[key.len()..].trim_start().starts_with(['.', '-', ':']);
            if (1..=2).contains(&key.len())
                && (opens_line || rest.starts_with([')', ']']) && (place == 0 || !line.contains('(')))
            {
                options.push((key.to_owned(), fold(rest)));
            } else if let Some((_, label)) = options[before..].last_mut() {
                *label += &format!(" {}", fold(word));
            }
        }
    }
    options
}

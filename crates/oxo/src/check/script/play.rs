//! Plays one game through option J without reading the board: cells are offered until the script takes them.

use std::collections::{HashSet, VecDeque};

use oxo_records::log::Line;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::prompt::{Prompt, fold, last_line, mentions};
use super::run::Run;
use super::screen::State;

pub(super) const CENTRE: usize = 5;
/// A game of random moves that lasts this long has less than one chance in 100,000.
const MOST_ANSWERS: usize = 1000;
/// Every cell is offered twice over in fewer answers than this, so a screen that outlasts it wants no cell.
const MOST_REPEATS: usize = 40;
const LAST_RESORTS: [&str; 4] = ["", "s", "X", "n"];
const MOST_CLOSING_SCREENS: usize = 8;

/// How a game's first cells are chosen. After them, all nine come in a random order, over and over.
#[derive(Clone, Copy, Debug)]
pub(super) enum Tactic {
    /// Places on these three, which wins at once unless the computer takes one.
    Line([usize; 3]),
    /// Offers each cell twice, so that a stone is asked to move to its own cell.
    Repeat,
    /// Takes the centre, and offers it first whenever a stone is to be chosen.
    TakeCentre,
    /// Leaves the centre to the computer.
    LeaveCentre,
}

/// Where a game's line went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Logged {
    /// After what the log had. This is all that was added.
    Appended(String),
    /// In place of what the log had.
    Overwrote(String),
    /// To a file that is not the configured log.
    Elsewhere { file: String, line: String },
}

pub(super) struct Played {
    pub(super) logged: Option<Logged>,
    /// The cells that were typed, as the script numbers them.
    pub(super) typed: Vec<usize>,
    /// Where the game begins among the run's steps and screens.
    pub(super) first: usize,
}

pub(super) struct Player<'a> {
    pub(super) rng: &'a mut StdRng,
    /// Whether the script's log has shown that its cells are 0 to 8.
    pub(super) zero_based: bool,
}

impl Logged {
    pub(super) fn text(&self) -> &str {
        match self {
            Logged::Appended(line) | Logged::Overwrote(line) | Logged::Elsewhere { line, .. } => line,
        }
    }
}

impl Played {
    /// Whether the script spoke of a winner, for a game that left no line to judge by.
    pub(super) fn was_announced(&self, run: &Run) -> bool {
        let closing = run.screens[self.first..].iter().rev().take(3).flat_map(|screen| &screen.lines);
        let words = ["gana", "gano", "enhorabuena", "felicidades", "victoria", "perdi", "vence"];
        self.typed.len() >= 3 && closing.into_iter().any(|line| mentions(&fold(line), &words))
    }
}

impl Player<'_> {
    /// Chooses J at the menu, and answers until the menu is back or nothing more can be done.
    pub(super) fn play(&mut self, run: &mut Run, log: &str, tactic: Tactic) -> Played {
        let (before, known, first) = (run.read(log), games_in_any_file(run), run.screens.len());
        let (mut cells, mut typed) = (self.opening(tactic), Vec::new());
        let (mut repeats, mut closing, mut half_typed) = (0, 0, None);
        run.answer("J");
        while run.screen().asks() && run.screens.len() - first < MOST_ANSWERS && closing < MOST_CLOSING_SCREENS {
            let is_over = run.read(log) != before;
            closing += usize::from(is_over);
            let line = last_line(run.screen());
            let base = usize::from(!(self.zero_based || mentions(&line, &["0-8", "0 a 8", "0 al 8", "0-2", "0 a 2"])));
            let mut next = || {
                let cell = self.next_cell(&mut cells) - 1;
                typed.push(cell + base);
                cell
            };
            let answer = match Prompt::of(run.screen()) {
                Prompt::Again => "n".to_owned(),
                Prompt::Confirm => if is_over { "n" } else { "s" }.to_owned(),
                _ if is_over => String::new(),
                _ if repeats >= MOST_REPEATS => match LAST_RESORTS.get(repeats - MOST_REPEATS) {
                    Some(&resort) => resort.to_owned(),
                    None => break,
                },
                Prompt::Pause => String::new(),
                Prompt::Name => "ana".to_owned(),
                Prompt::Symbol => "X".to_owned(),
                prompt @ (Prompt::Row | Prompt::Column) => {
                    let cell = half_typed.take().unwrap_or_else(|| *half_typed.insert(next()));
                    (base + if prompt == Prompt::Row { cell / 3 } else { cell % 3 }).to_string()
                }
                Prompt::RowAndColumn => {
                    let cell = next();
                    format!("{} {}", cell / 3 + base, cell % 3 + base)
                }
                Prompt::TwoCells => format!("{} {}", next() + base, next() + base),
                Prompt::Other => (next() + base).to_string(),
            };
            // A line with both cells has to be right in both, which takes more tries than any one screen is given.
            let is_single = Prompt::of(run.screen()) != Prompt::TwoCells;
            run.answer(&answer);
            let is_same = matches!(&run.screens[..], [.., earlier, now] if earlier.lines == now.lines);
            repeats = if is_same && is_single { repeats + 1 } else { 0 };
        }
        let is_cut_short = !matches!(run.screen().state, State::Waiting | State::Ended);
        Played { logged: logged(run, log, &before, &known).filter(|_| !is_cut_short || closing > 0), typed, first }
    }

    fn opening(&mut self, tactic: Tactic) -> VecDeque<usize> {
        let outer = Vec::from_iter((0..3).flat_map(|_| self.shuffled()).filter(|&cell| cell != CENTRE));
        match tactic {
            Tactic::Line(mut line) => {
                line.shuffle(self.rng);
                line.into()
            }
            Tactic::Repeat => outer.iter().take(12).flat_map(|&cell| [cell, cell]).collect(),
            Tactic::TakeCentre => outer.iter().take(16).flat_map(|&cell| [CENTRE, cell]).collect(),
            Tactic::LeaveCentre => outer.into(),
        }
    }

    fn next_cell(&mut self, cells: &mut VecDeque<usize>) -> usize {
        if cells.is_empty() {
            cells.extend(self.shuffled());
        }
        cells.pop_front().expect("it has just been filled")
    }

    fn shuffled(&mut self) -> [usize; 9] {
        let mut cells = std::array::from_fn(|index| index + 1);
        cells.shuffle(self.rng);
        cells
    }
}

fn logged(run: &Run, log: &str, before: &str, known: &HashSet<(String, String)>) -> Option<Logged> {
    let now = run.read(log);
    match now.strip_prefix(before) {
        Some(added) if !added.trim().is_empty() => Some(Logged::Appended(added.to_owned())),
        Some(_) => {
            let (file, line) = games_in_any_file(run).difference(known).min()?.clone();
            Some(Logged::Elsewhere { file, line: line + "\n" })
        }
        None => {
            let new = now.lines().find(|line| !before.lines().any(|old| old == *line))?;
            Some(Logged::Overwrote(format!("{new}\n")))
        }
    }
}

/// Each line that is a game, with the name of its file.
fn games_in_any_file(run: &Run) -> HashSet<(String, String)> {
    let mut games = HashSet::new();
    for path in run.scratch.files().into_iter().filter(|path| path.extension().is_none_or(|kind| kind != "sh")) {
        let (name, bytes) = (path.file_name().unwrap_or_default(), run.scratch.read(&path).unwrap_or_default());
        let text = String::from_utf8_lossy(&bytes);
        let lines = text.lines().filter(|line| matches!(Line::parse(1, line.as_bytes()), Line::Game(_)));
        games.extend(lines.map(|line| (name.to_string_lossy().into_owned(), line.to_owned())));
    }
    games
}

//! The classic figures for people and for scripts, whatever the games came from.

use std::io::{self, Write};

use oxo_records::stats::{CentreOccupied, Statistics};
use oxo_records::{GameSummary, SavedStatistics};
use oxo_text::{Text, seconds, t};
use serde::Serialize;

/// The figures as JSON, with each special game as a `G`.
#[derive(Serialize)]
pub(super) struct Figures<G> {
    games: u64,
    mean_moves: Option<f64>,
    mean_seconds: Option<f64>,
    total_seconds: u128,
    fastest: Option<G>,
    slowest: Option<G>,
    fewest_moves: Option<G>,
    most_moves: Option<G>,
    centre_occupied: Option<CentreOccupied>,
}

impl<G> Figures<G> {
    pub(super) fn new<'a, T>(
        statistics: &'a Statistics<T>,
        centre_occupied: Option<CentreOccupied>,
        game: impl Fn(&'a T) -> G,
    ) -> Figures<G> {
        Figures {
            games: statistics.games(),
            mean_moves: statistics.mean_moves(),
            mean_seconds: statistics.mean_seconds(),
            total_seconds: statistics.total_seconds(),
            fastest: statistics.fastest().map(&game),
            slowest: statistics.slowest().map(&game),
            fewest_moves: statistics.fewest_moves().map(&game),
            most_moves: statistics.most_moves().map(&game),
            centre_occupied,
        }
    }

    pub(super) fn of_saved(saved: &SavedStatistics, game: impl Fn(&GameSummary) -> G) -> Figures<G> {
        Figures {
            games: saved.games,
            mean_moves: saved.mean_moves,
            mean_seconds: saved.mean_seconds,
            total_seconds: saved.total_seconds,
            fastest: saved.fastest.as_ref().map(&game),
            slowest: saved.slowest.as_ref().map(&game),
            fewest_moves: saved.fewest_moves.as_ref().map(&game),
            most_moves: saved.most_moves.as_ref().map(&game),
            centre_occupied: saved.centre_occupied,
        }
    }
}

/// With each special game as lines of text, the figures for people.
impl Figures<String> {
    /// `no_centre` is the message that says why there is no figure for the centre.
    pub(super) fn write(&self, out: &mut impl Write, text: Text, no_centre: &str) -> io::Result<()> {
        let (Some(moves), Some(mean)) = (self.mean_moves, self.mean_seconds) else {
            return writeln!(out, "{}", t!(text, "figures-none"));
        };
        let decimal = |value| text.decimal(value, 2);
        let general = t!(
            text,
            "figures-general",
            games = self.games,
            moves = decimal(moves),
            mean = decimal(mean),
            total = seconds(self.total_seconds)
        );
        writeln!(out, "{general}")?;
        for (title, game) in [
            ("figures-fastest", &self.fastest),
            ("figures-slowest", &self.slowest),
            ("figures-fewest-moves", &self.fewest_moves),
            ("figures-most-moves", &self.most_moves),
        ] {
            writeln!(out, "\n{}", t!(text, title))?;
            game.iter().flat_map(|game| game.lines()).try_for_each(|line| writeln!(out, "  {line}"))?;
        }
        let centre = self.centre_occupied.map_or_else(|| t!(text, no_centre), |centre| text.describe(&centre));
        writeln!(out, "\n{centre}")
    }
}

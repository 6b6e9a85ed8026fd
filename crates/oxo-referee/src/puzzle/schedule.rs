//! Which puzzles someone has asked for.

use jiff::SignedDuration;
use jiff::civil::{Date, date};
use oxo_engine::Host;
use oxo_rules::Rules;

const SECONDS_A_DAY: u64 = 86_400;
const FIRST_DAY: Date = date(1970, 1, 1);

/// What puzzles are made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleKind {
    /// Any position of the game.
    #[default]
    New,
    /// The mistakes that people made in the saved games.
    Mistakes,
    /// The puzzles that were got wrong, until each is solved at the first try.
    Failed,
}

/// Which puzzles a [`PuzzleSession`](super::PuzzleSession) sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleSchedule {
    /// The rules of every puzzle.
    pub rules: Rules,
    /// With a seed the same puzzles come again, so the session starts with no streak and is not saved.
    pub seed: Option<u64>,
    /// Only wins in this many moves. Otherwise puzzles get harder as the streak grows.
    pub length: Option<usize>,
    /// Start with the puzzle of this day, counted from 1 January 1970.
    pub day: Option<i64>,
    /// What they are made of. Only new puzzles have a `length` or a `day`.
    pub kind: PuzzleKind,
}

impl PuzzleSchedule {
    /// Puzzles that get harder as the streak grows.
    pub fn new(rules: Rules) -> PuzzleSchedule {
        PuzzleSchedule { rules, seed: None, length: None, day: None, kind: PuzzleKind::New }
    }

    /// The day in UTC, so that everyone's puzzle changes at the same moment.
    pub fn today(host: &dyn Host) -> i64 {
        (host.unix_time().as_secs() / SECONDS_A_DAY) as i64
    }

    /// The day of a date.
    pub fn day_of(date: Date) -> i64 {
        date.duration_since(FIRST_DAY).as_secs() / SECONDS_A_DAY as i64
    }

    /// The date of a day.
    pub fn date_of(day: i64) -> Date {
        FIRST_DAY.saturating_add(SignedDuration::from_secs(day.saturating_mul(SECONDS_A_DAY as i64)))
    }

    /// Schedules with the same key share one open puzzle.
    pub(super) fn key(&self) -> (Rules, Option<i64>, Option<usize>, PuzzleKind) {
        // Tables, and so their puzzles, are never endless.
        (self.rules.with_endless(false), self.day, self.length.filter(|_| self.day.is_none()), self.kind)
    }
}

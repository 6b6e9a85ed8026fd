//! Which puzzles someone has asked for, and so which comes next.

use jiff::SignedDuration;
use jiff::civil::{Date, date};
use oxo_engine::{Host, Puzzle, PuzzleRequest, Task};
use oxo_records::Store;
use oxo_rules::Rules;

use super::PuzzleRun;
use super::book::{Book, Seen};

const SECONDS_A_DAY: u64 = 86_400;
const FIRST_DAY: Date = date(1970, 1, 1);

/// The puzzles that someone has asked for. A driver tries [`resume`](Course::resume) first. For each new puzzle it
/// takes the [`wish`](Course::wish) to [`Engine::next_puzzle`](oxo_engine::Engine::next_puzzle), and the puzzle to
/// [`set`](Course::set).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Course {
    /// The rules of every puzzle.
    pub rules: Rules,
    /// With a seed the run can be repeated, so it starts from nothing and keeps only a best streak.
    pub seed: Option<u64>,
    /// Only wins in this many moves. Otherwise puzzles get harder as the streak grows.
    pub length: Option<usize>,
    /// Start with the puzzle of this day, counted from 1 January 1970.
    pub day: Option<i64>,
}

impl Course {
    /// Puzzles that go on from the kept streak, and repeat none that were set before.
    pub fn new(rules: Rules) -> Course {
        Course { rules, seed: None, length: None, day: None }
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

    /// Whether `run`'s puzzle is one that this course could start with.
    pub fn suits(&self, run: &PuzzleRun) -> bool {
        match (self.day, self.length) {
            (Some(_), _) => run.day() == self.day,
            (None, Some(moves)) => run.puzzle().task == Task::Win { moves },
            (None, None) => true,
        }
    }

    /// The puzzle that was left unsolved, if it suits.
    pub fn resume(&self, store: Option<&Store>) -> Option<PuzzleRun> {
        PuzzleRun::resume(self.keeping(store)?, self.rules).filter(|run| !run.is_solved() && self.suits(run))
    }

    /// What to ask of the engine for the puzzle after `run`'s, or for the first.
    pub fn wish(&self, run: Option<&PuzzleRun>, store: Option<&Store>, host: &dyn Host) -> PuzzleRequest {
        let store = self.keeping(store).filter(|_| run.is_none_or(PuzzleRun::is_kept));
        let mut wish = PuzzleRequest::default();
        wish.seed = self.seed.map_or_else(|| host.random(), |seed| seed.wrapping_add(run.map_or(0, PuzzleRun::number)));
        wish.length = self.length;
        wish.day = self.day.filter(|_| run.is_none());
        wish.streak = match run {
            Some(run) => run.streak() * u32::from(run.is_solved()),
            None => store.map_or(0, |store| Book::load(store).streak),
        };
        wish.seen = match store {
            Some(store) => Seen::load(store, self.rules).0,
            None => run.map(|run| run.seen.0.clone()).unwrap_or_default(),
        };
        wish
    }

    /// Goes on from `run` to `puzzle`, or starts with it.
    pub fn set(&self, run: Option<PuzzleRun>, puzzle: Puzzle, store: Option<&Store>) -> PuzzleRun {
        if let Some(mut run) = run {
            run.advance(puzzle);
            return run;
        }
        let mut run = match self.seed {
            Some(_) => PuzzleRun::new(puzzle).competing_in(store.cloned()),
            None => PuzzleRun::kept_in(store.cloned(), puzzle),
        };
        if self.day.is_some() {
            run.update(|run, _| run.progress.day = self.day);
        }
        run
    }

    fn keeping<'a>(&self, store: Option<&'a Store>) -> Option<&'a Store> {
        store.filter(|_| self.seed.is_none())
    }
}

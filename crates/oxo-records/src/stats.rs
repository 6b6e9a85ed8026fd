//! The classic statistics, over games from any source, in constant memory.

use oxo_rules::Game;
use serde::Serialize;

/// Running figures. `T` is what is kept of a special game.
///
/// ```
/// let mut statistics = oxo_records::stats::Statistics::default();
/// statistics.add(7, 30, || "first");
/// statistics.add(5, 30, || "second");
/// assert_eq!(statistics.mean_moves(), Some(6.0));
/// assert_eq!(statistics.fewest_moves(), Some(&"second"));
/// assert_eq!(statistics.fastest(), Some(&"first"));
/// ```
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Statistics<T> {
    games: u64,
    // Twice as wide as what they add up, so that no number of games overflows them.
    total_moves: u128,
    total_seconds: u128,
    by_seconds: Extremes<T>,
    by_moves: Extremes<T>,
}

#[derive(Clone, Debug)]
struct Extremes<T> {
    least: Option<(u64, T)>,
    most: Option<(u64, T)>,
}

impl<T> Extremes<T> {
    const NONE: Self = Extremes { least: None, most: None };

    fn is_outside(&self, value: u64) -> bool {
        let (Some((least, _)), Some((most, _))) = (&self.least, &self.most) else { return true };
        !(*least..=*most).contains(&value)
    }

    #[inline]
    fn offer(&mut self, value: u64, item: &mut impl FnMut() -> T) {
        if self.least.as_ref().is_none_or(|(least, _)| value < *least) {
            self.least = Some((value, item()));
        }
        if self.most.as_ref().is_none_or(|(most, _)| value > *most) {
            self.most = Some((value, item()));
        }
    }
}

impl<T> Default for Statistics<T> {
    fn default() -> Self {
        Statistics { games: 0, total_moves: 0, total_seconds: 0, by_seconds: Extremes::NONE, by_moves: Extremes::NONE }
    }
}

impl<T> Statistics<T> {
    /// Counts a game. `item` is called once for each record that it breaks; a tie goes to the earlier game.
    #[inline]
    pub fn add(&mut self, moves: u64, seconds: u64, mut item: impl FnMut() -> T) {
        self.add_ordinary(moves, seconds);
        self.by_seconds.offer(seconds, &mut item);
        self.by_moves.offer(moves, &mut item);
    }

    /// Counts a game in the totals, without letting it break a record.
    #[inline]
    pub(crate) fn add_ordinary(&mut self, moves: u64, seconds: u64) {
        self.games += 1;
        self.total_moves += u128::from(moves);
        self.total_seconds += u128::from(seconds);
    }

    /// Whether such a game would break a record.
    pub(crate) fn would_break_a_record(&self, moves: u64, seconds: u64) -> bool {
        self.by_moves.is_outside(moves) || self.by_seconds.is_outside(seconds)
    }

    /// How many games were counted.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The time of all games together.
    pub fn total_seconds(&self) -> u128 {
        self.total_seconds
    }

    /// The mean number of moves, if there are any games.
    pub fn mean_moves(&self) -> Option<f64> {
        self.mean(self.total_moves)
    }

    /// The mean time, if there are any games.
    pub fn mean_seconds(&self) -> Option<f64> {
        self.mean(self.total_seconds)
    }

    /// The shortest game in time.
    pub fn fastest(&self) -> Option<&T> {
        self.by_seconds.least.as_ref().map(|(_, item)| item)
    }

    /// The longest game in time.
    pub fn slowest(&self) -> Option<&T> {
        self.by_seconds.most.as_ref().map(|(_, item)| item)
    }

    /// The game with the fewest moves.
    pub fn fewest_moves(&self) -> Option<&T> {
        self.by_moves.least.as_ref().map(|(_, item)| item)
    }

    /// The game with the most moves.
    pub fn most_moves(&self) -> Option<&T> {
        self.by_moves.most.as_ref().map(|(_, item)| item)
    }

    fn mean(&self, total: u128) -> Option<f64> {
        (self.games > 0).then(|| total as f64 / self.games as f64)
    }
}

/// After how many of a game's moves a stone stood on the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct CentreOccupied {
    /// The moves after which the centre was occupied.
    pub turns: usize,
    /// All the moves.
    pub of: usize,
}

impl CentreOccupied {
    /// Counts them in `game`; `None` if it has no moves or its board has no centre.
    pub fn in_game(game: &Game) -> Option<CentreOccupied> {
        let centre = game.rules().centre_cell()?;
        let after_moves = &game.positions()[1..];
        let turns = after_moves.iter().filter(|position| position.stone_at(centre).is_some());
        let of = after_moves.len();
        (of > 0).then(|| CentreOccupied { turns: turns.count(), of })
    }

    /// The share, from 0 to 100.
    pub fn percent(self) -> f64 {
        100.0 * self.turns as f64 / self.of as f64
    }
}

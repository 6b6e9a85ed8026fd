//! What a search shares with others: the table, and a second core.
//!
//! A search that counts nodes must be repeatable, so it gets an empty table and one thread, as does every search in a
//! browser. Searches against the clock all use one table, which outlives them: the next move starts from what the last
//! one learned, and sixteen searches at once take no more memory than one.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::OnceLock;
use std::time::Duration;

use oxo_rules::Game;

use super::board::drawn_in;
use super::evaluator::Style;
use super::key::random_key;
use super::transpositions::Transpositions;
use crate::budget::{Budget, ClockedLimit};

/// 16 MB.
const COMMON_ENTRIES: usize = 1 << 20;
/// With less memory free than this, searches make do without it.
const ROOM_TO_SHARE: u64 = 40_000_000;
/// 4 MB.
const MOST_OWN_ENTRIES: u64 = 1 << 18;
/// A search shorter than this would spend too much of its time making the common table, or starting a thread.
const SHORTEST_TO_SHARE: Duration = Duration::from_millis(50);

/// An empty table to suit `budget`.
pub(super) fn own_table(budget: &Budget) -> Transpositions {
    Transpositions::new((budget.expected_nodes() / 2).clamp(256, MOST_OWN_ENTRIES) as usize)
}

/// The common table, if a full search of `game` within `limit` may use it.
pub(super) fn common_table(game: &Game, limit: ClockedLimit) -> Option<Transpositions> {
    static COMMON: OnceLock<Option<Transpositions>> = OnceLock::new();
    let ClockedLimit::Time(time, host) = limit else { return None };
    if !cfg!(feature = "system") || time < SHORTEST_TO_SHARE {
        return None;
    }
    let has_room = || host.free_memory().is_none_or(|bytes| bytes >= ROOM_TO_SHARE);
    let common = COMMON.get_or_init(|| has_room().then(|| Transpositions::new(COMMON_ENTRIES))).as_ref()?;
    // An entry holds only under the same rules and weights, and while the same positions are draws.
    let context = (game.rules(), Style::of(&game.position()), drawn_in(game));
    Some(common.reused(random_key(BuildHasherDefault::<DefaultHasher>::new().hash_one(context), 3)))
}

//! What the store's settings hold about puzzles. Every driver shares it.

use oxo_records::{Store, StoreError};
use oxo_rules::Rules;
use serde::{Deserialize, Serialize};

use super::PuzzleProgress;
use crate::settings;

const KEY: &str = "puzzles";
const SEEN_KEY: &str = "puzzles.seen";
/// Where `games.db` 1 has the best streak.
const OLD_BEST_KEY: &str = "tui.best-streak";
/// Beyond this many, the puzzle that was touched longest ago is forgotten.
const MOST_OPEN: usize = 32;
/// Beyond this many puzzles under one set of rules, the oldest may come again.
const MOST_SEEN: usize = 10_000;

/// The streak, which is one for all rules, and the latest puzzle of each schedule.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SavedPuzzles {
    pub(super) streak: u32,
    pub(super) best: u32,
    /// How many puzzles have been set.
    pub(super) numbered: u64,
    /// The latest is last. They stay JSON, so that one that cannot be read is dropped alone.
    open: Vec<serde_json::Value>,
}

impl SavedPuzzles {
    pub(super) fn load(store: &Store) -> SavedPuzzles {
        let setting = |key| store.setting(key).ok().flatten();
        setting(KEY).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_else(|| SavedPuzzles {
            best: setting(OLD_BEST_KEY).and_then(|best| best.parse().ok()).unwrap_or(0),
            ..SavedPuzzles::default()
        })
    }

    pub(super) fn save(&self, store: &Store) -> Result<(), StoreError> {
        store.set_setting(KEY, &serde_json::json!(self).to_string())
    }

    pub(super) fn find(&self, test: impl Fn(&PuzzleProgress) -> bool) -> Option<PuzzleProgress> {
        self.open.iter().rev().filter_map(|json| PuzzleProgress::deserialize(json).ok()).find(test)
    }

    /// Adds `progress`, in place of the last puzzle of its schedule.
    pub(super) fn put(&mut self, progress: &PuzzleProgress) {
        let key = progress.schedule().key();
        self.open.retain(|json| PuzzleProgress::deserialize(json).is_ok_and(|other| other.schedule().key() != key));
        self.open.push(serde_json::json!(progress));
        self.open.drain(..self.open.len().saturating_sub(MOST_OPEN));
    }
}

/// The ids of the puzzles that were set under one set of rules, the oldest first.
pub(super) struct Seen(pub(super) Vec<u64>);

impl Seen {
    pub(super) fn load(store: &Store, rules: Rules) -> Seen {
        Seen(settings::load(store, SEEN_KEY, rules))
    }

    /// A store that fails costs only a repeated puzzle.
    pub(super) fn save(&self, store: &Store, rules: Rules) {
        let _ = settings::save(store, SEEN_KEY, rules, &self.0);
    }

    /// Makes `id` the latest, and says whether it is new.
    pub(super) fn add(&mut self, id: u64) -> bool {
        let earlier = self.0.iter().position(|&other| other == id).map(|index| self.0.remove(index));
        self.0.push(id);
        self.0.drain(..self.0.len().saturating_sub(MOST_SEEN));
        earlier.is_none()
    }
}

//! What is kept of puzzles from one sitting to the next, in one setting that every driver shares.

use oxo_records::Store;
use serde::{Deserialize, Serialize};

use super::Progress;

const KEY: &str = "puzzles";
/// Where the first release's terminal kept the best streak.
const FIRST_BEST_KEY: &str = "tui.best-streak";
/// Beyond this many rule sets, the puzzle that was left longest ago is forgotten.
const MOST_OPEN: usize = 16;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Book {
    pub(super) streak: u32,
    pub(super) best: u32,
    /// How many puzzles have been set.
    pub(super) numbered: u64,
    /// The puzzle in hand for each rule set, the latest last. One that a later release cannot read is dropped alone.
    open: Vec<serde_json::Value>,
}

impl Book {
    pub(super) fn load(store: &Store) -> Book {
        let setting = |key| store.setting(key).ok().flatten();
        setting(KEY).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_else(|| Book {
            best: setting(FIRST_BEST_KEY).and_then(|best| best.parse().ok()).unwrap_or(0),
            ..Book::default()
        })
    }

    /// Says whether it was saved. A store that fails costs only the memory of the streak, so the puzzles go on.
    pub(super) fn save(&self, store: &Store) -> bool {
        store.set_setting(KEY, &serde_json::json!(self).to_string()).is_ok()
    }

    pub(super) fn find(&self, wanted: impl Fn(&Progress) -> bool) -> Option<Progress> {
        self.open.iter().filter_map(|json| Progress::deserialize(json).ok()).find(wanted)
    }

    pub(super) fn put(&mut self, progress: &Progress) {
        self.open.retain(|json| Progress::deserialize(json).is_ok_and(|other| other.rules() != progress.rules()));
        self.open.push(serde_json::json!(progress));
        self.open.drain(..self.open.len().saturating_sub(MOST_OPEN));
    }
}

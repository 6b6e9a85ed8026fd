//! What is kept of puzzles from one sitting to the next, in one setting that every driver shares.

use oxo_records::Store;
use oxo_rules::Rules;
use serde::{Deserialize, Serialize};

use super::Progress;

const KEY: &str = "puzzles";
/// Where the first release's terminal kept the best streak.
const FIRST_BEST_KEY: &str = "tui.best-streak";
/// Beyond this many rule sets, the puzzle that was left longest ago is forgotten.
const MOST_OPEN: usize = 16;
/// Beyond this many puzzles under one set of rules, the oldest may come again.
const MOST_SEEN: usize = 10_000;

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

/// The ids of the puzzles that were set under one set of rules, the oldest first.
#[derive(Clone, Debug, Default)]
pub(super) struct Seen(pub(super) Vec<u64>);

impl Seen {
    /// A board's whole text can be long, so the setting is named by its FNV-1a hash.
    fn key(rules: Rules) -> String {
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        format!("{KEY}.seen.{:016x}", rules.with_endless(false).to_string().bytes().fold(0xcbf2_9ce4_8422_2325, step))
    }

    pub(super) fn load(store: &Store, rules: Rules) -> Seen {
        let json = store.setting(&Seen::key(rules)).ok().flatten();
        Seen(json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default())
    }

    /// A store that fails costs only a repeated puzzle.
    pub(super) fn save(&self, store: &Store, rules: Rules) {
        let _ = store.set_setting(&Seen::key(rules), &serde_json::json!(self.0).to_string());
    }

    /// Makes `id` the latest, and says whether it is new.
    pub(super) fn add(&mut self, id: u64) -> bool {
        let earlier = self.0.iter().position(|&other| other == id).map(|index| self.0.remove(index));
        self.0.push(id);
        self.0.drain(..self.0.len().saturating_sub(MOST_SEEN));
        earlier.is_none()
    }
}

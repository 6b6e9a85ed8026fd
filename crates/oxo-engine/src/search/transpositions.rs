//! The transposition table: bounds and a move for each position, which threads may share with no lock.
//!
//! A slot is an entry and its check, the entry's exclusive or with half of the key, so a slot that two threads wrote at
//! once matches no key. The key's other half picks a bucket. A full bucket gives up its shallowest or oldest entry.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use oxo_rules::{Cell, MAX_SIDE, Move};

use super::key::Key;

const SLOTS_IN_A_BUCKET: usize = 4;
/// An entry's age counts searches, modulo this.
const AGES: u64 = 1 << 8;
/// How much depth an entry is as good as having lost with each later search.
const DEPTH_BY_AGE: i64 = 16;
pub(super) const DEEPEST: i32 = (1 << 10) - 1;
/// In a packed move, for a stone that comes from the hand and for no move.
const NO_CELL: u64 = 127;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) lower: i16,
    pub(super) upper: i16,
    /// How much work it stands for, from 0 to [`DEEPEST`].
    pub(super) depth: i32,
    pub(super) best: Option<Move>,
}

impl Entry {
    /// From the top: 8 bits of age, 10 of depth, 7 for each cell of the move, and 16 for each bound.
    fn packed(self, age: u64) -> u64 {
        let cell = |cell: Option<Cell>| cell.map_or(NO_CELL, |cell| cell.index() as u64);
        let mv = cell(self.best.and_then(Move::from)) << 7 | cell(self.best.map(Move::to));
        let bounds = u64::from(self.lower.cast_unsigned()) << 16 | u64::from(self.upper.cast_unsigned());
        age << 56 | (self.depth as u64) << 46 | mv << 32 | bounds
    }

    fn unpacked(word: u64) -> Entry {
        let cell = |bits: u64| Cell::new((bits & NO_CELL) as usize % MAX_SIDE, (bits & NO_CELL) as usize / MAX_SIDE);
        let best = cell(word >> 32).map(|to| cell(word >> 39).map_or(Move::Place(to), |from| Move::Shift { from, to }));
        Entry { lower: (word >> 16) as i16, upper: word as i16, depth: (word >> 46) as i32 & DEEPEST, best }
    }
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([[AtomicU64; 2]; SLOTS_IN_A_BUCKET]);

/// One search's view of a table. Clones share it.
#[derive(Clone)]
pub(super) struct Transpositions {
    buckets: Arc<[Bucket]>,
    /// Mixed into every key, so that searches of different games do not see each other's entries.
    salt: Key,
    age: u64,
}

impl Transpositions {
    /// An empty table of about this many entries, at 16 bytes each.
    pub(super) fn new(entries: usize) -> Transpositions {
        let buckets = (entries / SLOTS_IN_A_BUCKET).next_power_of_two();
        Transpositions { buckets: (0..buckets).map(|_| Bucket::default()).collect(), salt: 0, age: 0 }
    }

    /// The same table for a later search, which sees what earlier ones with the same `salt` left.
    pub(super) fn reused(&self, salt: Key) -> Transpositions {
        static SEARCHES: AtomicU8 = AtomicU8::new(0);
        Transpositions { buckets: Arc::clone(&self.buckets), salt, age: SEARCHES.fetch_add(1, Relaxed).into() }
    }

    #[inline(always)]
    pub(super) fn get(&self, key: Key) -> Option<Entry> {
        let (bucket, half) = self.bucket(key);
        bucket.0.iter().find_map(|[entry, check]| {
            let entry = entry.load(Relaxed);
            (entry ^ check.load(Relaxed) == half).then(|| Entry::unpacked(entry))
        })
    }

    #[inline(always)]
    pub(super) fn set(&self, key: Key, entry: Entry) {
        let (bucket, half) = self.bucket(key);
        let worth = |[entry, check]: &&[AtomicU64; 2]| match entry.load(Relaxed) {
            held if held ^ check.load(Relaxed) == half => i64::MIN,
            0 => i64::MIN + 1,
            held => {
                let searches_since = (self.age + AGES - (held >> 56)) % AGES;
                ((held >> 46) as i64 & i64::from(DEEPEST)) - DEPTH_BY_AGE * searches_since as i64
            }
        };
        if let Some([slot, check]) = bucket.0.iter().min_by_key(worth) {
            let entry = entry.packed(self.age);
            slot.store(entry, Relaxed);
            check.store(entry ^ half, Relaxed);
        }
    }

    #[inline(always)]
    fn bucket(&self, key: Key) -> (&Bucket, u64) {
        let key = key ^ self.salt;
        // An empty slot would match a half of zero.
        (&self.buckets[key as usize & (self.buckets.len() - 1)], (key >> 64) as u64 | 1)
    }
}

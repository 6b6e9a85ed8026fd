//! The transposition table. It compares whole positions, so two with the same hash are never confused.

use super::board::Key;

const FIRST_SLOTS: usize = 1 << 6;
const MOST_SLOTS: usize = 1 << 18;
const GROWTH: usize = 4;

/// What was last learned about each position. It starts tiny and grows with use.
pub(super) struct Transpositions<T> {
    slots: Vec<Option<(Key, T)>>,
    filled: usize,
}

impl<T: Copy> Transpositions<T> {
    pub(super) fn new() -> Transpositions<T> {
        Transpositions { slots: vec![None; FIRST_SLOTS], filled: 0 }
    }

    #[inline]
    pub(super) fn get(&self, key: &Key) -> Option<T> {
        self.slots[self.slot(key)].as_ref().filter(|(held, _)| held == key).map(|&(_, entry)| entry)
    }

    #[inline]
    pub(super) fn set(&mut self, key: Key, entry: T) {
        if self.filled > self.slots.len() / 2 && self.slots.len() < MOST_SLOTS {
            self.grow();
        }
        let slot = self.slot(&key);
        self.filled += usize::from(self.slots[slot].replace((key, entry)).is_none());
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![None; self.slots.len() * GROWTH];
        for (key, entry) in std::mem::replace(&mut self.slots, larger).into_iter().flatten() {
            let slot = self.slot(&key);
            self.slots[slot] = Some((key, entry));
        }
    }

    #[inline]
    fn slot(&self, key: &Key) -> usize {
        key.hash as usize & (self.slots.len() - 1)
    }
}

//! What the threads know about the states that they have met. It grows up to a limit, and then forgets what took least
//! work.

use std::sync::{Mutex, PoisonError};

use super::bits::Bits;

pub(super) const NO_MOVE: u8 = u8::MAX;
/// In place of a move, where the defender holds by a pairing.
pub(super) const PAIRING: u8 = u8::MAX - 1;
const SHARDS: usize = 64;
/// A key may be in any of so many neighbouring slots.
const WAYS: usize = 4;

/// A state that has been met. Its moves are *open* until they are known to fail.
#[derive(Clone, Copy)]
pub(super) struct Entry<const C: usize> {
    /// 0 in an unused slot.
    pub(super) key: u128,
    /// The cells that the proof needs: the mover's if `succeeds`, and otherwise the other side's against the moves that
    /// are no longer open.
    pub(super) zone: Bits<C>,
    pub(super) open: Bits<C>,
    /// The moves whose states have been met.
    pub(super) tried: Bits<C>,
    /// See [`Outcome::Open`](super::search::Outcome::Open).
    pub(super) numbers: [f32; 2],
    pub(super) work: u32,
    /// The move that succeeds, or else the last one searched.
    pub(super) best: u8,
    /// The most stones that the defender places in the proof.
    pub(super) blockers: u8,
    pub(super) succeeds: bool,
}

impl<const C: usize> Entry<C> {
    pub(super) const UNUSED: Self = Entry {
        key: 0,
        zone: Bits::EMPTY,
        open: Bits::EMPTY,
        tried: Bits::EMPTY,
        numbers: [0.0; 2],
        work: 0,
        best: NO_MOVE,
        blockers: 0,
        succeeds: false,
    };

    pub(super) fn is_solved(&self) -> bool {
        self.succeeds || self.open.is_empty()
    }
}

/// Slots, and how many of them are used.
#[repr(align(64))]
struct Shard<const C: usize>(Mutex<(Vec<Entry<C>>, usize)>);

pub(super) struct Table<const C: usize> {
    shards: Vec<Shard<C>>,
    most_slots: usize,
}

impl<const C: usize> Table<C> {
    pub(super) fn new(most_bytes: usize) -> Self {
        let shard = |_| Shard(Mutex::new((vec![Entry::UNUSED; WAYS], 0)));
        Table { shards: (0..SHARDS).map(shard).collect(), most_slots: most_bytes / SHARDS / size_of::<Entry<C>>() }
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u128) -> Option<Entry<C>> {
        let (slots, _) = &*self.shard(key).lock().unwrap_or_else(PoisonError::into_inner);
        slots[first_slot(key, slots.len())..][..WAYS].iter().find(|slot| slot.key == key).copied()
    }

    /// Keeps `entry`, unless another thread has solved its state meanwhile.
    #[inline(always)]
    pub(super) fn insert(&self, entry: Entry<C>) {
        let (slots, used) = &mut *self.shard(entry.key).lock().unwrap_or_else(PoisonError::into_inner);
        *used += usize::from(put(slots, entry));
        if 2 * *used > slots.len() && 2 * slots.len() <= self.most_slots {
            let old = std::mem::replace(slots, vec![Entry::UNUSED; 2 * slots.len()]);
            old.into_iter().filter(|entry| entry.key != 0).for_each(|entry| _ = put(slots, entry));
        }
    }

    #[inline(always)]
    fn shard(&self, key: u128) -> &Mutex<(Vec<Entry<C>>, usize)> {
        &self.shards[(key >> 122) as usize % SHARDS].0
    }
}

#[inline(always)]
fn first_slot(key: u128, slots: usize) -> usize {
    // A multilinear hash is best in its high bits.
    ((u64::from((key >> 90) as u32) * (slots / WAYS) as u64) >> 32) as usize * WAYS
}

/// Whether the entry took an unused slot.
#[inline(always)]
fn put<const C: usize>(slots: &mut [Entry<C>], entry: Entry<C>) -> bool {
    let first = first_slot(entry.key, slots.len());
    let worth = |slot: &&mut Entry<C>| (slot.key != entry.key, slot.key != 0, slot.work);
    let slot = slots[first..][..WAYS].iter_mut().min_by_key(worth).expect("there are slots");
    let unused = slot.key == 0;
    if slot.key != entry.key || !slot.is_solved() {
        *slot = entry;
    }
    unused
}

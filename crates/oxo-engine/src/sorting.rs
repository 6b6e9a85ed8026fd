//! One sort for every list that is short or seldom sorted.
//!
//! The standard sorts are compiled again for each type and key, which would be an eighth of this crate's code, and so of
//! the longest step in a user's first build.

use std::cmp::Ordering;

/// The items with their keys rising. Equals keep their order, and each key is worked out once.
pub(crate) fn sorted_by<T, K: Ord>(items: impl IntoIterator<Item = T>, mut key: impl FnMut(&T) -> K) -> Vec<T> {
    let mut keyed = Vec::new();
    for item in items {
        keyed.push((key(&item), Some(item)));
    }
    let mut sorted = Vec::with_capacity(keyed.len());
    for index in order(keyed.len(), &|a, b| keyed[a].0.cmp(&keyed[b].0)) {
        sorted.extend(keyed[index].1.take());
    }
    sorted
}

#[inline(never)]
fn order(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<_> = (0..len).collect();
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}

#[test]
fn equals_keep_their_order() {
    assert_eq!(sorted_by(["ccc", "b", "dd", "a"], |word| word.len()), ["b", "a", "dd", "ccc"]);
}

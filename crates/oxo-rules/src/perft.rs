//! Counting move sequences, to compare move generators.

use crate::Position;

/// The deepest count that [`perft`] makes. It bounds the recursion; time runs out long before.
pub const MAX_PERFT_DEPTH: usize = 64;

/// How many move sequences of each length from 1 to `depth` start at `position`, history aside.
/// A depth beyond [`MAX_PERFT_DEPTH`] is cut to it.
///
/// ```
/// use oxo_rules::{Position, Rules, perft};
/// assert_eq!(perft(Position::new(Rules::default()), 3), [9, 72, 504]);
/// ```
pub fn perft(position: Position, depth: usize) -> Vec<u64> {
    let mut counts = vec![0; depth.min(MAX_PERFT_DEPTH)];
    count_below(&position, &mut counts);
    counts
}

fn count_below(position: &Position, counts: &mut [u64]) {
    match counts {
        [] => {}
        [leaves] => *leaves += position.legal_moves().count() as u64,
        [here, leaves] => {
            for (_, next) in position.successors() {
                *here += 1;
                *leaves += next.legal_moves().count() as u64;
            }
        }
        [here, deeper @ ..] => {
            for (_, next) in position.successors() {
                *here += 1;
                count_below(&next, deeper);
            }
        }
    }
}

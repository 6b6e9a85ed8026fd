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
    if position.rules().is_plain() {
        count_below::<true>(&position, &mut counts);
    } else {
        count_below::<false>(&position, &mut counts);
    }
    counts
}

fn count_below<const PLAIN: bool>(position: &Position, counts: &mut [u64]) {
    let position = &if PLAIN { position.known_plain() } else { *position };
    match counts {
        [] => {}
        [leaves] => *leaves += position.move_count() as u64,
        [moves, leaves] => count_last_two(position, moves, leaves),
        [moves, replies, leaves] => each_child(
            position,
            moves,
            #[inline(always)]
            |child| count_last_two(child, replies, leaves),
        ),
        [moves, deeper @ ..] => each_child(position, moves, |child| count_below::<PLAIN>(child, deeper)),
    }
}

#[inline(always)]
fn count_last_two(position: &Position, moves: &mut u64, leaves: &mut u64) {
    let (children, replies) = position.legal_moves().fold(
        (0, 0),
        #[inline(always)]
        |(children, replies), mv| (children + 1, replies + position.after(mv).move_count() as u64),
    );
    *moves += children;
    *leaves += replies;
}

/// Counts the moves, and visits each position that they lead to unless a line ends the game there.
#[inline(always)]
fn each_child(position: &Position, moves: &mut u64, mut visit: impl FnMut(&Position)) {
    *moves += position.legal_moves().fold(
        0,
        #[inline(always)]
        |count, mv| {
            let child = position.after(mv);
            if !child.has_line() {
                visit(&child);
            }
            count + 1
        },
    );
}

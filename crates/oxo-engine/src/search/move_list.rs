//! The moves of every node on the current path, in one allocation, handed out best first.

use std::cmp::Reverse;
use std::ops::Range;

use oxo_rules::{CellSet, Move};

use super::board::Board;

/// Past this many moves, order no longer repays the cost of sorting.
const SORTED: usize = 24;
/// Listing this many moves costs about as much as visiting a node.
pub(super) const MOVES_PER_NODE: usize = 16;

#[derive(Default)]
pub(super) struct MoveList {
    moves: Vec<(i32, Move)>,
}

impl MoveList {
    /// Adds the moves to `cells`, led by those of `favourites`, and returns their places.
    pub(super) fn push(&mut self, board: &Board, cells: CellSet, favourites: [Option<Move>; 2]) -> Range<usize> {
        let start = self.moves.len();
        board.list_moves(cells, &mut self.moves);
        let moves = &mut self.moves[start..];
        let rank = |&(merit, mv): &(i32, Move)| (Reverse(merit), mv);
        for (merit, mv) in moves.iter_mut() {
            if let Some(place) = favourites.iter().position(|&favourite| favourite == Some(*mv)) {
                *merit = i32::MAX - place as i32;
            }
        }
        if moves.len() > SORTED {
            moves.select_nth_unstable_by_key(SORTED, rank);
        }
        let sorted = moves.len().min(SORTED);
        moves[..sorted].sort_unstable_by_key(rank);
        start..self.moves.len()
    }

    #[inline]
    pub(super) fn get(&self, place: usize) -> Move {
        self.moves[place].1
    }

    /// Forgets the moves from the last [`push`](MoveList::push).
    #[inline]
    pub(super) fn pop(&mut self, places: Range<usize>) {
        self.moves.truncate(places.start);
    }
}

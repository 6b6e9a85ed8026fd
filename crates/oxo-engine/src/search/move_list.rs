//! The moves of every node on the current path, in one allocation, handed out best first.

use std::ops::Range;

use oxo_rules::{CellSet, Move, Phase, Position};

/// Listing this many moves costs about as much as visiting a node.
pub(super) const MOVES_PER_NODE: usize = 64;
/// No position has as many moves as this many bits can count.
const PLACE_BITS: u32 = 12;
/// A merit above all others, for the move that was best before.
pub(super) const FIRST: i32 = 1 << 17;

#[derive(Default)]
pub(super) struct MoveList {
    moves: Vec<Move>,
    /// Each move's merit, above its place in its node's list. Few nodes try more than a few moves, so finding the
    /// greatest each time is quicker than sorting.
    ranks: Vec<i32>,
}

impl MoveList {
    /// Adds the legal moves to `cells`, each with its `merit`, and returns their places.
    #[inline(always)]
    pub(super) fn push(&mut self, position: &Position, cells: CellSet, merit: impl Fn(Move) -> i32) -> Range<usize> {
        let start = self.moves.len();
        if position.phase() == Phase::Placing {
            for cell in position.placements() & cells {
                self.add(start, Move::Place(cell), merit(Move::Place(cell)));
            }
        } else {
            for from in position.stones(position.turn()) {
                for to in position.destinations(from) & cells {
                    self.add(start, Move::Shift { from, to }, merit(Move::Shift { from, to }));
                }
            }
        }
        start..self.moves.len()
    }

    #[inline(always)]
    fn add(&mut self, start: usize, mv: Move, merit: i32) {
        self.ranks.push(merit << PLACE_BITS | (self.moves.len() - start) as i32);
        self.moves.push(mv);
    }

    /// The best of `places` that has not been handed out, and its merit.
    #[inline(always)]
    pub(super) fn next(&mut self, places: &Range<usize>) -> Option<(Move, i32)> {
        let mut rank = i32::MIN;
        for &other in &self.ranks[places.clone()] {
            rank = rank.max(other);
        }
        (rank != i32::MIN).then(|| {
            let place = places.start + (rank as usize & ((1 << PLACE_BITS) - 1));
            self.ranks[place] = i32::MIN;
            (self.moves[place], rank >> PLACE_BITS)
        })
    }

    /// The moves of `places` that have been handed out.
    pub(super) fn taken(&self, places: &Range<usize>) -> impl Iterator<Item = Move> {
        places.clone().filter(|&place| self.ranks[place] == i32::MIN).map(|place| self.moves[place])
    }

    /// Forgets the moves from the last [`push`](MoveList::push).
    #[inline(always)]
    pub(super) fn pop(&mut self, places: Range<usize>) {
        self.moves.truncate(places.start);
        self.ranks.truncate(places.start);
    }
}

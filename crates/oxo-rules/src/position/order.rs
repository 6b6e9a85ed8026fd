//! The order of the stones, where only the oldest moves.

use super::Position;
use crate::ages::Ages;
use crate::{Cell, Player};

impl Position {
    /// `player`'s stones, oldest first where only the oldest moves, and otherwise in reading order.
    pub fn order(&self, player: Player) -> impl Iterator<Item = Cell> + Clone + use<> {
        let (stones, ages, ordered) = (self.stones(player), self.ages_of(player), self.rules.oldest());
        stones
            .iter()
            .enumerate()
            .map(move |(older, cell)| if ordered { ages.stone(stones, older).unwrap_or(cell) } else { cell })
    }

    /// The stone that `player` must move next, where only the oldest moves and they have none left to place.
    #[inline(always)]
    pub fn oldest(&self, player: Player) -> Option<Cell> {
        if self.rules.oldest() { self.ages_of(player).oldest(self.stones(player), self.rules.stones()) } else { None }
    }

    /// Numbers that tell apart positions which differ only in the order of their stones: the mover's, then the other
    /// player's. They are zero where order does not count.
    #[inline]
    #[doc(hidden)]
    pub fn order_key(&self) -> [u64; 2] {
        self.ages.map(|ages| ages.0)
    }

    #[inline]
    fn ages_of(&self, player: Player) -> Ages {
        if player == self.turn { self.ages[0] } else { self.ages[1] }
    }
}

//! Showing the order of the stones. Under `--oldest`, positions that differ only in it can differ in value.

use oxo_rules::{Cell, Player, Position};

use crate::{Text, listed, t};

/// The place of the stone on `cell` in its player's order, from 1 for the oldest. `None` where order does not count.
pub fn stone_number(position: &Position, cell: Cell) -> Option<usize> {
    let player = position.stone_at(cell).filter(|_| position.rules().oldest())?;
    position.order(player).position(|stone| stone == cell).map(|older| older + 1)
}

impl Text {
    /// Each player's stones, oldest first, for those who hear the board. Empty where order does not count.
    pub fn stone_order(self, position: &Position) -> Vec<String> {
        let ordered = |&player: &Player| position.rules().oldest() && position.stones(player).len() > 1;
        let sentence = |player: Player| {
            t!(self, "line-stones-in-order", player = player.to_string(), cells = listed(position.order(player)))
        };
        Player::BOTH.into_iter().filter(ordered).map(sentence).collect()
    }
}

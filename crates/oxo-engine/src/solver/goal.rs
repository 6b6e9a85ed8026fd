//! The yes-or-no question that one run of a sweep answers.

use oxo_rules::{Movement, Player, Rules};

use super::codes::Code;
use crate::Value;

/// That one player wins, by some ply of the game. The other player's aim is to prevent it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Goal {
    pub(super) winner: Player,
    pub(super) by: usize,
}

impl Goal {
    pub(super) fn sooner_or_later(winner: Player) -> Goal {
        Goal { winner, by: usize::MAX }
    }

    /// Whether the winner can force it from a position that has this code after `placed` plies.
    #[inline(always)]
    pub(super) fn is_met(self, code: Code, placed: usize) -> bool {
        let needed = if turn_after(placed) == self.winner { Value::Win } else { Value::Loss };
        (code.value() == needed) & (placed + code.plies().unwrap_or(0) as usize <= self.by)
    }
}

/// The player to move after `placed` plies.
pub(super) fn turn_after(placed: usize) -> Player {
    Player::BOTH[placed % 2]
}

/// Whether `winner` can win a game that lasts `plies`.
pub(super) fn can_end(rules: Rules, Goal { winner, by: plies }: Goal) -> bool {
    let moved_last = turn_after(plies) != winner;
    let blocks = moved_last && plies >= rules.placements() && rules.movement() != Movement::None;
    blocks || moved_last != rules.misere()
}

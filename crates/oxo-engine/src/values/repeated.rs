//! The won positions that a game has seen twice, and how far away they are.

use std::collections::HashSet;

use oxo_rules::{ByPlayer, CellSet, Game, Phase, Player, Position};

use crate::{Table, Value, Verdict};

/// A position that the table calls won, and that would now end the game in a draw.
pub(super) struct Repeated {
    winner: Player,
    plies: u32,
    /// For each player, the cells that are 0, 1, 2... moves or fewer from one of their stones in that position.
    rings: ByPlayer<Vec<CellSet>>,
}

/// Who wins from `position`, and in how many plies.
pub(super) fn ending(position: &Position, verdict: Verdict) -> Option<(Player, u32)> {
    Some((if verdict.value == Value::Win { position.turn() } else { !position.turn() }, verdict.plies?))
}

impl Repeated {
    pub(super) fn all(table: &Table, game: &Game) -> Vec<Repeated> {
        if game.rules().endless() || game.position().phase() == Phase::Placing {
            return Vec::new();
        }
        let twice: HashSet<_> = game.positions().iter().filter(|position| game.would_draw(position)).collect();
        let repeated = |position: &Position| {
            let (winner, plies) = ending(position, table.verdict(position)?)?;
            Some(Repeated { winner, plies, rings: ByPlayer::from_fn(|player| rings(position, player)) })
        };
        twice.into_iter().filter_map(repeated).collect()
    }

    /// Whether it might come up while `winner` wins from `position` in `plies`. Each ply brings the end nearer, so
    /// the stones have only the difference of the two distances in which to get there.
    pub(super) fn may_spoil(&self, position: &Position, winner: Player, plies: u32) -> bool {
        let arrives = |player: Player| {
            let turns = (plies - self.plies + u32::from(position.turn() == player)) / 2;
            let steps = |stone| self.rings[player].iter().position(|ring| ring.contains(stone));
            position.stones(player).iter().map(steps).sum::<Option<usize>>().is_some_and(|sum| sum <= turns as usize)
        };
        winner == self.winner && plies > self.plies && Player::BOTH.into_iter().all(arrives)
    }
}

fn rings(position: &Position, player: Player) -> Vec<CellSet> {
    let rules = position.rules();
    let widen = |&ring: &CellSet| {
        let near: CellSet = rules.cells().iter().filter(|&cell| !(rules.reach(cell) & ring).is_empty()).collect();
        Some(ring | near).filter(|&wider| wider != ring)
    };
    std::iter::successors(Some(position.stones(player)), widen).collect()
}

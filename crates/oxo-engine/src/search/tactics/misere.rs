//! Misère while stones are placed: a cell that would make a line is lost to its player for good, so the player with
//! fewer safe cells runs out first, if the other has enough of their own to wait on.

use oxo_rules::{Cell, CellSet, Move, Phase, Player};

use super::Tactic;
use crate::search::board::Board;

impl Board<'_> {
    pub(super) fn misere_tactic(&self, plies: u32) -> Tactic {
        let (position, mover) = (self.position(), self.position().turn());
        if position.phase() == Phase::Moving {
            return Tactic::Free;
        }
        let [own, theirs] = [mover, !mover].map(|player| position.empty_cells() - self.gaps(player, 1));
        let plies = plies.min(self.free_placements()) as usize;
        let (own_turns, their_turns) = (own.len(), theirs.len());
        if 2 * own_turns < plies && self.wait(!mover, theirs - own, own_turns).is_some() {
            return Tactic::Forced { cells: CellSet::EMPTY, plies: 2 * own_turns as u32 + 1 };
        }
        if 2 * their_turns + 2 <= plies
            && let Some(cell) = self.wait(mover, own - theirs, their_turns + 1).and_then(CellSet::first)
        {
            return Tactic::Wins { by: Move::Place(cell), plies: 2 * their_turns as u32 + 2 };
        }
        Tactic::Forced { cells: own, plies: 1 }
    }

    /// Enough of `cells` for `player` to fill on `turns` turns without making a line, if taking them in order does it.
    fn wait(&self, player: Player, cells: CellSet, turns: usize) -> Option<CellSet> {
        if cells.len() < turns {
            return None;
        }
        let (rules, stones) = (self.position().rules(), self.position().stones(player));
        let take =
            |taken: CellSet, cell: Cell| if rules.has_line(stones | taken | cell) { taken } else { taken | cell };
        Some(cells.iter().fold(CellSet::EMPTY, take)).filter(|taken| taken.len() >= turns)
    }
}

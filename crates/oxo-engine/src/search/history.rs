//! The history heuristic: moves to cells that have caused cutoffs elsewhere in this search are tried early.

use oxo_rules::{Cell, Move, Player};

use super::pruning::PLY;

/// The counts stay within this, either way.
const LIMIT: i32 = 1 << 12;
/// What a refutation adds to a count, for each ply of its depth.
const BONUS: i32 = 200;
/// The merit that a full count adds.
const FULL: i32 = 112;

/// By player, and by the cell that a move goes to.
pub(super) struct History([[i32; Cell::COUNT]; 2]);

impl History {
    pub(super) fn new() -> History {
        History([[0; Cell::COUNT]; 2])
    }

    /// What to add to the merit of `mv`.
    #[inline(always)]
    pub(super) fn merit(&self, mover: Player, mv: Move) -> i32 {
        self.0[mover as usize][mv.to().index()] * FULL / LIMIT
    }

    /// `best` refuted a position at `depth`, after the `failed` moves had not.
    pub(super) fn learn(&mut self, mover: Player, best: Move, failed: impl Iterator<Item = Move>, depth: i32) {
        let bonus = (BONUS * depth.max(PLY) / PLY).min(LIMIT / 2);
        for (mv, change) in failed.map(|mv| (mv, -bonus)).chain([(best, bonus)]) {
            let count = &mut self.0[mover as usize][mv.to().index()];
            *count += change - *count * bonus / LIMIT;
        }
    }
}

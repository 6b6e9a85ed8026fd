//! Which moves have refuted other positions in this search, and so deserve an early try.

use oxo_rules::{Cell, Move, Player};

use super::selection::PLY;

/// The counts stay within this, either way.
const LIMIT: i32 = 1 << 12;
/// What a refutation adds to a count, for each ply of its depth.
const BONUS: i32 = 200;
/// The merit that a full count adds, in each context.
const GENERAL: i32 = 64;
const SPECIAL: i32 = 96;

pub(super) struct History {
    /// By player, context and target. A move counts in two contexts: the last one, which is everybody's, and that of
    /// the cell that it leaves or, for a placement, the cell of the move before it.
    counts: Vec<[[i16; Cell::COUNT]; 2]>,
}

impl History {
    pub(super) fn new() -> History {
        History { counts: vec![[[0; Cell::COUNT]; 2]; Cell::COUNT + 1] }
    }

    /// What to add to the merit of `mv`, which follows a move to `last`.
    #[inline(always)]
    pub(super) fn merit(&self, mover: Player, last: Cell, mv: Move) -> i32 {
        let count = |context: usize| i32::from(self.counts[context][mover as usize][mv.to().index()]);
        let [general, special] = contexts(last, mv);
        (count(general) * GENERAL + count(special) * SPECIAL) / LIMIT
    }

    /// `best` refuted a position at `depth`, after the `failed` moves had not.
    pub(super) fn learn(
        &mut self,
        mover: Player,
        last: Cell,
        best: Move,
        failed: impl Iterator<Item = Move>,
        depth: i32,
    ) {
        let bonus = (BONUS * depth.max(PLY) / PLY).min(LIMIT / 2);
        for (mv, change) in failed.map(|mv| (mv, -bonus)).chain([(best, bonus)]) {
            for context in contexts(last, mv) {
                let count = &mut self.counts[context][mover as usize][mv.to().index()];
                *count += (change - i32::from(*count) * bonus / LIMIT) as i16;
            }
        }
    }
}

#[inline(always)]
fn contexts(last: Cell, mv: Move) -> [usize; 2] {
    [Cell::COUNT, mv.from().unwrap_or(last).index()]
}

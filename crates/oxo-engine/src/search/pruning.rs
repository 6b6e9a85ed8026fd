//! Fractional depths, late move reductions, move-count pruning and futility pruning.
//!
//! Nothing here can make a false proof. It can only delay a true one.

use super::evaluator::MERIT;
use super::score::Score;

/// The depth that a move uses up where there are many to choose from.
pub(super) const PLY: i32 = 8;
/// How far below zero depth may go while threats are being answered.
pub(super) const THREAT_EXTENSION: i32 = 8;
/// A move is skipped if its reduction exceeds its depth by more than this.
pub(super) const SKIPPED: i32 = 14;
/// How much less a move is reduced on the best line.
pub(super) const MAIN_LINE: i32 = 6;
/// What a deep node loses if the table has no move for it, since its order will be poor.
pub(super) const NO_HASH_MOVE_REDUCTION: i32 = 6;

/// In 256ths of the depth for each 16th of a doubling.
const COST: i32 = 32;
/// In eighths of a move: at no depth, for each ply, and for each eight squared plies.
const WIDTH: i32 = 24;
const WIDTH_BY_PLY: i32 = 14;
const WIDTH_BY_SQUARE: i32 = 16;
/// In 16ths of a depth unit for each product of doublings, and in eighths for each unit of [`MERIT`].
const REDUCTION_BY_PLACE: i32 = 32;
const REDUCTION_BY_MERIT: i32 = 18;
/// The margins above and below `alpha`: at no depth, and for each ply or squared ply.
const LEAD: Score = 30;
const LEAD_BY_PLY: Score = 40;
const GAP: Score = 80;
const GAP_BY_SQUARE: Score = 60;

/// The depth that a move uses up when it is one of `choices`. Lines of threats and their few answers thus run deep.
#[inline]
pub(super) fn cost(choices: usize) -> i32 {
    (log(choices as i32) * COST / 256).min(PLY)
}

/// How many moves are tried, from the first that does not lose.
#[inline]
pub(super) fn width(depth: i32) -> usize {
    let depth = depth.max(0);
    ((WIDTH + depth * WIDTH_BY_PLY / PLY + depth * depth * WIDTH_BY_SQUARE / (PLY * PLY * 8)) / 8) as usize
}

/// How much shallower the first look at a move is, after `tried` others, when its merit is `behind` the greatest.
#[inline]
pub(super) fn reduction(depth: i32, tried: usize, behind: i32) -> i32 {
    let by_place = log(depth.max(PLY) / PLY + 1) * log(tried as i32 + 1) * REDUCTION_BY_PLACE / 4096;
    by_place + behind * REDUCTION_BY_MERIT / (8 * MERIT)
}

/// Whether a `guess` is so far above or below `alpha` that a search to `depth` would hardly bring it across.
#[inline]
pub(super) fn is_futile(guess: Score, alpha: Score, depth: i32) -> bool {
    guess - alpha > LEAD + LEAD_BY_PLY * depth / PLY
        || alpha - guess >= GAP + GAP_BY_SQUARE * depth * depth / (PLY * PLY)
}

/// Sixteen times the logarithm to base 2, in straight lines between the powers, and 0 for 0.
#[inline]
fn log(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    16 * whole as i32 + ((number.max(1) << 4) >> whole) - 16
}

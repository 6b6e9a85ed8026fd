//! Scores, and the guess that stands in for one where the search stops.

use oxo_rules::Phase;

use super::board::Board;
use crate::Value;

/// For the mover. `WON - n` is a proven win that ends at most `n` plies from the root; small scores are guesses.
pub(super) type Score = i32;

pub(super) const WON: Score = 30_000;
const LARGEST_GUESS: Score = 20_000;
/// The guess that shows as three quarters of the way to a win.
const CLEAR_LEAD: f64 = 400.0;
/// In misère, what each cell that a player cannot safely take costs them.
const POISONED_CELL: Score = 60;

/// The win or loss that `score` stands for, unless it is a guess.
#[inline]
pub(super) fn decided(score: Score) -> Option<Value> {
    (score.abs() > LARGEST_GUESS).then_some(if score > 0 { Value::Win } else { Value::Loss })
}

/// `score` moved by `change` if it is a guess, and unchanged if not.
#[inline]
pub(super) fn nudged(score: Score, change: Score) -> Score {
    if decided(score).is_some() { score } else { (score + change).clamp(-LARGEST_GUESS, LARGEST_GUESS) }
}

/// `score` with its win or loss counted `plies` nearer.
#[inline]
pub(super) fn nearer(score: Score, plies: i32) -> Score {
    if decided(score).is_some() { score + score.signum() * plies } else { score }
}

/// From -1 to 1.
pub(super) fn outlook(score: Score) -> f64 {
    if decided(score).is_some() { f64::from(score.signum()) } else { 0.95 * (f64::from(score) / CLEAR_LEAD).tanh() }
}

#[inline]
pub(super) fn guess(board: &Board) -> Score {
    let (position, mover) = (board.position(), board.position().turn());
    let (own, other) = (board.worth(mover), board.worth(!mover));
    let guess = if position.rules().misere() {
        let poisoned = |player| board.gaps(player, 1).len() as Score;
        POISONED_CELL * (poisoned(!mover) - poisoned(mover)) + (other - own) / 2
    } else if position.phase() == Phase::Placing {
        // The mover's lines grow first.
        own + own / 4 - other
    } else {
        own - other
    };
    nudged(0, guess)
}

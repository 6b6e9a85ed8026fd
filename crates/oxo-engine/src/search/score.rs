//! Scores: proven wins and losses with their distances, and guesses, on one scale.

use crate::Value;

/// For the mover. `WON - n` is a proven win that ends at most `n` plies from the root; small scores are guesses.
pub(super) type Score = i32;

pub(super) const WON: Score = 30_000;
const LARGEST_GUESS: Score = 20_000;
/// The guess at which the expected result is three quarters of a win: that is `tanh(guess / SCORE_SCALE)`.
pub(super) const SCORE_SCALE: f32 = 400.0;

/// The win or loss that `score` stands for, unless it is a guess.
#[inline]
pub(super) fn decided(score: Score) -> Option<Value> {
    (score.abs() > LARGEST_GUESS).then_some(if score > 0 { Value::Win } else { Value::Loss })
}

/// `score` moved by `change` if it is a guess, and unchanged if not.
#[inline]
pub(super) fn adjusted(score: Score, change: Score) -> Score {
    if decided(score).is_some() { score } else { (score + change).clamp(-LARGEST_GUESS, LARGEST_GUESS) }
}

/// `score` with its win or loss counted `plies` nearer.
#[inline]
pub(super) fn nearer(score: Score, plies: i32) -> Score {
    if decided(score).is_some() { score + score.signum() * plies } else { score }
}

/// From -1 to 1.
pub(super) fn outlook(score: Score) -> f64 {
    if decided(score).is_some() {
        f64::from(score.signum())
    } else {
        0.95 * (f64::from(score) / f64::from(SCORE_SCALE)).tanh()
    }
}

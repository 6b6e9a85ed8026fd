//! Trying again from a review.

use oxo_engine::Review;
use oxo_rules::{ByPlayer, Game};

use crate::Seat;

/// How many moves stay on the board when someone who is looking at `game` after `ply` moves tries again.
///
/// A person's marked mistake is taken back, and so is a move that ended the game.
pub fn retry_from(game: &Game, seats: &ByPlayer<Seat>, review: Option<&Review>, ply: usize) -> usize {
    let ply = ply.min(game.moves().len());
    let Some(before) = ply.checked_sub(1) else { return 0 };
    let reviewed = review.and_then(|review| review.moves.get(before));
    let own_mistake = reviewed.is_some_and(|mv| mv.mark.is_some() && seats[mv.player].is_human());
    let ended = ply == game.moves().len() && game.outcome().is_some_and(|outcome| !outcome.is_declared());
    if own_mistake || ended { before } else { ply }
}

//! Trying again from a review.

use oxo_engine::Review;
use oxo_rules::{ByPlayer, Game};

use crate::Seat;

/// How many moves stay on the board when someone who is looking at `game` after `ply` moves tries again.
///
/// A person's marked mistake is taken back if it is the move on show. From the end of a game, play goes back to the
/// last mistake of a person who did not win. In any case it goes back far enough for a person to be the one to move,
/// if one ever was.
pub fn retry_from(game: &Game, seats: &ByPlayer<Seat>, review: Option<&Review>, ply: usize) -> usize {
    let ply = ply.min(game.moves().len());
    let ending = game.outcome().filter(|_| ply == game.moves().len());
    let erred = |index: usize| {
        let reviewed = review?.moves.get(index)?;
        (reviewed.mark.is_some() && seats[reviewed.player].is_human()).then_some(reviewed.player)
    };
    let on_show = ply.checked_sub(1).filter(|&index| erred(index).is_some());
    let decisive =
        || ending.and_then(|end| (0..ply).rfind(|&index| erred(index).is_some_and(|by| Some(by) != end.winner())));
    on_show.or_else(decisive).unwrap_or_else(|| {
        let open = if ending.is_some_and(|end| !end.is_declared()) { ply.saturating_sub(1) } else { ply };
        (0..=open).rfind(|&kept| seats[game.positions()[kept].turn()].is_human()).unwrap_or(open)
    })
}

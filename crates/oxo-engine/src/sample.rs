//! Random positions that real games reach.

use oxo_rules::{Position, Rules};
use rand::Rng;
use rand::seq::IteratorRandom;

/// The position after `plies` random moves that do not end the game, if there were such moves all the way.
pub(crate) fn random_position(rules: Rules, plies: usize, rng: &mut impl Rng) -> Option<Position> {
    (0..plies).try_fold(Position::new(rules), |position, _| {
        position.successors().map(|(_, next)| next).filter(|next| !next.is_over()).choose(rng)
    })
}

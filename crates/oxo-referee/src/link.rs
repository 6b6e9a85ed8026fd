//! What a link means to the player who already has a copy of its game.

use oxo_rules::{Game, Outcome, Player};
use serde::Serialize;

use crate::{Offer, Proposal};

/// How the game in a link stands to a saved copy, from the closest match to the loosest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LinkRelation {
    /// They are the same.
    Same,
    /// The link adds only what the opponent may do.
    Next,
    /// The copy has gone on from the link, or has ended without it.
    Older,
    /// The link adds a move, a resignation or a consent in the name of whoever plays here.
    Unexpected,
    /// They differ in a move that both hold.
    Changed,
}

/// How many moves two games have in common from the start.
pub fn shared_moves(a: &Game, b: &Game) -> usize {
    a.moves().iter().zip(b.moves()).take_while(|(a, b)| a == b).count()
}

impl LinkRelation {
    /// `side` is the one played here, if the copy has one, and `offer` is the one that is open in it.
    pub fn of(link: &Game, copy: &Game, side: Option<Player>, offer: Option<Offer>) -> LinkRelation {
        let shared = shared_moves(link, copy);
        let (added, missing) = (link.moves().len() - shared, copy.moves().len() - shared);
        if link.positions()[0] != copy.positions()[0] || (added > 0 && missing > 0) {
            return LinkRelation::Changed;
        }
        if link == copy {
            return LinkRelation::Same;
        }
        // A resignation or an acceptance may cross the one move that was made here meanwhile.
        let crossed = missing == 1 && link.outcome().is_some() && side == Some(link.position().turn());
        if copy.outcome().is_some() || (missing > 0 && !crossed) {
            return LinkRelation::Older;
        }
        let Some(side) = side else { return LinkRelation::Next };
        let moved_for_us = link.positions()[shared..link.moves().len()].iter().any(|position| position.turn() == side);
        let ended_for_us = match link.outcome() {
            Some(Outcome::Resignation { winner }) => winner != side,
            Some(Outcome::Agreement) => offer != Some(Offer { kind: Proposal::Draw, by: side }),
            _ => false,
        };
        if moved_for_us || ended_for_us { LinkRelation::Unexpected } else { LinkRelation::Next }
    }
}

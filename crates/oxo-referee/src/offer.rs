//! What one player may ask of the other, and what became of it.

use oxo_rules::Player;
use serde::{Deserialize, Serialize};

/// What needs the opponent's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Proposal {
    /// To end the game in a draw.
    Draw,
    /// To take back one's last move, and whatever followed it.
    Undo,
    /// To play again with the sides exchanged.
    Rematch,
}

/// A proposal that one side has made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Offer {
    /// What it asks for.
    pub kind: Proposal,
    /// The side that whoever made it plays now.
    pub by: Player,
}

/// How an offer ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Fate {
    /// The opponent agreed, and it was done.
    Accepted,
    /// The opponent said no.
    Declined,
    /// Whoever made it took it back.
    Withdrawn,
    /// The game went on or ended before it was answered.
    Lapsed,
}

/// The offer that waits for an answer, and the last one that ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Offers {
    pub(crate) open: Option<Offer>,
    pub(crate) last: Option<(Offer, Fate)>,
    pub(crate) settled: u64,
}

impl Offers {
    #[inline]
    pub(crate) fn settle(&mut self, fate: Fate) {
        if let Some(offer) = self.open.take() {
            self.last = Some((offer, fate));
            self.settled += 1;
        }
    }
}

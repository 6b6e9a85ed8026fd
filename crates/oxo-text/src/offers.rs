//! Words for offers, and for what became of them.

use oxo_referee::{Fate, Offer, Proposal};
use oxo_rules::ByPlayer;

use crate::{Text, t};

fn name(kind: Proposal) -> &'static str {
    match kind {
        Proposal::Undo => "undo",
        Proposal::Rematch => "rematch",
        _ => "draw",
    }
}

impl Text {
    /// An offer that waits for its answer, given what to call the players.
    pub fn offer(self, offer: Offer, players: &ByPlayer<String>) -> String {
        t!(self, "offer-open", kind = name(offer.kind), player = &players[offer.by])
    }

    /// How an offer ended.
    pub fn fate(self, (offer, fate): (Offer, Fate), players: &ByPlayer<String>) -> String {
        let (id, player) = match fate {
            Fate::Accepted => ("offer-accepted", !offer.by),
            Fate::Declined => ("offer-declined", !offer.by),
            Fate::Withdrawn => ("offer-withdrawn", offer.by),
            _ => ("offer-lapsed", offer.by),
        };
        t!(self, id, what = self.proposal(offer.kind), player = &players[player])
    }

    /// What an offer of this kind is called within a sentence.
    pub fn proposal(self, kind: Proposal) -> String {
        t!(self, "offer-what", kind = name(kind))
    }
}

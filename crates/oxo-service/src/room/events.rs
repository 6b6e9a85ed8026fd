//! What has happened in a room besides its moves, kept for those who were not looking.

use oxo_referee::{Fate, Offer, Proposal};
use oxo_rules::{ByPlayer, Outcome, Player};
use oxo_text::{Text, t};
use serde::{Deserialize, Serialize};

use super::keys::Role;
use super::names::Name;
use super::snapshot::Snapshot;
use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Offered(Offer),
    Settled(Offer, Fate),
    LapsedAtEnd(Offer),
    LapsedWithSeat(Offer),
    Resigned,
    Reopened,
    NextGame,
    Joined,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Event {
    serial: u64,
    kind: Kind,
    /// Whom it is about, as they were called then.
    subject: Name,
    /// Who brought it about, unless the computer or a link did.
    actor: Option<Role>,
}

#[derive(Serialize)]
pub(super) struct EventView {
    serial: u64,
    kind: &'static str,
    own: bool,
    text: String,
}

/// The latest events, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Events(Vec<Event>);

/// What lies between two moments, each with the side that it is about.
fn between(before: &Snapshot, after: &Snapshot) -> Vec<(Kind, Player)> {
    let (was_over, ending) = (before.game.outcome().is_some(), after.game.outcome());
    let has_guest = |room: &Snapshot| room.keys.sharing.as_ref().is_some_and(|sharing| sharing.guest.is_some());
    let mut found = Vec::new();
    if let Some(sharing) = after.keys.sharing.as_ref().filter(|_| has_guest(after) && !has_guest(before)) {
        found.push((Kind::Joined, !sharing.owner_side));
    }
    if let Some(Outcome::Resignation { winner }) = ending.filter(|_| !was_over) {
        found.push((Kind::Resigned, !winner));
    }
    let settled = after.last_offer.filter(|_| after.offers_settled != before.offers_settled);
    found.extend(settled.map(|(offer, fate)| match fate {
        Fate::Lapsed if has_guest(before) && !has_guest(after) => (Kind::LapsedWithSeat(offer), offer.by),
        Fate::Lapsed if ending.is_some() => (Kind::LapsedAtEnd(offer), offer.by),
        Fate::Accepted | Fate::Declined => (Kind::Settled(offer, fate), !offer.by),
        _ => (Kind::Settled(offer, fate), offer.by),
    }));
    if was_over && ending.is_none() {
        found.push((if after.uid == before.uid { Kind::Reopened } else { Kind::NextGame }, Player::X));
    }
    let offered = after.offer.filter(|_| before.offer.is_none() || settled.is_some());
    found.extend(offered.map(|offer| (Kind::Offered(offer), offer.by)));
    found
}

impl Events {
    /// Adds what `actor` has brought about between two moments.
    pub(super) fn record(&mut self, before: &Snapshot, after: &Snapshot, actor: Option<Role>) {
        for (kind, side) in between(before, after) {
            let serial = self.0.last().map_or(1, |last| last.serial + 1);
            self.0.push(Event { serial, kind, subject: Name::of(after, side), actor });
        }
        self.0.drain(..self.0.len().saturating_sub(limits::ROOM_EVENTS));
    }

    pub(super) fn views(&self, role: Role, text: Text) -> Vec<EventView> {
        let view = |event: &Event| EventView {
            serial: event.serial,
            kind: event.kind.name(),
            own: event.actor == Some(role),
            text: event.words(text),
        };
        self.0.iter().map(view).collect()
    }

    /// What became of the last offer that ended.
    pub(super) fn last_fate(&self, text: Text) -> Option<String> {
        self.0.iter().rfind(|event| event.kind.name() == SETTLED).map(|event| event.words(text))
    }
}

const SETTLED: &str = "settled";

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Kind::Offered(_) => "offered",
            Kind::Settled(..) | Kind::LapsedAtEnd(_) | Kind::LapsedWithSeat(_) => SETTLED,
            Kind::Resigned => "resigned",
            Kind::Reopened => "reopened",
            Kind::NextGame => "next-game",
            Kind::Joined => "joined",
        }
    }
}

impl Event {
    fn words(&self, text: Text) -> String {
        let subject = self.subject.in_sentence(text);
        // Each of these sentences names one player.
        let players = ByPlayer::from_fn(|_| subject.clone());
        let what = |kind: Proposal| text.proposal(kind);
        match self.kind {
            Kind::Offered(offer) => text.offer(offer, &players),
            Kind::Settled(offer, fate) => text.fate((offer, fate), &players),
            Kind::LapsedAtEnd(offer) => t!(text, "offer-lapsed-at-end", what = what(offer.kind)),
            Kind::LapsedWithSeat(offer) => t!(text, "offer-lapsed-with-seat", what = what(offer.kind)),
            Kind::Resigned => t!(text, "event-resigned", player = subject),
            Kind::Reopened => t!(text, "event-reopened"),
            Kind::NextGame => t!(text, "event-next-game"),
            Kind::Joined => t!(text, "event-joined", player = subject),
        }
    }
}

//! A room as one person sees it.

use std::sync::Arc;

use oxo_referee::{Fate, Offer, Proposal, Seat};
use oxo_rules::{ByPlayer, Move, Player};
use oxo_text::{Text, t};
use serde::Serialize;

use super::events::EventView;
use super::keys::Role;
use super::names::Name;
use super::presence::{Closing, Presence};
use super::record::Unsaved;
use super::snapshot::{Snapshot, Verb};
use crate::request::bodies::SeatSpec;
use crate::view::{GameView, seat_name};

#[derive(Serialize)]
pub(crate) struct RoomView {
    room: String,
    version: u64,
    #[serde(flatten)]
    game: GameView,
    players: ByPlayer<SeatView>,
    seats: ByPlayer<SeatSpec>,
    opener: Player,
    draws: u32,
    you: Vec<Player>,
    can: Vec<Verb>,
    thinking: bool,
    shared: bool,
    owner: bool,
    owner_side: Option<Player>,
    by_link: bool,
    watchers: usize,
    offer: Option<OfferView>,
    last_offer: Option<FateView>,
    events: Vec<EventView>,
    deleted: bool,
    warning: Option<String>,
}

#[derive(Serialize)]
struct SeatView {
    name: String,
    level: Option<String>,
    score: u32,
    present: bool,
    left: bool,
    vacant: bool,
}

#[derive(Serialize)]
struct OfferView {
    #[serde(flatten)]
    offer: Offer,
    moves: Vec<Move>,
    text: String,
}

#[derive(Serialize)]
struct FateView {
    #[serde(flatten)]
    offer: Offer,
    fate: Fate,
    serial: u64,
    text: String,
}

/// All that a view is made of, copied out so that it is worded under no lock.
pub(super) struct ViewSource {
    snapshot: Arc<Snapshot>,
    present: ByPlayer<bool>,
    watchers: usize,
    deleted: bool,
}

impl ViewSource {
    pub(super) fn of(presence: &Presence) -> ViewSource {
        ViewSource {
            snapshot: Arc::clone(&presence.snapshot),
            present: ByPlayer::from_fn(|player| presence.count(presence.snapshot.keys.holder(player)) > 0),
            watchers: presence.count(Role::Watcher),
            deleted: presence.closed == Some(Closing::Deleted),
        }
    }

    pub(super) fn view(&self, id: &str, role: Role, text: Text) -> RoomView {
        let room = &*self.snapshot;
        let subjects = ByPlayer::from_fn(|player| Name::of(room, player).in_sentence(text));
        let seat = |player| {
            let seat: &Seat = &room.seats[player];
            SeatView {
                name: if seat.is_human() { subjects[player].clone() } else { seat_name(seat, player, text) },
                level: (!seat.is_human()).then(|| seat.who().to_string()),
                score: room.score.wins[player],
                present: self.present[player],
                // An owner who is still here, in another tab, is shown this so as to deny it.
                left: room.news.owner_left
                    && room.keys.holder(player) == Role::Owner
                    && (role == Role::Owner || !self.present[player]),
                vacant: room.keys.is_vacant(player),
            }
        };
        let fate = |(offer, fate)| {
            let text = room.news.events.last_fate(text).unwrap_or_else(|| text.fate((offer, fate), &subjects));
            FateView { offer, fate, serial: room.offers_settled, text }
        };
        let proposal = |offer: Offer| match text.offer(offer, &subjects) {
            words if offer.kind == Proposal::Undo && room.game.outcome().is_some() => {
                format!("{words} {}", t!(text, "offer-cancels-result"))
            }
            words => words,
        };
        RoomView {
            room: id.to_owned(),
            version: room.version,
            game: GameView::new(&room.game, text),
            players: ByPlayer::from_fn(seat),
            seats: ByPlayer::from_fn(|player| SeatSpec::of(&room.seats[player])),
            opener: room.opener,
            draws: room.score.draws,
            you: room.sides(role),
            can: if self.deleted { Vec::new() } else { room.permitted(role) },
            thinking: room.thinking && !self.deleted,
            shared: room.keys.sharing.is_some(),
            owner: role == Role::Owner,
            owner_side: room.keys.sharing.as_ref().map(|sharing| sharing.owner_side),
            by_link: room.link_side.is_some(),
            watchers: self.watchers,
            offer: room.offer.map(|offer| OfferView { offer, moves: room.undoing.clone(), text: proposal(offer) }),
            last_offer: room.last_offer.map(fate),
            events: room.news.events.views(role, text),
            deleted: self.deleted,
            warning: room.unsaved.as_ref().map(|cause| warning(cause, role, text)),
        }
    }
}

/// The cause names a path on the host's computer, which is no business of a guest's.
fn warning(cause: &Unsaved, role: Role, text: Text) -> String {
    let unsaved = t!(text, "web-unsaved");
    match (role, cause) {
        (Role::Owner, Unsaved::NoHome) => format!("{unsaved} {}", t!(text, "no-home")),
        (Role::Owner, Unsaved::Store(error)) => format!("{unsaved} {}", text.describe(error)),
        _ => unsaved,
    }
}

//! A room as one person sees it.

use std::sync::Arc;

use oxo_referee::{Fate, Offer, Seat};
use oxo_rules::{ByPlayer, Move, Player};
use oxo_text::{Text, t};
use serde::Serialize;

use super::keys::Role;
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
    watchers: usize,
    offer: Option<OfferView>,
    last_offer: Option<FateView>,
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
    owner_elsewhere: bool,
    deleted: bool,
}

impl ViewSource {
    pub(super) fn of(presence: &Presence) -> ViewSource {
        ViewSource {
            snapshot: Arc::clone(&presence.snapshot),
            present: ByPlayer::from_fn(|player| presence.count(presence.snapshot.keys.holder(player)) > 0),
            watchers: presence.count(Role::Watcher),
            owner_elsewhere: presence.owner_elsewhere,
            deleted: presence.closed == Some(Closing::Deleted),
        }
    }

    pub(super) fn view(&self, id: &str, role: Role, text: Text) -> RoomView {
        let room = &*self.snapshot;
        let names = ByPlayer::from_fn(|player| name(room, player, text));
        // In a sentence, "Computer, easy" would read as two things.
        let computer = || t!(text, "seat-the-computer");
        let subjects =
            ByPlayer::from_fn(|player| if room.seats[player].is_human() { names[player].clone() } else { computer() });
        let seat = |player| {
            let seat: &Seat = &room.seats[player];
            SeatView {
                name: names[player].clone(),
                level: (!seat.is_human()).then(|| seat.who().to_string()),
                score: room.score.wins[player],
                present: self.present[player],
                left: self.owner_elsewhere && !self.present[player] && room.keys.holder(player) == Role::Owner,
                vacant: room.keys.is_vacant(player),
            }
        };
        let fate = |(offer, fate)| {
            let text = text.fate((offer, fate), &subjects);
            FateView { offer, fate, serial: room.offers_settled, text }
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
            watchers: self.watchers,
            offer: room.offer.map(|offer| OfferView {
                offer,
                moves: room.undoing.clone(),
                text: text.offer(offer, &subjects),
            }),
            last_offer: room.last_offer.map(fate),
            deleted: self.deleted,
            warning: room.unsaved.as_ref().map(|cause| warning(cause, role, text)),
        }
    }
}

/// Two people without names are told apart by number, since a rematch exchanges their letters.
fn name(room: &Snapshot, player: Player, text: Text) -> String {
    let seat = &room.seats[player];
    if seat.name().is_empty() && seat.is_human() && room.seats[!player].is_human() {
        t!(text, "seat-numbered", number = if player == room.opener { 1 } else { 2 })
    } else {
        seat_name(seat, player, text)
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

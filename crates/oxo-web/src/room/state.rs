//! A room at one moment: who may do what, and how it looks to each of them.

use std::sync::Arc;

use oxo_records::StoreError;
use oxo_referee::{Score, Seat};
use oxo_rules::{ByPlayer, Game, Player};
use oxo_text::{Text, t};
use serde::{Deserialize, Serialize};

use crate::access::Token;
use crate::view::{GameView, seat_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Opened the room.
    Owner,
    /// Took the other seat.
    Guest,
    /// Holds only the invitation.
    Watcher,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Keys {
    pub(super) owner: Token,
    pub(super) sharing: Option<Sharing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Sharing {
    pub(super) invitation: Token,
    pub(super) guest: Option<Token>,
    pub(super) owner_side: Player,
}

impl Keys {
    pub(super) fn role(&self, token: &str) -> Option<Role> {
        if self.owner.is(token) {
            return Some(Role::Owner);
        }
        let sharing = self.sharing.as_ref()?;
        if sharing.guest.as_ref().is_some_and(|guest| guest.is(token)) {
            return Some(Role::Guest);
        }
        sharing.invitation.is(token).then_some(Role::Watcher)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verb {
    Move,
    Undo,
    Redo,
    Resign,
    Rematch,
    Accept,
    Decline,
    Invite,
    Rename,
    Hint,
}

/// An undo or a rematch that waits for the opponent's consent.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Offer {
    pub(super) kind: Verb,
    pub(super) by: Player,
}

/// Why a room is played without saving.
#[derive(Clone, Debug)]
pub(super) enum Unsaved {
    NoHome,
    Store(StoreError),
}

#[derive(Debug)]
pub(crate) struct Snapshot {
    pub(super) id: String,
    pub(super) version: u64,
    pub(super) keys: Keys,
    pub(crate) game: Game,
    pub(super) seats: ByPlayer<Seat>,
    pub(super) score: Score,
    pub(super) offer: Option<Offer>,
    pub(super) can_undo: bool,
    pub(super) can_take_back: ByPlayer<bool>,
    pub(super) thinking: bool,
    pub(super) unsaved: Option<Unsaved>,
}

impl Snapshot {
    pub(crate) fn invitation(&self) -> Option<&Token> {
        self.keys.sharing.as_ref().map(|sharing| &sharing.invitation)
    }

    pub(super) fn holder(&self, player: Player) -> Role {
        match &self.keys.sharing {
            Some(sharing) if sharing.owner_side != player => Role::Guest,
            _ => Role::Owner,
        }
    }

    /// The sides that `role` plays, the one to move first.
    pub(super) fn sides(&self, role: Role) -> Vec<Player> {
        let turn = self.game.position().turn();
        let plays = |&player: &Player| self.seats[player].is_human() && self.holder(player) == role;
        [turn, !turn].into_iter().filter(plays).collect()
    }

    fn is_vacant(&self, player: Player) -> bool {
        self.keys.sharing.as_ref().is_some_and(|sharing| sharing.guest.is_none() && sharing.owner_side != player)
    }

    /// What `role` may do now. The server enforces this list, and the page shows its buttons by it.
    pub(super) fn permitted(&self, role: Role) -> Vec<Verb> {
        let sides = self.sides(role);
        let Some(&side) = sides.first() else { return Vec::new() };
        let over = self.game.outcome().is_some();
        let my_turn = !over && side == self.game.position().turn();
        let alone = self.keys.sharing.is_none();
        let may_offer = self.offer.is_none() && !self.is_vacant(!side);
        let asked = self.offer.is_some_and(|offer| offer.by != side);
        let verbs = [
            (Verb::Move, my_turn),
            (Verb::Undo, if alone { self.can_undo } else { may_offer && self.can_take_back[side] }),
            (Verb::Redo, alone && self.game.can_redo()),
            (Verb::Resign, !over),
            (Verb::Rematch, over && may_offer),
            (Verb::Accept, asked),
            (Verb::Decline, asked),
            (Verb::Invite, alone && !over && sides.len() == 2),
            (Verb::Rename, !alone),
            (Verb::Hint, alone && my_turn),
        ];
        verbs.into_iter().filter_map(|(verb, permitted)| permitted.then_some(verb)).collect()
    }

    pub(crate) fn permits_hint(&self, role: Role) -> bool {
        self.permitted(role).contains(&Verb::Hint)
    }
}

/// What a room's event streams follow.
#[derive(Clone, Debug)]
pub(crate) struct Live {
    pub(crate) snapshot: Arc<Snapshot>,
    /// Open streams, indexed by role.
    pub(super) streams: [u32; 3],
    /// The room has left memory. Its streams end, and their pages reconnect to it as it was saved.
    pub(crate) closed: bool,
}

#[derive(Serialize)]
pub(crate) struct RoomView {
    room: String,
    version: u64,
    #[serde(flatten)]
    game: GameView,
    players: ByPlayer<SeatView>,
    draws: u32,
    you: Vec<Player>,
    can: Vec<Verb>,
    thinking: bool,
    shared: bool,
    owner: bool,
    watchers: u32,
    offer: Option<Offer>,
    warning: Option<String>,
}

#[derive(Serialize)]
struct SeatView {
    name: String,
    level: Option<String>,
    score: u32,
    present: bool,
    vacant: bool,
}

impl Live {
    pub(crate) fn view(&self, role: Role, text: Text) -> RoomView {
        let room = &*self.snapshot;
        let seat = |player| {
            let seat: &Seat = &room.seats[player];
            SeatView {
                name: seat_name(seat, player, text),
                level: (!seat.is_human()).then(|| seat.who().to_string()),
                score: room.score.wins[player],
                present: self.streams[room.holder(player) as usize] > 0,
                vacant: room.is_vacant(player),
            }
        };
        // The cause names a path on the host's computer, which is no business of a guest's.
        let warning = room.unsaved.as_ref().map(|cause| match (role, cause) {
            (Role::Owner, Unsaved::NoHome) => {
                format!("{} {}", t!(text, "web-unsaved"), t!(text, "no-home"))
            }
            (Role::Owner, Unsaved::Store(error)) => {
                format!("{} {}", t!(text, "web-unsaved"), text.describe(error))
            }
            _ => t!(text, "web-unsaved"),
        });
        RoomView {
            room: room.id.clone(),
            version: room.version,
            game: GameView::new(&room.game, text),
            players: ByPlayer::from_fn(seat),
            draws: room.score.draws,
            you: room.sides(role),
            can: room.permitted(role),
            thinking: room.thinking,
            shared: room.keys.sharing.is_some(),
            owner: role == Role::Owner,
            watchers: self.streams[Role::Watcher as usize],
            offer: room.offer,
            warning,
        }
    }
}

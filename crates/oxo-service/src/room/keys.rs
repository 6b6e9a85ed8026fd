//! The tokens that admit people to a room, and what each makes its holder.

use oxo_engine::Host;
use oxo_rules::Player;
use serde::{Deserialize, Serialize};

use crate::{Token, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    /// Opened the room.
    Owner,
    /// Took the other seat.
    Guest,
    /// Holds only the invitation, or a seat's token that has been freed.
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
    /// The last guest whose seat was freed.
    pub(super) former_guest: Option<Token>,
    /// Those before that one, whose pages may still be open.
    #[serde(default)]
    earlier_guests: Vec<Token>,
    pub(super) owner_side: Player,
}

impl Sharing {
    pub(super) fn new(owner_side: Player, host: &dyn Host) -> Sharing {
        Sharing {
            invitation: Token::new(host),
            guest: None,
            former_guest: None,
            earlier_guests: Vec::new(),
            owner_side,
        }
    }

    pub(super) fn free_seat(&mut self) {
        let former = std::mem::replace(&mut self.former_guest, self.guest.take());
        self.earlier_guests.extend(former.filter(|former| !self.earlier_guests.contains(former)));
        self.earlier_guests.drain(..self.earlier_guests.len().saturating_sub(limits::EARLIER_GUESTS));
    }
}

impl Keys {
    pub(super) fn role(&self, token: &str) -> Option<Role> {
        if self.owner.is(token) {
            return Some(Role::Owner);
        }
        let sharing = self.sharing.as_ref()?;
        let is = |held: &Option<Token>| held.as_ref().is_some_and(|held| held.is(token));
        if is(&sharing.guest) {
            return Some(Role::Guest);
        }
        let was_guest = is(&sharing.former_guest) || sharing.earlier_guests.iter().any(|guest| guest.is(token));
        (sharing.invitation.is(token) || was_guest).then_some(Role::Watcher)
    }

    pub(super) fn invitation(&self) -> Option<&Token> {
        self.sharing.as_ref().map(|sharing| &sharing.invitation)
    }

    pub(super) fn holder(&self, player: Player) -> Role {
        match &self.sharing {
            Some(sharing) if sharing.owner_side != player => Role::Guest,
            _ => Role::Owner,
        }
    }

    pub(super) fn is_vacant(&self, player: Player) -> bool {
        self.sharing.as_ref().is_some_and(|sharing| sharing.guest.is_none() && sharing.owner_side != player)
    }
}

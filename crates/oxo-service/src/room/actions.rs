//! What people do in a room. Whether it needs consent is the referee's to say.

use oxo_referee::{Proposal, Seat, read_move};
use oxo_rules::Player;

use super::keys::{Role, Sharing};
use super::snapshot::{Snapshot, Verb};
use super::state::RoomState;
use crate::request::actions::{Act, Action, Join};
use crate::{ServiceError, Token};

fn verb_of(action: &Action) -> Verb {
    match action {
        Action::Move(_) => Verb::Move,
        Action::Undo => Verb::Undo,
        Action::Redo => Verb::Redo,
        Action::Resign => Verb::Resign,
        Action::Draw => Verb::Draw,
        Action::Rematch => Verb::Rematch,
        Action::Accept => Verb::Accept,
        Action::Decline => Verb::Decline,
        Action::Withdraw => Verb::Withdraw,
        Action::Invite { .. } => Verb::Invite,
        Action::Free => Verb::Free,
        Action::Rename { .. } => Verb::Rename,
    }
}

impl RoomState {
    /// Does what the holder of `token` asks, if `before`, the room as it stands, permits it.
    pub(super) fn act(&mut self, before: &Snapshot, token: &str, act: Act) -> Result<(), ServiceError> {
        let role = self.keys.role(token).ok_or(ServiceError::NoRoom)?;
        let side = *before.sides(role).first().ok_or(ServiceError::NotYours)?;
        if act.version != self.version && !self.crosses_offer(&act, side) {
            return Err(ServiceError::Stale);
        }
        match verb_of(&act.action) {
            verb if before.permitted(role).contains(&verb) => self.apply(act.action, side),
            Verb::Move if before.game.outcome().is_none() => Err(ServiceError::NotYours),
            _ => Err(ServiceError::NotNow),
        }
    }

    /// Whether all that the sender missed is beside the point: any offers before a move or a resignation, or the
    /// opponent's offer of the very same thing.
    fn crosses_offer(&self, act: &Act, side: Player) -> bool {
        if matches!(act.action, Action::Move(_) | Action::Resign) {
            return (self.game_version..self.version).contains(&act.version);
        }
        let offered = self.referee.offer().filter(|offer| offer.by != side).map(|offer| offer.kind);
        let same = matches!(
            (&act.action, offered),
            (Action::Draw, Some(Proposal::Draw)) | (Action::Rematch, Some(Proposal::Rematch))
        );
        same && act.version.checked_add(1) == Some(self.version)
    }

    fn apply(&mut self, action: Action, side: Player) -> Result<(), ServiceError> {
        let (full, opener) = (self.is_full(), self.referee.opener());
        let referee = &mut self.referee;
        let by_link = referee.link_side().is_some();
        match action {
            Action::Move(_) if full => return Err(ServiceError::TooManyMoves),
            Action::Move(answer) => referee.play(read_move(referee.game(), &answer.text)?)?,
            Action::Undo if by_link => referee.take_back(side),
            Action::Rematch if by_link => {
                referee.rematch();
                referee.play_by_link(!side);
            }
            Action::Undo => referee.propose(Proposal::Undo, side)?,
            Action::Draw => referee.propose(Proposal::Draw, side)?,
            Action::Rematch => referee.propose(Proposal::Rematch, side)?,
            Action::Redo => _ = referee.redo(),
            Action::Resign => referee.resign(side)?,
            Action::Accept => referee.answer(side, true)?,
            Action::Decline => referee.answer(side, false)?,
            Action::Withdraw => referee.withdraw(side)?,
            Action::Invite { side: kept } => {
                self.keys.sharing = Some(Sharing::new(kept.unwrap_or(side), self.host));
                referee.set_remote(true);
            }
            Action::Free => {
                self.keys.sharing.iter_mut().for_each(Sharing::free_seat);
                referee.let_offer_lapse();
                // A finished game still shows who played it.
                if referee.game().outcome().is_none() {
                    referee.reseat(!side, Seat::human(""));
                }
            }
            Action::Rename { name } => {
                // The version stays, or a new name would make the opponent's next move stale.
                referee.reseat(side, Seat::human(&name));
                return Ok(());
            }
        }
        if referee.opener() != opener {
            self.keys.sharing.iter_mut().for_each(|sharing| sharing.owner_side = !sharing.owner_side);
        }
        self.version += 1;
        Ok(())
    }

    /// Gives the free seat, if there is one, to a watcher. Returns the token that its holder is to use from now on.
    /// Anyone but the guest who last had it starts a new series.
    pub(super) fn join(&mut self, token: &str, Join { name, key }: Join) -> Result<String, ServiceError> {
        let bad_key = || ServiceError::malformed("`key` must be 32 random hexadecimal digits");
        let key = key.map(|key| Token::read(&key).ok_or_else(bad_key)).transpose()?;
        let is_watcher = self.keys.role(token) == Some(Role::Watcher);
        let Some(sharing) = self.keys.sharing.as_mut().filter(|_| is_watcher) else { return Ok(token.to_owned()) };
        if key.as_ref() == Some(&sharing.invitation) {
            return Err(bad_key());
        }
        if let Some(guest) = &sharing.guest {
            let again = key.is_some_and(|key| guest.is(key.as_str()));
            return Ok(if again { guest.as_str() } else { token }.to_owned());
        }
        let returns = sharing.former_guest.as_ref().is_some_and(|former| former.is(token));
        if !returns {
            self.version += u64::from(self.referee.game().outcome().is_some());
            self.referee.start_series();
        }
        // The owner may have named the first guest. No later one takes over a name.
        let seat = Seat::human(&name);
        if !seat.name().is_empty() || (sharing.former_guest.is_some() && !returns) {
            self.referee.reseat(!sharing.owner_side, seat);
        }
        Ok(sharing.guest.insert(key.unwrap_or_else(|| Token::new(self.host))).as_str().to_owned())
    }
}

//! What a room holds, and keeping that and the store the same.

use std::sync::Arc;
use std::time::Duration;

use oxo_engine::Host;
use oxo_records::Store;
use oxo_referee::{Proposal, Referee, Saving};
use oxo_rules::ByPlayer;

use super::keeping::{DAY, Record, Unsaved};
use super::keys::Keys;
use super::snapshot::Snapshot;
use crate::{ServiceError, limits};

pub(super) struct RoomState {
    pub(super) host: &'static dyn Host,
    pub(super) version: u64,
    pub(super) keys: Keys,
    pub(super) referee: Referee,
    store: Result<Store, Unsaved>,
    /// What the store holds.
    pub(super) recorded: Record,
    /// When this service last wrote that, by the calendar.
    recorded_at: Option<Duration>,
}

/// How a room's state compares with the store's.
#[derive(PartialEq)]
pub(super) enum Stored {
    Same,
    Changed,
    Gone,
}

impl RoomState {
    pub(super) fn new(
        host: &'static dyn Host,
        recorded: Record,
        mut referee: Referee,
        store: Result<Store, Unsaved>,
    ) -> RoomState {
        // Counting from the time, no version from before a restart is ever current again.
        let version = host.unix_time().as_micros() as u64;
        referee.set_apart(recorded.keys.sharing.is_some());
        RoomState { host, version, keys: recorded.keys.clone(), referee, store, recorded, recorded_at: None }
    }

    pub(super) fn is_full(&self) -> bool {
        self.referee.game().moves().len() >= limits::PLIES
    }

    pub(super) fn snapshot(&self) -> Arc<Snapshot> {
        let referee = &self.referee;
        let proposals = [Proposal::Draw, Proposal::Undo, Proposal::Rematch];
        let undoing = referee.offer().filter(|offer| offer.kind == Proposal::Undo);
        Arc::new(Snapshot {
            version: self.version,
            keys: self.keys.clone(),
            game: referee.game().clone(),
            seats: referee.seats().clone(),
            opener: referee.opener(),
            score: referee.score(),
            offer: referee.offer(),
            undoing: undoing.map_or(Vec::new(), |offer| referee.taken_back_for(offer.by).to_vec()),
            last_offer: referee.last_offer(),
            offers_settled: referee.offers_settled(),
            may_propose: ByPlayer::from_fn(|side| {
                proposals.into_iter().filter(|&kind| referee.may_propose(kind, side)).collect()
            }),
            thinking: referee.awaits_computer() && !(self.is_full() && referee.offer().is_none()),
            unsaved: self.store.as_ref().err().cloned(),
        })
    }

    /// Writes the record, if it has changed or is a day old. The referee has saved the game itself.
    pub(super) fn save(&mut self, id: &str) -> Result<(), ServiceError> {
        let Ok(store) = &self.store else { return Ok(()) };
        if matches!(self.referee.saving(), Saving::Failed(_)) {
            return Err(ServiceError::NotSaved);
        }
        let (record, now) = (Record::new(&self.keys, &self.referee), self.host.unix_time());
        let changed = record != self.recorded;
        if changed || self.recorded_at.is_none_or(|then| now.saturating_sub(then) > DAY) {
            match record.save(store, id, self.host) {
                Ok(()) => (self.recorded, self.recorded_at) = (record, Some(now)),
                // A game that has just been saved for the first time cannot be unsaved, and the record can wait.
                Err(_) if !changed || record.game.is_some() && record.game != self.recorded.game => {}
                Err(_) => return Err(ServiceError::NotSaved),
            }
        }
        Ok(())
    }

    /// Takes the store's state if another writer has changed it, or in any case if `forced`.
    pub(super) fn restore(&mut self, id: &str, forced: bool) -> Result<Stored, ServiceError> {
        let Ok(store) = &self.store else { return Ok(Stored::Same) };
        let Some(record) = Record::load(store, id)? else { return Ok(Stored::Gone) };
        if !forced && record == self.recorded && !self.referee.is_outdated() {
            return Ok(Stored::Same);
        }
        self.referee = record.referee(store, self.host)?;
        self.referee.set_apart(record.keys.sharing.is_some());
        (self.keys, self.recorded) = (record.keys.clone(), record);
        Ok(Stored::Changed)
    }
}

//! What a room holds, and keeping that and the store the same.

use std::time::Duration;

use oxo_engine::Host;
use oxo_records::Store;
use oxo_referee::{Proposal, Referee};
use oxo_rules::ByPlayer;

use super::keys::Keys;
use super::record::{DAY, News, Record, Unsaved};
use super::snapshot::Snapshot;
use crate::{ServiceError, limits};

pub(super) struct RoomState {
    pub(super) host: &'static dyn Host,
    pub(super) version: u64,
    /// The version since which the game has stood as it does.
    pub(super) game_version: u64,
    pub(super) keys: Keys,
    pub(super) news: News,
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
        referee.set_remote(recorded.keys.sharing.is_some() || referee.link_side().is_some());
        referee.defer_saving();
        let (keys, news) = (recorded.keys.clone(), recorded.news.clone());
        RoomState { host, version, game_version: version, keys, news, referee, store, recorded, recorded_at: None }
    }

    pub(super) fn is_full(&self) -> bool {
        self.referee.game().moves().len() >= limits::PLIES
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        let referee = &self.referee;
        let proposals = [Proposal::Draw, Proposal::Undo, Proposal::Rematch];
        let undoing = referee.offer().filter(|offer| offer.kind == Proposal::Undo);
        Snapshot {
            version: self.version,
            keys: self.keys.clone(),
            news: self.news.clone(),
            uid: referee.uid(),
            link_side: referee.link_side(),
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
        }
    }

    /// Writes the room and its game, if either has changed or the record is a day old.
    pub(super) fn save(&mut self, id: &str) -> Result<(), ServiceError> {
        if self.store.is_err() {
            return Ok(());
        }
        let (keys, news, host, now) = (&self.keys, &self.news, self.host, self.host.unix_time());
        let changed = self.referee.needs_saving() || Record::new(keys, news, &self.referee) != self.recorded;
        if !changed && self.recorded_at.is_some_and(|then| now.saturating_sub(then) <= DAY) {
            return Ok(());
        }
        if self
            .referee
            .save_in_room(|referee, game| Record::of_game(keys, news, referee, game).stored(id, host))
            .is_err()
        {
            return if changed { Err(ServiceError::NotSaved) } else { Ok(()) };
        }
        (self.recorded, self.recorded_at) = (Record::new(keys, news, &self.referee), Some(now));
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
        self.referee.set_remote(record.keys.sharing.is_some() || self.referee.link_side().is_some());
        self.referee.defer_saving();
        (self.keys, self.news, self.recorded) = (record.keys.clone(), record.news.clone(), record);
        Ok(Stored::Changed)
    }
}

//! What is stored about a room beside its game, so that seats, invitations and offers outlive the service.

use std::time::Duration;

use jiff::Timestamp;
use oxo_engine::Host;
use oxo_records::{GameId, Store, StoreError, StoredRoom};
use oxo_referee::{Offer, Referee, Saving, Score, SeriesState, Transcript};
use oxo_rules::{ByPlayer, Player};
use serde::{Deserialize, Serialize};

use super::events::Events;
use super::keys::Keys;
use crate::ServiceError;
use crate::request::bodies::{SeatSpec, replay, seats};

/// A room in use is written again this often, so that it does not expire.
pub(super) const DAY: Duration = Duration::from_secs(86_400);

/// Why a room is played without saving.
#[derive(Clone, Debug)]
pub(super) enum Unsaved {
    NoHome,
    Store(StoreError),
}

pub(super) fn timestamp(since_1970: Duration) -> Timestamp {
    Timestamp::UNIX_EPOCH.checked_add(since_1970).unwrap_or(Timestamp::MAX)
}

/// The id of the shared room in which a saved game is the current one.
pub(crate) fn shared_room_of(store: &Store, game: GameId) -> Option<String> {
    let stored = store.room_of_game(game).ok()??;
    Record::read(&stored)?.keys.sharing.map(|_| stored.id)
}

/// The offer that is open in the room of a saved game.
pub(crate) fn offer_in_room_of(store: &Store, game: GameId) -> Option<Offer> {
    Record::read(&store.room_of_game(game).ok()??)?.series?.offer()
}

/// What a room has to tell those who come to it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct News {
    pub(super) events: Events,
    /// The owner has gone on to another room since last coming to this one.
    pub(super) owner_left: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Record {
    pub(super) keys: Keys,
    #[serde(default)]
    pub(super) news: News,
    /// The saved game. Until there is one, `line` is the game.
    #[serde(skip)]
    pub(super) game: Option<GameId>,
    line: Option<Transcript>,
    seats: ByPlayer<SeatSpec>,
    #[serde(rename = "standing")]
    series: Option<SeriesState>,
    /// `games.db` 1 has this score in place of `series`.
    #[serde(default, skip_serializing)]
    earlier_wins: ByPlayer<u32>,
    #[serde(default, skip_serializing)]
    earlier_draws: u32,
}

impl Record {
    pub(super) fn new(keys: &Keys, news: &News, referee: &Referee) -> Record {
        Record::of_game(keys, news, referee, if let Saving::Saved(id) = referee.saving() { Some(*id) } else { None })
    }

    pub(super) fn of_game(keys: &Keys, news: &News, referee: &Referee, game: Option<GameId>) -> Record {
        Record {
            keys: keys.clone(),
            news: news.clone(),
            game,
            line: game.is_none().then(|| Transcript::of(referee.game())),
            seats: ByPlayer::from_fn(|player| SeatSpec::of(&referee.seats()[player])),
            series: Some(referee.series()),
            earlier_wins: ByPlayer::default(),
            earlier_draws: 0,
        }
    }

    pub(super) fn load(store: &Store, id: &str) -> Result<Option<Record>, StoreError> {
        Ok(store.room(id)?.as_ref().and_then(Record::read))
    }

    fn read(stored: &StoredRoom) -> Option<Record> {
        serde_json::from_str(&stored.state).ok().map(|record| Record { game: stored.game, ..record })
    }

    pub(super) fn stored(&self, id: &str, host: &dyn Host) -> StoredRoom {
        StoredRoom::new(id, self.game, timestamp(host.unix_time()), serde_json::json!(self).to_string())
    }

    /// The room's game, with its clock stopped until a player comes.
    pub(super) fn referee(&self, store: &Store, host: &'static dyn Host) -> Result<Referee, ServiceError> {
        let referee = match (self.game, &self.line) {
            (Some(id), _) => Referee::resume_on(host, store.clone(), id)?,
            (None, Some(line)) => Referee::on(host, replay(line)?, seats(&self.seats)?).saving_to(Some(store.clone())),
            (None, None) => return Err(ServiceError::NoRoom),
        };
        let mut referee = match self.series {
            Some(series) => referee.with_series(series),
            None => referee.with_earlier_score(Score { wins: self.earlier_wins, draws: self.earlier_draws }),
        };
        if referee.game().outcome().is_some() {
            // A finished game names who played it, and the room who sits there now.
            let seats = seats(&self.seats)?;
            Player::BOTH.into_iter().for_each(|player| referee.reseat(player, seats[player].clone()));
        }
        referee.set_attended(false);
        Ok(referee)
    }
}

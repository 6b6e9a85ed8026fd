//! What is stored about a room beside its game, so that seats and invitations outlive the server.

use oxo_records::{GameId, Store, StoreError};
use oxo_referee::{Referee, Saving, Score};
use oxo_rules::ByPlayer;
use serde::{Deserialize, Serialize};

use super::state::Keys;
use crate::error::ApiError;
use crate::message::{Line, Sitter};

/// The setting that names the room that the host opened last.
pub(super) const LATEST: &str = "web.latest";

/// The setting that names the room in which a saved game was played.
pub(super) fn room_of_game(game: GameId) -> String {
    format!("web.game.{game}")
}

fn room_setting(id: &str) -> String {
    format!("web.room.{id}")
}

pub(super) fn saved_id(referee: &Referee) -> Option<GameId> {
    if let Saving::Saved(id) = referee.saving() { Some(*id) } else { None }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Record {
    pub(super) keys: Keys,
    /// The saved game, from its first change on. Until then `line` is the game.
    game: Option<String>,
    line: Line,
    seats: ByPlayer<Sitter>,
    earlier_wins: ByPlayer<u32>,
    earlier_draws: u32,
}

impl Record {
    pub(super) fn new(keys: &Keys, referee: &Referee) -> Record {
        let (saved, game, earlier) = (saved_id(referee), referee.game(), referee.earlier_score());
        Record {
            keys: keys.clone(),
            game: saved.map(|id| id.to_string()),
            line: if saved.is_some() { Line::empty(game.rules()) } else { Line::of(game) },
            seats: ByPlayer::from_fn(|player| Sitter::of(&referee.seats()[player])),
            earlier_wins: earlier.wins,
            earlier_draws: earlier.draws,
        }
    }

    pub(super) fn load(store: &Store, id: &str) -> Result<Option<Record>, StoreError> {
        Ok(store.setting(&room_setting(id))?.and_then(|json| serde_json::from_str(&json).ok()))
    }

    pub(super) fn save(&self, store: &Store, id: &str) -> Result<(), StoreError> {
        if let Some(game) = self.game() {
            store.set_setting(&room_of_game(game), id)?;
        }
        store.set_setting(&room_setting(id), &serde_json::json!(self).to_string())
    }

    fn game(&self) -> Option<GameId> {
        self.game.as_ref()?.parse().ok()
    }

    /// The room's game. If that has been deleted, the same players get an empty board.
    pub(super) fn referee(&self, store: &Store) -> Result<Referee, ApiError> {
        let referee = match self.game().map(|id| Referee::resume(store.clone(), id)) {
            None | Some(Err(StoreError::NoSuchGame { .. })) => {
                let seats = ByPlayer { x: self.seats.x.seat()?, o: self.seats.o.seat()? };
                Referee::continuing(self.line.game()?, seats).saving_to(Some(store.clone()))
            }
            Some(resumed) => resumed?,
        };
        Ok(referee.with_earlier_score(Score { wins: self.earlier_wins, draws: self.earlier_draws }))
    }
}

//! Lists of saved games, in which a damaged game is reported and the others are still given.

use std::ops::ControlFlow;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use oxo_rules::{ByPlayer, Game, Move, Outcome, Player, Position, Rules};
use serde::{Serialize, Serializer};

use super::error::{StorageError, unless_bad};
use super::tables::Order;
use super::{GameId, Store, StoreError};
use crate::{GameRecord, GameUid, Participant};

/// A saved game as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GameSummary {
    /// What [`Store::load`] takes.
    pub id: GameId,
    /// The rules.
    pub rules: Rules,
    /// Where it began, unless on the empty board.
    pub start: Option<Position>,
    /// The moves played.
    pub moves: Vec<Move>,
    /// `X`, `O` or `draw`; `None` while unfinished.
    pub result: Option<&'static str>,
    /// [`Outcome::reason`]; `None` while unfinished.
    pub reason: Option<&'static str>,
    /// How it ended, for drivers that put it into words.
    #[serde(skip)]
    pub outcome: Option<Outcome>,
    /// Who played.
    pub players: ByPlayer<Participant>,
    /// When it began.
    #[serde(serialize_with = "as_text")]
    pub started: Timestamp,
    /// The day on which it began, if that is all that is known. Show it in place of `started`, in every time zone.
    #[serde(serialize_with = "as_optional_text", skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
    /// How long it has been played.
    pub seconds: u64,
    /// [`GameRecord::link_side`].
    #[serde(skip)]
    pub link_side: Option<Player>,
}

fn as_text<S: Serializer>(time: &Timestamp, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(time)
}

fn as_optional_text<S: Serializer>(date: &Option<Date>, serializer: S) -> Result<S::Ok, S::Error> {
    date.map(|date| date.to_string()).serialize(serializer)
}

impl GameSummary {
    pub(super) fn new(id: GameId, record: &GameRecord) -> GameSummary {
        let outcome = record.game.outcome();
        GameSummary {
            id,
            rules: record.game.rules(),
            start: record.custom_start(),
            moves: record.game.moves().to_vec(),
            result: outcome.map(Outcome::result),
            reason: outcome.map(Outcome::reason),
            outcome,
            players: record.players.clone(),
            started: record.started,
            date: record.bare_date(),
            seconds: record.seconds,
            link_side: record.link_side,
        }
    }

    /// When it began for someone in `zone`: `2026-03-05 18:30`, or `2026-03-05` if only the day is known.
    #[doc(hidden)]
    pub fn started_in(&self, zone: &TimeZone) -> String {
        match self.date {
            Some(date) => date.to_string(),
            None => zone.to_datetime(self.started).strftime("%Y-%m-%d %H:%M").to_string(),
        }
    }
}

/// A saved game that no longer replays. It can still be deleted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct UnreadableGame {
    /// Its number.
    pub id: GameId,
    /// What is wrong with it, in English.
    pub detail: String,
}

/// Some saved games, newest first.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Page {
    /// Each game's summary, and the game that was replayed to make it.
    pub games: Vec<(GameSummary, Game)>,
    /// The games among them that could not be read.
    pub unreadable: Vec<UnreadableGame>,
    /// What to pass as `before` for the next page, if there is one.
    pub next: Option<GameId>,
}

impl Store {
    /// The id of every game, oldest first.
    pub fn ids(&self) -> Result<Vec<GameId>, StoreError> {
        self.read(|tables| tables.game_ids())
    }

    /// The games that have this identity, newest first. With `None`, the unfinished ones that have none.
    #[doc(hidden)]
    pub fn copies_of(&self, uid: Option<GameUid>) -> Result<Vec<(GameId, GameRecord)>, StoreError> {
        let mut copies = Vec::new();
        self.read(|tables| {
            tables.each_game(Order::NewestBefore(GameId(i64::MAX)), &mut |id, row| {
                if let Some(row) =
                    unless_bad(row)?.filter(|row| row.uid == uid && (uid.is_some() || row.result.is_none()))
                {
                    copies.extend(unless_bad(tables.record(id, &row))?.map(|record| (id, record)));
                }
                Ok(ControlFlow::Continue(()))
            })
        })?;
        Ok(copies)
    }

    /// Up to `limit` games that replay, newest first, and the damaged ones that lie among them. For the next page, pass
    /// [`Page::next`] as `before`.
    pub fn page(&self, before: Option<GameId>, limit: usize) -> Result<Page, StoreError> {
        let (mut page, mut last) = (Page::default(), before.unwrap_or(GameId(i64::MAX)));
        self.read(|tables| {
            tables.each_game(Order::NewestBefore(last), &mut |id, row| {
                if page.games.len() == limit {
                    page.next = Some(last);
                    return Ok(ControlFlow::Break(()));
                }
                match row.and_then(|row| tables.record(id, &row)) {
                    Ok(record) => page.games.push((GameSummary::new(id, &record), record.game)),
                    Err(StorageError::BadGame(_, detail)) => page.unreadable.push(UnreadableGame { id, detail }),
                    Err(error) => return Err(error),
                }
                last = id;
                Ok(ControlFlow::Continue(()))
            })
        })?;
        Ok(page)
    }
}

//! A game as the `games` table holds it.

use std::error::Error;
use std::fmt::Write;

use jiff::Timestamp;
use oxo_rules::{ByPlayer, Game, Move, Outcome, Player, Position, Rules};
use rusqlite::{Connection, OptionalExtension, ToSql};
use serde::{Serialize, Serializer};

use super::error::Fault;
use super::{GameId, Slot};
use crate::{GameRecord, Participant};

/// The columns that [`Row::read`] expects first, in this order.
pub(super) const COLUMNS: &str =
    "rules, start, x_name, x_kind, o_name, o_kind, started, moves, result, reason, seconds";
const VALUES: &str = "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11";
/// Puts a game ahead of every unfinished one.
const MOST_RECENT: &str = "(SELECT coalesce(max(recency), 0) + 1 FROM games WHERE result IS NULL)";

/// A saved game as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GameSummary {
    /// What [`Store::load`](super::Store::load) takes.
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
    /// How long it has been played.
    pub seconds: u64,
}

fn as_text<S: Serializer>(time: &Timestamp, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(time)
}

impl GameSummary {
    pub(super) fn new(id: GameId, record: GameRecord) -> GameSummary {
        let outcome = record.game.outcome();
        GameSummary {
            id,
            rules: record.game.rules(),
            start: record.custom_start(),
            moves: record.game.moves().to_vec(),
            result: outcome.map(Outcome::result),
            reason: outcome.map(Outcome::reason),
            outcome,
            players: record.players,
            started: record.started,
            seconds: record.seconds,
        }
    }
}

/// What stays the same while a game is played.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Opening {
    rules: String,
    start: Option<String>,
    players: ByPlayer<Participant>,
    started: i64,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Row {
    pub(super) opening: Opening,
    pub(super) moves: String,
    pub(super) result: Option<String>,
    reason: Option<String>,
    seconds: i64,
}

/// Where a new game stands in the queue for resuming.
#[derive(Clone, Copy)]
pub(super) enum Recency {
    JustPlayed,
    NeverPlayedHere,
}

/// Every save spells the whole game, so this makes no string for each move.
fn spelled(moves: &[Move]) -> String {
    let mut text = String::new();
    for mv in moves {
        write!(text, "{mv} ").expect("a string takes any text");
    }
    text.pop();
    text
}

/// The winner that a `result` column names.
pub(super) fn winner_in(result: &str) -> Option<Player> {
    Player::from_letter(result.parse().ok()?)
}

pub(super) fn fetch(connection: &Connection, id: GameId) -> Result<(Slot, GameRecord), Fault> {
    let sql = format!("SELECT {COLUMNS}, revision FROM games WHERE id = ?1");
    let found = connection.prepare_cached(&sql)?.query_row([id.0], |row| Ok((Row::read(row)?, row.get("revision")?)));
    let (row, revision) = found.optional()?.ok_or(Fault::NoSuchGame(id))?;
    Ok((Slot { id, revision }, row.into_record(id)?))
}

impl Row {
    pub(super) fn new(record: &GameRecord) -> Row {
        let outcome = record.game.outcome();
        Row {
            opening: Opening {
                rules: record.game.rules().to_string(),
                start: record.custom_start().map(|start| start.to_string()),
                players: ByPlayer::from_fn(|player| {
                    Participant::new(&record.players[player].name, &record.players[player].kind)
                }),
                started: record.started.as_second(),
            },
            moves: spelled(record.game.moves()),
            result: outcome.map(|outcome| outcome.result().to_owned()),
            reason: outcome.map(|outcome| outcome.reason().to_owned()),
            seconds: record.seconds.try_into().unwrap_or(i64::MAX),
        }
    }

    pub(super) fn read(row: &rusqlite::Row<'_>) -> rusqlite::Result<Row> {
        let participant = |column| -> rusqlite::Result<Participant> {
            Ok(Participant::new(row.get_ref(column)?.as_str()?, row.get_ref(column + 1)?.as_str()?))
        };
        Ok(Row {
            opening: Opening {
                rules: row.get(0)?,
                start: row.get(1)?,
                players: ByPlayer { x: participant(2)?, o: participant(4)? },
                started: row.get(6)?,
            },
            moves: row.get(7)?,
            result: row.get(8)?,
            reason: row.get(9)?,
            seconds: row.get(10)?,
        })
    }

    fn values(&self) -> [&dyn ToSql; 11] {
        let Row { opening, moves, result, reason, seconds } = self;
        let Opening { rules, start, players: ByPlayer { x, o }, started } = opening;
        [rules, start, &x.name, &x.kind, &o.name, &o.kind, started, moves, result, reason, seconds]
    }

    pub(super) fn insert(&self, connection: &Connection, recency: Recency) -> Result<Slot, Fault> {
        let recency = match recency {
            Recency::JustPlayed => MOST_RECENT,
            Recency::NeverPlayedHere => "0",
        };
        let sql = format!("INSERT INTO games ({COLUMNS}, revision, recency) VALUES ({VALUES}, 0, {recency})");
        let id = connection.prepare_cached(&sql)?.insert(&self.values()[..])?;
        Ok(Slot { id: GameId(id), revision: 0 })
    }

    /// `None` if the game has changed or gone since `slot` was issued.
    pub(super) fn update(&self, connection: &Connection, slot: Slot) -> Result<Option<Slot>, Fault> {
        let sql = format!(
            "UPDATE games SET ({COLUMNS}) = ({VALUES}), revision = revision + 1, recency = {MOST_RECENT}
             WHERE id = ?12 AND revision = ?13"
        );
        let values = [&self.values()[..], &[&slot.id.0, &slot.revision]].concat();
        let changed = connection.prepare_cached(&sql)?.execute(&values[..])?;
        Ok((changed > 0).then(|| Slot { revision: slot.revision + 1, ..slot }))
    }

    pub(super) fn into_record(self, id: GameId) -> Result<GameRecord, Fault> {
        self.replay().map_err(|error| Fault::Damaged(format!("game {id}: {error}")))
    }

    fn replay(self) -> Result<GameRecord, Box<dyn Error>> {
        let rules: Rules = self.opening.rules.parse()?;
        let mut game = match &self.opening.start {
            Some(start) => Game::from_position(rules.parse_position(start)?),
            None => Game::new(rules),
        };
        for mv in self.moves.split_whitespace() {
            game.play(mv.parse()?)?;
        }
        let winner = self.result.as_deref().and_then(winner_in);
        if let (Some(winner), None) = (winner, game.outcome()) {
            game.resign(!winner)?;
        }
        let ending = game.outcome().map(|outcome| (outcome.result(), outcome.reason()));
        if ending.unzip() != (self.result.as_deref(), self.reason.as_deref()) {
            return Err("its moves do not lead to its result".into());
        }
        let started = Timestamp::from_second(self.opening.started)?;
        Ok(GameRecord::new(game, self.opening.players, started, self.seconds.try_into()?))
    }
}

//! The statistics of the saved games, in one pass that replays only the special ones.

use std::cmp::Reverse;
use std::collections::HashMap;

use oxo_rules::{ByPlayer, Player, Preset, Rules};
use rusqlite::Connection;
use serde::Serialize;

use super::error::Fault;
use super::row::{fetch, winner_in};
use super::{GameId, GameSummary, Store, StoreError};
use crate::Participant;
use crate::stats::{CentreOccupied, Statistics};

/// The figures of the finished games. A mean or a special game is `None` while there are none.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SavedStatistics {
    /// How many games are finished.
    pub games: u64,
    /// How many are not. They count in no other figure.
    pub unfinished: u64,
    /// The mean number of moves.
    pub mean_moves: Option<f64>,
    /// The mean time.
    pub mean_seconds: Option<f64>,
    /// The time of all games together.
    pub total_seconds: u128,
    /// The shortest game in time. Here and below, a tie goes to the lowest id.
    pub fastest: Option<GameSummary>,
    /// The longest game in time.
    pub slowest: Option<GameSummary>,
    /// The game with the fewest moves.
    pub fewest_moves: Option<GameSummary>,
    /// The game with the most moves.
    pub most_moves: Option<GameSummary>,
    /// For the game with the fewest moves, if its board has a centre.
    pub centre_occupied: Option<CentreOccupied>,
    /// The record under each set of rules, the most played first.
    pub by_game: Vec<GameTally>,
    /// The record against each opponent, the most played first.
    pub by_opponent: Vec<OpponentTally>,
}

/// Results as one side sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Tally {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl Tally {
    /// Wins, draws and losses together.
    pub const fn games(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    fn add(&mut self, side: Player, winner: Option<Player>) {
        match winner {
            Some(winner) if winner == side => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
    }
}

/// The record under one set of rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GameTally {
    /// The rules.
    pub rules: Rules,
    /// The preset that names them.
    pub game: Option<Preset>,
    /// Every game, as X sees it.
    pub x: Tally,
    /// The games between a person and the computer, as the person sees them.
    pub against_computer: Tally,
}

/// How people have done against a level of the computer, or against a named person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OpponentTally {
    /// The opponent. A level has no name.
    #[serde(flatten)]
    pub opponent: Participant,
    /// The results of those who faced this opponent.
    #[serde(flatten)]
    pub tally: Tally,
}

impl Store {
    /// The classic figures, and the record by game and by opponent.
    pub fn statistics(&self) -> Result<SavedStatistics, StoreError> {
        self.read(|connection| {
            // One snapshot, so that a special game cannot be deleted between the count and its loading.
            let snapshot = connection.unchecked_transaction()?;
            let mut counts = Counts::default();
            let mut statement = snapshot.prepare(
                "SELECT id, result, moves, seconds, rules, x_name, x_kind, o_name, o_kind
                 FROM games ORDER BY id",
            )?;
            let mut rows = statement.query([])?;
            while let Some(row) = rows.next()? {
                counts.add(row)?;
            }
            counts.finish(&snapshot)
        })
    }
}

#[derive(Default)]
struct Counts {
    classic: Statistics<GameId>,
    unfinished: u64,
    /// X's record, and people's against the computer.
    by_rules: HashMap<String, (Tally, Tally)>,
    by_level: HashMap<String, Tally>,
    by_person: HashMap<String, Tally>,
}

impl Counts {
    fn add(&mut self, row: &rusqlite::Row<'_>) -> rusqlite::Result<()> {
        let text = |column| -> rusqlite::Result<&str> { Ok(row.get_ref(column)?.as_str()?) };
        let Some(result) = row.get_ref(1)?.as_str_or_null()? else {
            self.unfinished += 1;
            return Ok(());
        };
        let (id, winner) = (GameId(row.get(0)?), winner_in(result));
        self.classic.add(text(2)?.split_ascii_whitespace().count() as u64, row.get(3)?, || id);
        let names = ByPlayer { x: text(5)?, o: text(7)? };
        let kinds = ByPlayer { x: text(6)?, o: text(8)? };
        let (as_x, against_computer) = self.by_rules.entry(text(4)?.to_owned()).or_default();
        as_x.add(Player::X, winner);
        for side in Player::BOTH.into_iter().filter(|&side| kinds[side] == Participant::HUMAN) {
            if kinds[!side] != Participant::HUMAN {
                against_computer.add(side, winner);
                self.by_level.entry(kinds[!side].to_owned()).or_default().add(side, winner);
            } else if !names[!side].is_empty() {
                self.by_person.entry(names[!side].to_owned()).or_default().add(side, winner);
            }
        }
        Ok(())
    }

    fn finish(self, connection: &Connection) -> Result<SavedStatistics, Fault> {
        let classic = &self.classic;
        let load = |id: Option<&GameId>| id.map(|&id| fetch(connection, id)).transpose();
        let summary = |id| load(id).map(|found| found.map(|(slot, record)| GameSummary::new(slot.id, record)));
        let fewest = load(classic.fewest_moves())?;
        Ok(SavedStatistics {
            games: classic.games(),
            unfinished: self.unfinished,
            mean_moves: classic.mean_moves(),
            mean_seconds: classic.mean_seconds(),
            total_seconds: classic.total_seconds(),
            fastest: summary(classic.fastest())?,
            slowest: summary(classic.slowest())?,
            fewest_moves: summary(classic.fewest_moves())?,
            most_moves: summary(classic.most_moves())?,
            centre_occupied: fewest.and_then(|(_, record)| CentreOccupied::in_game(&record.game)),
            by_game: by_game(self.by_rules)?,
            by_opponent: by_opponent(self.by_level, self.by_person),
        })
    }
}

fn by_game(by_rules: HashMap<String, (Tally, Tally)>) -> Result<Vec<GameTally>, Fault> {
    let mut counted = Vec::from_iter(by_rules);
    counted.sort_by_cached_key(|(flags, (x, _))| (Reverse(x.games()), flags.clone()));
    let tally = |(flags, (x, against_computer)): (String, _)| {
        let rules = flags.parse::<Rules>().map_err(|error| Fault::Damaged(error.to_string()))?;
        Ok(GameTally { rules, game: rules.preset(), x, against_computer })
    };
    counted.into_iter().map(tally).collect()
}

fn by_opponent(levels: HashMap<String, Tally>, people: HashMap<String, Tally>) -> Vec<OpponentTally> {
    let levels = levels.iter().map(|(level, tally)| (Participant::new("", level), tally));
    let people = people.iter().map(|(name, tally)| (Participant::new(name, Participant::HUMAN), tally));
    let mut opponents: Vec<_> =
        levels.chain(people).map(|(opponent, &tally)| OpponentTally { opponent, tally }).collect();
    opponents.sort_by_cached_key(|each| (Reverse(each.tally.games()), each.opponent.clone()));
    opponents
}

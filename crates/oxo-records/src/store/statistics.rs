//! The statistics of the saved games, in one pass that replays only the games that break a record.

use std::ops::ControlFlow;

use serde::Serialize;

use super::error::{StorageError, unless_bad};
use super::row::Row;
use super::tables::{Order, Tables};
use super::tallies::Tallies;
use super::{GameId, GameSummary, GameTally, HeadToHead, OpponentTally, Store, StoreError};
use crate::stats::{CentreOccupied, Statistics};

/// The figures of the finished games. A mean or a special game is `None` while there are none.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SavedStatistics {
    /// How many games are finished.
    pub games: u64,
    /// How many are not. They count in no other figure.
    pub unfinished: u64,
    /// How many are too damaged to count. They too are in no other figure.
    pub unreadable: u64,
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
    /// The games between people, each counted once, the pair that has played most first.
    pub head_to_head: Vec<HeadToHead>,
}

impl Store {
    /// The classic figures, and the record by game and by opponent.
    /// A game that no longer replays counts by its recorded result, and is never a special game.
    pub fn statistics(&self) -> Result<SavedStatistics, StoreError> {
        self.read(|tables| {
            let mut counts = Counts::default();
            tables.each_game(Order::OldestFirst, &mut |id, row| {
                match unless_bad(row)? {
                    Some(row) => counts.add(tables, id, &row)?,
                    None => counts.unreadable += 1,
                }
                Ok(ControlFlow::Continue(()))
            })?;
            Ok(counts.finish())
        })
    }
}

#[derive(Default)]
struct Counts {
    classic: Statistics<(GameSummary, Option<CentreOccupied>)>,
    unfinished: u64,
    unreadable: u64,
    tallies: Tallies,
}

impl Counts {
    fn add(&mut self, tables: &dyn Tables, id: GameId, row: &Row) -> Result<(), StorageError> {
        if row.result.is_none() {
            self.unfinished += 1;
            return Ok(());
        }
        let figures = row.played().zip(u64::try_from(row.seconds).ok());
        let Some((moves, seconds)) = figures.filter(|_| self.tallies.add(row)) else {
            self.unreadable += 1;
            return Ok(());
        };
        let moves = moves as u64;
        let special = self.classic.would_break_a_record(moves, seconds).then(|| unless_bad(tables.record(id, row)));
        match special.transpose()?.flatten() {
            Some(record) => {
                self.classic
                    .add(moves, seconds, || (GameSummary::new(id, &record), CentreOccupied::in_game(&record.game)));
            }
            None => self.classic.add_ordinary(moves, seconds),
        }
        Ok(())
    }

    fn finish(self) -> SavedStatistics {
        let classic = &self.classic;
        let summary = |special: Option<&(GameSummary, _)>| special.map(|(summary, _)| summary.clone());
        SavedStatistics {
            games: classic.games(),
            unfinished: self.unfinished,
            unreadable: self.unreadable,
            mean_moves: classic.mean_moves(),
            mean_seconds: classic.mean_seconds(),
            total_seconds: classic.total_seconds(),
            fastest: summary(classic.fastest()),
            slowest: summary(classic.slowest()),
            fewest_moves: summary(classic.fewest_moves()),
            most_moves: summary(classic.most_moves()),
            centre_occupied: classic.fewest_moves().and_then(|&(_, centre)| centre),
            by_game: self.tallies.by_game(),
            by_opponent: self.tallies.by_opponent(),
            head_to_head: self.tallies.head_to_head(),
        }
    }
}

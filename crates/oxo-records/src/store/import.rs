//! Adds games from outside, and brings up to date those that were saved at an earlier stage.

use serde::Serialize;

use super::error::StorageError;
use super::matching::{Match, match_saved};
use super::row::{Row, parts_from};
use super::tables::{Recency, Tables};
use super::{GameId, Store, StoreError};
use crate::GameRecord;

/// The games of one file, waiting for [`Store::import`]. It takes far less memory than their records.
#[derive(Debug, Default)]
pub struct Batch(Vec<(Row, Vec<String>)>);

impl Batch {
    /// Adds a game after the others.
    pub fn push(&mut self, record: &GameRecord) {
        self.0.push((Row::new(record, 0), parts_from(&record.game, 1)));
    }
}

/// What an import did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Imported {
    /// Games that were new.
    pub added: usize,
    /// Games that were saved already.
    pub known: usize,
    /// Games that had gone on, and replaced their saved copies.
    pub updated: usize,
}

impl Store {
    /// Saves all that is new in `batch`, or nothing if it fails.
    ///
    /// Two games are copies of each other if they have the same [`uid`](GameRecord::uid), or, where either has none,
    /// the same rules, start, players and date. A copy that has gone on from the saved one replaces it, one that is no
    /// further on is left out, and one that has gone another way is added beside it.
    ///
    /// Each saved game matches at most one game of the batch. So two equal games without an identity are two games,
    /// and a second import adds neither.
    pub fn import(&self, batch: &Batch) -> Result<Imported, StoreError> {
        self.write(|tables| {
            let (mut imported, latest) = (Imported::default(), tables.latest_unfinished()?);
            for ((row, parts), found) in batch.0.iter().zip(match_saved(tables, &batch.0)?) {
                match found {
                    Match::Known => imported.known += 1,
                    Match::New => {
                        let id = tables.put_game(None, row, Recency::NeverPlayedHere)?;
                        if !parts.is_empty() {
                            tables.replace_parts(id, 1, parts)?;
                        }
                        imported.added += 1;
                    }
                    Match::Continues(id) => {
                        let recency = if latest == Some(id) { Recency::JustPlayed } else { Recency::NeverPlayedHere };
                        replace(tables, id, row, recency)?;
                        tables.replace_parts(id, 1, parts)?;
                        imported.updated += 1;
                    }
                }
            }
            Ok(imported)
        })
    }
}

/// The side that is played here stays, since the file may be the opponent's.
fn replace(tables: &mut dyn Tables, id: GameId, row: &Row, recency: Recency) -> Result<(), StorageError> {
    let saved = tables.game(id)?.ok_or(StorageError::NoSuchGame(id))?;
    let (uid, link_side) = (row.uid.or(saved.uid), saved.link_side.or(row.link_side));
    let row = Row { revision: saved.revision.wrapping_add(1), uid, link_side, ..row.clone() };
    tables.put_game(Some(id), &row, recency).map(drop)
}

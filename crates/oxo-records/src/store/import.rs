//! Adds games from outside, leaving out those that are already saved.

use std::collections::{BTreeMap, HashMap, VecDeque};

use rusqlite::{Connection, Transaction, TransactionBehavior};
use serde::Serialize;

use super::error::Fault;
use super::row::{COLUMNS, Opening, Recency, Row};
use super::{Store, StoreError};
use crate::GameRecord;

/// The games of one file, waiting for [`Store::import`]. It takes far less memory than their records.
#[derive(Debug, Default)]
pub struct Batch(Vec<Row>);

impl Batch {
    /// Adds a game after the others.
    pub fn push(&mut self, record: &GameRecord) {
        self.0.push(Row::new(record));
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
}

impl Store {
    /// Saves the games that are new: all of them, or none if it fails.
    ///
    /// Each saved game stands for one game of the batch: one that equals it, or else an unfinished one
    /// that it continues. So two equal games in a batch are two games, and a second import adds neither.
    pub fn import(&self, batch: &Batch) -> Result<Imported, StoreError> {
        self.write(|connection| {
            let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
            let known = find_known(&transaction, &batch.0)?;
            let mut added = 0;
            for (row, _) in batch.0.iter().zip(known).filter(|(_, known)| !known) {
                row.insert(&transaction, Recency::NeverPlayedHere)?;
                added += 1;
            }
            transaction.commit()?;
            Ok(Imported { added, known: batch.0.len() - added })
        })
    }
}

/// For each of `rows`, whether a saved game stands for it.
fn find_known(connection: &Connection, rows: &[Row]) -> Result<Vec<bool>, Fault> {
    let mut known = vec![false; rows.len()];
    let mut unmatched: HashMap<&Row, VecDeque<usize>> = HashMap::new();
    // For each opening of an unfinished row: the moves of the saved games that share it, and how many have them.
    let mut continued: HashMap<&Opening, BTreeMap<String, usize>> = HashMap::new();
    for (index, row) in rows.iter().enumerate() {
        unmatched.entry(row).or_default().push_back(index);
        if row.result.is_none() {
            continued.entry(&row.opening).or_default();
        }
    }
    let mut statement = connection.prepare(&format!("SELECT {COLUMNS} FROM games"))?;
    for saved in statement.query_map([], Row::read)? {
        let saved = saved?;
        if let Some(index) = unmatched.get_mut(&saved).and_then(VecDeque::pop_front) {
            known[index] = true;
        } else if let Some(games) = continued.get_mut(&saved.opening) {
            *games.entry(terminated(&saved.moves)).or_default() += 1;
        }
    }
    for (row, known) in rows.iter().zip(&mut known) {
        if let (false, None, Some(games)) = (*known, &row.result, continued.get_mut(&row.opening)) {
            *known = take_continuation(games, terminated(&row.moves));
        }
    }
    Ok(known)
}

/// Moves with a space after each, so that `a1` is no prefix of `a10`.
fn terminated(moves: &str) -> String {
    if moves.is_empty() { String::new() } else { format!("{moves} ") }
}

fn take_continuation(games: &mut BTreeMap<String, usize>, start: String) -> bool {
    let found = games.range_mut(start.clone()..).next();
    let Some((moves, count)) = found.filter(|(moves, _)| moves.starts_with(&start)) else {
        return false;
    };
    *count -= 1;
    if *count == 0 {
        let moves = moves.clone();
        games.remove(&moves);
    }
    true
}

//! Adds games from outside, leaving out those that are already saved.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::ops::ControlFlow;

use serde::Serialize;

use super::error::{StorageError, unless_bad};
use super::row::{Header, Row, parts_from};
use super::tables::{Order, Recency, Tables};
use super::{Store, StoreError};
use crate::GameRecord;

/// The games of one file, waiting for [`Store::import`]. It takes far less memory than their records.
#[derive(Debug, Default)]
pub struct Batch(Vec<(Row, Vec<String>)>);

/// What makes two games the same. The moves are those played, each with a space after it, so that `a1` is no prefix
/// of `a10`.
#[derive(PartialEq, Eq, Hash)]
struct Identity<'a> {
    header: &'a Header,
    moves: String,
    ending: (Option<&'a str>, Option<&'a str>, i64),
}

impl<'a> Identity<'a> {
    fn new(row: &'a Row, line: &str) -> Identity<'a> {
        let undone = usize::try_from(row.undone).unwrap_or(0).min(line.len());
        let played = &line[..(0..undone).fold(line.len(), |end, _| line[..end].rfind(' ').unwrap_or(0))];
        let moves = if played.is_empty() { String::new() } else { [played, " "].concat() };
        let ending = (row.result.as_deref(), row.reason.as_deref(), row.seconds);
        Identity { header: &row.header, moves, ending }
    }
}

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
}

impl Store {
    /// Saves the games that are new: all of them, or none if it fails.
    ///
    /// Each saved game matches at most one game of the batch: one that equals it, or else an unfinished one
    /// that it continues. So two equal games in a batch are two games, and a second import adds neither.
    pub fn import(&self, batch: &Batch) -> Result<Imported, StoreError> {
        self.write(|tables| {
            let known = find_known(tables, batch)?;
            let mut added = 0;
            for ((row, parts), _) in batch.0.iter().zip(known).filter(|(_, known)| !known) {
                let id = tables.put_game(None, row, Recency::NeverPlayedHere)?;
                if !parts.is_empty() {
                    tables.replace_parts(id, 1, parts)?;
                }
                added += 1;
            }
            Ok(Imported { added, known: batch.0.len() - added })
        })
    }
}

/// For each game of `batch`, whether a saved game matches it.
fn find_known(tables: &dyn Tables, batch: &Batch) -> Result<Vec<bool>, StorageError> {
    let games: Vec<_> = batch.0.iter().map(|(row, parts)| Identity::new(row, &row.followed_by(parts))).collect();
    let mut known = vec![false; games.len()];
    // Equal games wait in one queue of `unmatched`, found through `kinds`.
    let mut kinds: HashMap<&Identity, usize> = HashMap::with_capacity(games.len());
    let mut unmatched = vec![VecDeque::new(); games.len()];
    // For each header of an unfinished game: the moves of the saved games that share it, and how many have them.
    let mut continued: HashMap<&Header, BTreeMap<String, usize>> = HashMap::new();
    for (index, game) in games.iter().enumerate() {
        unmatched[*kinds.entry(game).or_insert(index)].push_back(index);
        if game.ending.0.is_none() {
            continued.entry(game.header).or_default();
        }
    }
    tables.each_game(Order::OldestFirst, &mut |id, row| {
        let Some(row) = unless_bad(row)? else { return Ok(ControlFlow::Continue(())) };
        let saved = Identity::new(&row, &tables.line(id, &row)?);
        if let Some(index) = kinds.get(&saved).and_then(|&kind| unmatched[kind].pop_front()) {
            known[index] = true;
        } else if let Some(games) = continued.get_mut(saved.header) {
            *games.entry(saved.moves).or_default() += 1;
        }
        Ok(ControlFlow::Continue(()))
    })?;
    for (game, known) in games.iter().zip(&mut known) {
        if let (false, None, Some(saved)) = (*known, game.ending.0, continued.get_mut(game.header)) {
            *known = take_continuation(saved, game.moves.clone());
        }
    }
    Ok(known)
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

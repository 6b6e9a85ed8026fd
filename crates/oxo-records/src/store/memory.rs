//! A storage of key and value strings, for a caller that keeps them somewhere itself.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::error::{StorageError, unless_bad};
use super::keys::{GAMES, ROOMS, game_key, id_of, part_key, parts_prefix};
use super::row::Row;
use super::tables::{Order, Recency, Storage, Tables, Visitor};
use super::values::{GameId, StoredRoom, VERSION};

/// A [`Storage`] in memory, whose rows can be mirrored to any key-value store. Clones share the rows.
///
/// Where several copies mirror one place, hold a lock on it from [`absorb`](MemoryStorage::absorb), through the
/// store's calls, until [`take_changes`](MemoryStorage::take_changes) is written. Otherwise two can give out one id.
///
/// ```
/// use oxo_records::{Batch, MemoryStorage, Store, game_file};
/// let mut batch = Batch::default();
/// game_file::read("[game]\nrules: achi\ndate: 2026-03-05".as_bytes(), |game| batch.push(&game.unwrap()))?;
/// let (here, there) = (MemoryStorage::default(), MemoryStorage::default());
/// Store::over(here.clone()).import(&batch)?;
/// there.absorb(here.take_changes());
/// assert_eq!(Store::over(there).ids()?.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Arc<Mutex<Rows>>);

#[derive(Debug, Default)]
struct Rows {
    values: BTreeMap<String, String>,
    changed: BTreeSet<String>,
}

#[derive(Serialize, Deserialize)]
struct GameValue<R> {
    recency: i64,
    #[serde(flatten)]
    row: R,
}

#[derive(Serialize, Deserialize)]
struct RoomValue {
    game: Option<GameId>,
    used: i64,
    state: String,
}

fn read_game(id: GameId, json: &str) -> Result<GameValue<Row>, StorageError> {
    serde_json::from_str(json).map_err(|error| StorageError::BadGame(id, error.to_string()))
}

fn read_room(id: &str, json: &str) -> Option<StoredRoom> {
    let RoomValue { game, used, state } = serde_json::from_str(json).ok()?;
    Some(StoredRoom::read(id.to_owned(), game, used, state))
}

fn json(value: &impl Serialize) -> Option<String> {
    Some(serde_json::to_string(value).expect("rows hold only texts and numbers"))
}

impl MemoryStorage {
    /// The rows that were changed here since the last call; `None` for one that was removed.
    pub fn take_changes(&self) -> Vec<(String, Option<String>)> {
        let rows = &mut *self.rows();
        let changed = std::mem::take(&mut rows.changed).into_iter();
        changed.map(|key| (key.clone(), rows.values.get(&key).cloned())).collect()
    }

    /// Takes in the rows that another copy changed. They are not handed out again.
    pub fn absorb(&self, changes: impl IntoIterator<Item = (String, Option<String>)>) {
        let mut rows = self.rows();
        for (key, value) in changes {
            rows.changed.remove(&key);
            rows.store(key, value);
        }
    }

    fn rows(&self) -> MutexGuard<'_, Rows> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Rows {
    fn store(&mut self, key: String, value: Option<String>) {
        match value {
            Some(value) => self.values.insert(key, value),
            None => self.values.remove(&key),
        };
    }

    fn set(&mut self, key: String, value: Option<String>) {
        if self.values.get(&key) != value.as_ref() {
            self.changed.insert(key.clone());
            self.store(key, value);
        }
    }

    /// The rest of each key that starts with `prefix`, and its value.
    fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let from = self.values.range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
        from.map_while(move |(key, value)| Some((key.strip_prefix(prefix)?, value.as_str())))
    }

    fn number(&self, key: &str) -> Result<i64, StorageError> {
        let number = self.values.get(key).map_or(Ok(0), |text| text.parse());
        number.map_err(|_| StorageError::Damaged(format!("{key} is not a number")))
    }

    fn count_up(&mut self, key: &str) -> Result<i64, StorageError> {
        let next = self.number(key)?.saturating_add(1);
        self.set(key.to_owned(), Some(next.to_string()));
        Ok(next)
    }

    /// The count may have been lost, or be behind the games, and must not then name one of them.
    fn unused_id(&mut self) -> Result<GameId, StorageError> {
        let mut from_the_last = self.values.range(game_key(GameId(0))..game_key(GameId(i64::MAX))).rev();
        let highest = from_the_last.find_map(|(key, _)| id_of(key.strip_prefix(GAMES)?)).map_or(0, |id| id.0);
        let next = self.number("last-game")?.max(highest).checked_add(1).filter(|&next| next < i64::MAX);
        let next = next.ok_or_else(|| StorageError::Damaged("no number is left for a game".to_owned()))?;
        self.set("last-game".to_owned(), Some(next.to_string()));
        Ok(GameId(next))
    }
}

impl Storage for MemoryStorage {}

impl Tables for MemoryStorage {
    /// Whatever could fail in a change fails here, so there is never anything to roll back.
    fn begin(&mut self, writing: bool) -> Result<(), StorageError> {
        let mut rows = self.rows();
        let found = rows.number("version")?.try_into().unwrap_or(u32::MAX);
        if found > VERSION {
            return Err(StorageError::NewerVersion(found));
        }
        if writing {
            rows.number("last-game").and(rows.number("recency"))?;
            rows.set("version".to_owned(), Some(VERSION.to_string()));
        }
        Ok(())
    }

    fn commit(&mut self) -> Result<(), StorageError> {
        Ok(())
    }

    fn roll_back(&mut self) {}

    fn game(&self, id: GameId) -> Result<Option<Row>, StorageError> {
        self.rows().values.get(&game_key(id)).map(|json| Ok(read_game(id, json)?.row)).transpose()
    }

    fn has_game(&self, id: GameId) -> Result<bool, StorageError> {
        Ok(self.rows().values.contains_key(&game_key(id)))
    }

    fn game_ids(&self) -> Result<Vec<GameId>, StorageError> {
        Ok(self.rows().under(GAMES).filter_map(|(id, _)| id_of(id)).collect())
    }

    fn each_game(&self, order: Order, visit: &mut Visitor<'_>) -> Result<(), StorageError> {
        let mut ids = self.game_ids()?;
        if let Order::NewestBefore(before) = order {
            ids.retain(|&id| id < before);
            ids.reverse();
        }
        for id in ids {
            let Some(row) = self.game(id).transpose() else { continue };
            if visit(id, row)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    fn latest_unfinished(&self) -> Result<Option<GameId>, StorageError> {
        let unfinished = |(id, json): (&str, &str)| {
            let id = id_of(id)?;
            let game = unless_bad(read_game(id, json)).ok()??;
            game.row.result.is_none().then_some((game.recency, id))
        };
        Ok(self.rows().under(GAMES).filter_map(unfinished).max().map(|(_, id)| id))
    }

    fn put_game(&mut self, id: Option<GameId>, row: &Row, recency: Recency) -> Result<GameId, StorageError> {
        let mut rows = self.rows();
        let id = id.map_or_else(|| rows.unused_id(), Ok)?;
        let recency = match recency {
            Recency::JustPlayed => rows.count_up("recency")?,
            Recency::NeverPlayedHere => 0,
        };
        rows.set(game_key(id), json(&GameValue { recency, row }));
        Ok(id)
    }

    fn remove_game(&mut self, id: GameId) -> Result<(), StorageError> {
        self.rows().set(game_key(id), None);
        self.replace_parts(id, 0, &[])
    }

    fn parts(&self, id: GameId) -> Result<Vec<String>, StorageError> {
        Ok(self.rows().under(&parts_prefix(id)).map(|(_, moves)| moves.to_owned()).collect())
    }

    fn replace_parts(&mut self, id: GameId, first: usize, parts: &[String]) -> Result<(), StorageError> {
        let (mut rows, prefix) = (self.rows(), parts_prefix(id));
        let after = rows.values.range(part_key(id, first + parts.len())..).map(|(key, _)| key);
        let surplus: Vec<String> = after.take_while(|key| key.starts_with(&prefix)).cloned().collect();
        surplus.into_iter().for_each(|key| rows.set(key, None));
        (first..).zip(parts).for_each(|(part, moves)| rows.set(part_key(id, part), Some(moves.clone())));
        Ok(())
    }

    fn setting(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.rows().values.get(&format!("setting/{key}")).cloned())
    }

    fn set_setting(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        self.rows().set(format!("setting/{key}"), Some(value.to_owned()));
        Ok(())
    }

    fn room(&self, id: &str) -> Result<Option<StoredRoom>, StorageError> {
        Ok(self.rows().values.get(&format!("{ROOMS}{id}")).and_then(|json| read_room(id, json)))
    }

    fn rooms(&self, game: Option<GameId>, limit: usize) -> Result<Vec<StoredRoom>, StorageError> {
        let mut rooms: Vec<_> = self.rows().under(ROOMS).filter_map(|(id, json)| read_room(id, json)).collect();
        rooms.retain(|room| game.is_none() || room.game == game);
        rooms.sort_by(|a, b| (b.used, &b.id).cmp(&(a.used, &a.id)));
        rooms.truncate(limit);
        Ok(rooms)
    }

    fn put_room(&mut self, room: &StoredRoom) -> Result<(), StorageError> {
        let value = RoomValue { game: room.game, used: room.used.as_second(), state: room.state.clone() };
        self.rows().set(format!("{ROOMS}{}", room.id), json(&value));
        Ok(())
    }

    fn remove_room(&mut self, id: &str) -> Result<(), StorageError> {
        self.rows().set(format!("{ROOMS}{id}"), None);
        Ok(())
    }
}

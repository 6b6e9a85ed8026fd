//! The statements behind each operation of a storage.

use rusqlite::{Connection, OptionalExtension, Params, params};
use tempfile::TempDir;

use super::checkpoint::{Checkpoints, leave_untouched_on_close};
use super::columns::{GAME, INSERT_GAME, SELECT_GAME, UPDATE_GAME, read_game, write_game};
use crate::store::error::StorageError;
use crate::store::row::Row;
use crate::store::tables::{Order, Recency, Storage, Tables, Visitor};
use crate::store::values::{GameId, StoredRoom};

fn read_id(row: &rusqlite::Row<'_>) -> rusqlite::Result<GameId> {
    row.get(0).map(GameId)
}

fn read_room(row: &rusqlite::Row<'_>) -> rusqlite::Result<StoredRoom> {
    Ok(StoredRoom::read(row.get(0)?, row.get::<_, Option<i64>>(1)?.map(GameId), row.get(2)?, row.get(3)?))
}

/// The fields are dropped in this order.
#[derive(Debug)]
pub(super) struct Sqlite {
    checkpoints: Checkpoints,
    connection: Connection,
    /// The folder of a private copy, read in place of a database that cannot be opened where it is.
    _copy: Option<TempDir>,
    writing: bool,
    has_written: bool,
    frozen: bool,
}

impl Sqlite {
    pub(super) fn new(connection: Connection, copy: Option<TempDir>) -> Sqlite {
        Sqlite {
            checkpoints: Checkpoints::default(),
            connection,
            _copy: copy,
            writing: false,
            has_written: false,
            frozen: false,
        }
    }

    fn run(&self, sql: &str, values: impl Params) -> Result<(), StorageError> {
        Ok(self.connection.prepare_cached(sql)?.execute(values).map(drop)?)
    }

    fn one<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl Fn(&rusqlite::Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>, StorageError> {
        Ok(self.connection.prepare_cached(sql)?.query_row(values, read).optional()?)
    }

    fn all<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl Fn(&rusqlite::Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, StorageError> {
        Ok(self.connection.prepare_cached(sql)?.query_map(values, read)?.collect::<Result<_, _>>()?)
    }
}

impl Storage for Sqlite {}

/// Closing does this by itself only for the last of all connections, and the others may never close.
impl Drop for Sqlite {
    fn drop(&mut self) {
        if self.has_written {
            let _ = self.flush();
        }
    }
}

impl Tables for Sqlite {
    fn begin(&mut self, writing: bool) -> Result<(), StorageError> {
        self.writing = writing;
        self.run(if writing { "BEGIN IMMEDIATE" } else { "BEGIN" }, [])
    }

    fn commit(&mut self) -> Result<(), StorageError> {
        self.run("COMMIT", [])?;
        if self.writing {
            self.has_written = true;
            self.checkpoints.after_write(&self.connection);
        }
        Ok(())
    }

    fn roll_back(&mut self) {
        if !self.connection.is_autocommit() {
            let _ = self.run("ROLLBACK", []);
        }
    }

    fn freeze(&mut self) {
        self.frozen = true;
        let _ = leave_untouched_on_close(&self.connection, true);
    }

    fn flush(&mut self) -> Result<(), StorageError> {
        if self.frozen { Ok(()) } else { self.checkpoints.finish(&self.connection) }
    }

    fn game(&self, id: GameId) -> Result<Option<Row>, StorageError> {
        self.one(&SELECT_GAME, [id.0], |row| Ok(read_game(id, row)))?.transpose()
    }

    fn has_game(&self, id: GameId) -> Result<bool, StorageError> {
        Ok(self.one("SELECT id FROM games WHERE id = ?1", [id.0], read_id)?.is_some())
    }

    fn game_ids(&self) -> Result<Vec<GameId>, StorageError> {
        self.all("SELECT id FROM games ORDER BY id", [], read_id)
    }

    fn each_game(&self, order: Order, visit: &mut Visitor<'_>) -> Result<(), StorageError> {
        let (before, direction) = match order {
            Order::OldestFirst => (i64::MAX, "ASC"),
            Order::NewestBefore(id) => (id.0, "DESC"),
        };
        let sql = format!("SELECT {GAME} FROM games WHERE id < ?1 ORDER BY id {direction}");
        let mut statement = self.connection.prepare_cached(&sql)?;
        let mut rows = statement.query([before])?;
        while let Some(row) = rows.next()? {
            let id = read_id(row)?;
            if visit(id, read_game(id, row))?.is_break() {
                break;
            }
        }
        Ok(())
    }

    fn latest_unfinished(&self) -> Result<Option<GameId>, StorageError> {
        self.one("SELECT id FROM games WHERE result IS NULL ORDER BY recency DESC, id DESC LIMIT 1", [], read_id)
    }

    fn put_game(&mut self, id: Option<GameId>, row: &Row, recency: Recency) -> Result<GameId, StorageError> {
        let sql = if id.is_some() { &*UPDATE_GAME } else { &*INSERT_GAME };
        write_game(&mut *self.connection.prepare_cached(sql)?, id, row, recency)?;
        Ok(id.unwrap_or_else(|| GameId(self.connection.last_insert_rowid())))
    }

    fn remove_game(&mut self, id: GameId) -> Result<(), StorageError> {
        self.replace_parts(id, 0, &[])?;
        self.run("DELETE FROM games WHERE id = ?1", [id.0])
    }

    fn parts(&self, id: GameId) -> Result<Vec<String>, StorageError> {
        let lossy = |row: &rusqlite::Row<'_>| Ok(String::from_utf8_lossy(row.get_ref(0)?.as_bytes()?).into_owned());
        self.all("SELECT moves FROM more_moves WHERE game = ?1 ORDER BY part", [id.0], lossy)
    }

    fn replace_parts(&mut self, id: GameId, first: usize, parts: &[String]) -> Result<(), StorageError> {
        self.run("DELETE FROM more_moves WHERE game = ?1 AND part >= ?2", params![id.0, first])?;
        (first..).zip(parts).try_for_each(|(part, moves)| {
            self.run("INSERT INTO more_moves (game, part, moves) VALUES (?1, ?2, ?3)", params![id.0, part, moves])
        })
    }

    fn setting(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.one("SELECT value FROM settings WHERE key = ?1", [key], |row| row.get(0))
    }

    fn set_setting(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        self.run("INSERT OR REPLACE INTO settings (key, value) VALUES (?1, ?2)", [key, value])
    }

    fn room(&self, id: &str) -> Result<Option<StoredRoom>, StorageError> {
        self.one("SELECT id, game, used, state FROM rooms WHERE id = ?1", [id], read_room)
    }

    fn rooms(&self, game: Option<GameId>, limit: usize) -> Result<Vec<StoredRoom>, StorageError> {
        let which = if game.is_some() { "game = ?1" } else { "?1 IS NULL" };
        let sql = format!("SELECT id, game, used, state FROM rooms WHERE {which} ORDER BY used DESC, id DESC LIMIT ?2");
        self.all(&sql, params![game.map(|id| id.0), limit.try_into().unwrap_or(i64::MAX)], read_room)
    }

    fn put_room(&mut self, room: &StoredRoom) -> Result<(), StorageError> {
        let values = params![room.id, room.game.map(|id| id.0), room.used.as_second(), room.state];
        self.run("INSERT OR REPLACE INTO rooms (id, game, used, state) VALUES (?1, ?2, ?3, ?4)", values)
    }

    fn remove_room(&mut self, id: &str) -> Result<(), StorageError> {
        self.run("DELETE FROM rooms WHERE id = ?1", [id])
    }
}

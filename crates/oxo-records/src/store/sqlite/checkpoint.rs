//! Copying the write-ahead log into the database on another thread, so that a save does not wait for the disk.

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use crate::store::error::StorageError;

const WRITES_BETWEEN: u32 = 300;
const FINISH_ATTEMPTS: u32 = 100;
/// The log starts over only once a checkpoint has caught up with it, which under unbroken writing none on another
/// thread does. At this size the writer does the little that is left.
pub(super) const MOST_LOG_PAGES: u32 = 16_000;

#[derive(Debug, Default)]
pub(super) struct Checkpoints {
    writes: u32,
    running: Option<JoinHandle<Result<(), StorageError>>>,
}

impl Checkpoints {
    /// A checkpoint that fails loses nothing: the log keeps every commit until the next one.
    pub(super) fn after_write(&mut self, connection: &Connection) {
        self.writes += 1;
        if self.writes < WRITES_BETWEEN || self.running.as_ref().is_some_and(|thread| !thread.is_finished()) {
            return;
        }
        self.writes = 0;
        let path = connection.path().map(PathBuf::from);
        self.running = path.and_then(|path| thread::Builder::new().spawn(move || checkpoint(&path)).ok());
    }

    /// Copies all of the log and empties it, waiting for other connections as a write does.
    pub(super) fn finish(&mut self, connection: &Connection) -> Result<(), StorageError> {
        let _ = self.running.take().map(JoinHandle::join);
        // While another connection is checkpointing, SQLite gives up at once.
        for _ in 0..FINISH_ATTEMPTS {
            let started = Instant::now();
            let busy: bool = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
            if !busy {
                return Ok(());
            }
            if started.elapsed() > Duration::from_secs(1) {
                break;
            }
            thread::sleep(Duration::from_millis(20));
        }
        Err(StorageError::CannotWrite("database is locked".to_owned()))
    }
}

/// Waits, so that the store's own connection is the last to close and can remove the log.
impl Drop for Checkpoints {
    fn drop(&mut self) {
        let _ = self.running.take().map(JoinHandle::join);
    }
}

/// Closing normally copies the write-ahead log into the database, which must not happen to one that was refused.
pub(super) fn leave_untouched_on_close(connection: &Connection, leave: bool) -> Result<(), StorageError> {
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, leave)?;
    Ok(())
}

fn checkpoint(path: &Path) -> Result<(), StorageError> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    leave_untouched_on_close(&connection, true)?;
    Ok(connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn enough_writes_bring_the_log_into_the_database() {
        assert!(rusqlite::version_number() >= 3_051_003, "an older SQLite races with such a checkpoint");
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.db");
        let connection = Connection::open(&path).unwrap();
        connection
            .execute_batch("PRAGMA journal_mode = WAL; CREATE TABLE marks AS SELECT 'a marked value' AS mark")
            .unwrap();
        let is_in_the_database = || String::from_utf8_lossy(&std::fs::read(&path).unwrap()).contains("a marked value");
        let mut checkpoints = Checkpoints::default();
        (1..WRITES_BETWEEN).for_each(|_| checkpoints.after_write(&connection));
        assert!(checkpoints.running.is_none() && !is_in_the_database());
        checkpoints.after_write(&connection);
        drop(checkpoints);
        assert!(is_in_the_database());
    }
}

//! Opening a database without harming one that is not ours to change.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use rusqlite::{Connection, ErrorCode};

use super::checkpoint::{MOST_LOG_PAGES, leave_untouched_on_close};
use super::schema::{migrate, version_of};
use super::tables::Sqlite;
use crate::store::error::StorageError;
use crate::store::values::VERSION;

const BUSY_TIMEOUT: Duration = Duration::from_secs(10);
const RETRY_PAUSE: Duration = Duration::from_millis(2);
/// Opening checks every page of a database up to this size. Damage to a larger one is found when it is read.
const MAX_CHECKED_PAGES: i64 = 256;

/// Opens the database, creating it or bringing it up to date.
pub(super) fn open(path: &Path) -> Result<Connection, StorageError> {
    // An absolute path is never mistaken for `:memory:` or a `file:` address.
    let path = std::path::absolute(path)?;
    if let Some(folder) = path.parent() {
        // "File exists" would not say what is wrong when a file has the folder's name.
        let explained = |error: io::Error| match error.kind() {
            io::ErrorKind::AlreadyExists => io::ErrorKind::NotADirectory.into(),
            _ => error,
        };
        fs::create_dir_all(folder).map_err(explained)?;
    }
    // SQLite takes a file of one byte for an empty one, and would write over it.
    if fs::metadata(&path).is_ok_and(|file| file.len() == 1) {
        return Err(StorageError::Damaged("file is not a database".to_owned()));
    }
    #[cfg(unix)]
    super::permissions::make_private(&path);
    let mut connection = Connection::open(&path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(32);
    // A deleted game or room takes its names and tokens with it.
    connection.pragma_update(None, "secure_delete", true)?;
    leave_untouched_on_close(&connection, true)?;
    let version = version_of(&connection)?;
    check_pages(&connection)?;
    use_write_ahead_log(&connection)?;
    if version < VERSION {
        migrate(&mut connection)?;
    }
    leave_untouched_on_close(&connection, false)?;
    Ok(connection)
}

/// Opens the database if there is one, and otherwise an empty one that takes no changes.
pub(super) fn open_existing(path: &Path) -> Result<Sqlite, StorageError> {
    if !fs::exists(path)? {
        let mut empty = Connection::open_in_memory()?;
        migrate(&mut empty)?;
        empty.pragma_update(None, "query_only", true)?;
        return Ok(Sqlite::new(empty, None));
    }
    match open(path) {
        Ok(connection) => Ok(Sqlite::new(connection, None)),
        // Even reading makes a file beside the database, and migrating needs room.
        Err(refusal @ (StorageError::ReadOnly(_) | StorageError::CannotWrite(_))) => match open_frozen(path) {
            Some(connection) => Ok(Sqlite::new(connection, None)),
            None => open_copy(path).map_err(|fault| match fault {
                StorageError::ReadOnly(_) | StorageError::CannotWrite(_) => refusal,
                about_contents => about_contents,
            }),
        },
        Err(fault) => Err(fault),
    }
}

fn log_of(database: &Path) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push("-wal");
    name.into()
}

/// SQLite makes no file if it is told that nothing can change. That would hide the commits in a write-ahead log,
/// so there must be none.
fn open_frozen(path: &Path) -> Option<Connection> {
    let path = fs::canonicalize(path).ok()?;
    if fs::metadata(log_of(&path)).is_ok_and(|log| log.len() > 0) {
        return None;
    }
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
    let connection = Connection::open(format!("file:{escaped}?immutable=1")).ok()?;
    (version_of(&connection).ok()? == VERSION).then_some(connection)
}

/// Reads a private copy, in which the write-ahead log can be applied and an older schema migrated.
fn open_copy(path: &Path) -> Result<Sqlite, StorageError> {
    let mut folder = tempfile::Builder::new();
    #[cfg(unix)]
    folder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let (path, folder) = (fs::canonicalize(path)?, folder.prefix("oxo").tempdir()?);
    let copy = folder.path().join("games.db");
    // `fs::copy` would copy the permissions too.
    let duplicate = |from: &Path, to: &Path| io::copy(&mut fs::File::open(from)?, &mut fs::File::create(to)?);
    duplicate(&path, &copy)?;
    if fs::exists(log_of(&path))? {
        duplicate(&log_of(&path), &log_of(&copy))?;
    }
    let connection = open(&copy)?;
    connection.pragma_update(None, "query_only", true)?;
    Ok(Sqlite::new(connection, Some(folder)))
}

fn check_pages(connection: &Connection) -> Result<(), StorageError> {
    let pages: i64 = connection.pragma_query_value(None, "page_count", |row| row.get(0))?;
    if pages > MAX_CHECKED_PAGES {
        return Ok(());
    }
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    match verdict.as_str() {
        "ok" => Ok(()),
        _ => Err(StorageError::Damaged("database disk image is malformed".to_owned())),
    }
}

fn use_write_ahead_log(connection: &Connection) -> Result<(), StorageError> {
    // The switch turns a read lock into a write lock, where SQLite fails at once rather than risk a deadlock.
    let deadline = Instant::now() + BUSY_TIMEOUT;
    while let Err(error) = connection.pragma_update(None, "journal_mode", "WAL") {
        if error.sqlite_error_code() != Some(ErrorCode::DatabaseBusy) || Instant::now() > deadline {
            return Err(error.into());
        }
        thread::sleep(RETRY_PAUSE);
    }
    connection.pragma_update(None, "wal_autocheckpoint", MOST_LOG_PAGES)?;
    // A commit then outlives the process without waiting for the disk.
    Ok(connection.pragma_update(None, "synchronous", "NORMAL")?)
}

/// File permissions cannot stand in for a read-only folder, since they do not bind the superuser.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::Store;

    #[test]
    fn a_frozen_database_is_read_with_no_file_beside_it() {
        let folder = tempfile::Builder::new().prefix("50% #ñ").tempdir().unwrap();
        let path = folder.path().join("games.db");
        let writer = open(&path).unwrap();
        assert!(open_frozen(&path).is_none(), "its commits are still in the log");
        drop(writer);
        let reader = open_frozen(&path).unwrap();
        assert_eq!(version_of(&reader).unwrap(), VERSION);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_copy_shows_the_commits_in_a_log_that_has_lost_its_index() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.db");
        let writer = open(&path).unwrap();
        writer.execute("INSERT INTO settings VALUES ('level', 'hard')", []).unwrap();
        leave_untouched_on_close(&writer, true).unwrap();
        drop(writer);
        fs::remove_file(folder.path().join("games.db-shm")).unwrap();
        let store = Store::over(open_copy(&path).unwrap());
        assert_eq!(store.setting("level").unwrap().as_deref(), Some("hard"));
        assert!(store.set_setting("level", "easy").is_err(), "a change to the copy would be lost");
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }

    #[test]
    fn a_version_1_database_is_migrated_in_its_copy_alone() {
        let released = include_bytes!("../../../tests/fixtures/games-v1.db");
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.db");
        fs::write(&path, released).unwrap();
        assert!(open_frozen(&path).is_none());
        assert_eq!(Store::over(open_copy(&path).unwrap()).page(None, 9).unwrap().games.len(), 4);
        assert!(fs::read(&path).unwrap() == released);
    }
}

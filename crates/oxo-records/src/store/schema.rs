//! The tables, and opening a database without harming one that is not ours to change.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use super::checkpoint::MOST_LOG_PAGES;
use super::error::Fault;

/// `OXO!`, in the file's header.
const APPLICATION_ID: i64 = 0x4f58_4f21;
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);
const RETRY_PAUSE: Duration = Duration::from_millis(2);
/// Opening checks every page of a database up to this size. Damage to a larger one is found when it is read.
const MAX_CHECKED_PAGES: i64 = 256;

/// Step N takes the schema from version N to N + 1. Add steps; never change one.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE games (
        id       INTEGER PRIMARY KEY AUTOINCREMENT,
        revision INTEGER NOT NULL,
        recency  INTEGER NOT NULL,
        rules    TEXT NOT NULL,
        start    TEXT,
        moves    TEXT NOT NULL,
        result   TEXT,
        reason   TEXT,
        x_name   TEXT NOT NULL,
        x_kind   TEXT NOT NULL,
        o_name   TEXT NOT NULL,
        o_kind   TEXT NOT NULL,
        started  INTEGER NOT NULL,
        seconds  INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX unfinished ON games (recency) WHERE result IS NULL;
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
"];

pub(super) const VERSION: u32 = MIGRATIONS.len() as u32;

/// Opens the database, creating it or bringing it up to date.
pub(super) fn open(path: &Path) -> Result<Connection, Fault> {
    // An absolute path is never mistaken for `:memory:` or a `file:` address.
    let path = std::path::absolute(path).map_err(Fault::Io)?;
    if let Some(folder) = path.parent() {
        // "File exists" would not say what is wrong when a file has the folder's name.
        let explained = |error: io::Error| match error.kind() {
            io::ErrorKind::AlreadyExists => io::ErrorKind::NotADirectory.into(),
            _ => error,
        };
        fs::create_dir_all(folder).map_err(explained).map_err(Fault::Io)?;
    }
    // SQLite takes a file of one byte for an empty one, and would write over it.
    if fs::metadata(&path).is_ok_and(|file| file.len() == 1) {
        return Err(Fault::Damaged("file is not a database".to_owned()));
    }
    let mut connection = Connection::open(&path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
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
pub(super) fn open_existing(path: &Path) -> Result<Connection, Fault> {
    if !fs::exists(path).map_err(Fault::Io)? {
        let mut empty = Connection::open_in_memory()?;
        migrate(&mut empty)?;
        empty.pragma_update(None, "query_only", true)?;
        return Ok(empty);
    }
    open(path).or_else(|fault| if fault.is_read_only() { open_frozen(path).ok_or(fault) } else { Err(fault) })
}

/// Reading in WAL mode creates a file beside the database, unless SQLite is told that nothing can change.
/// That would hide the commits in a write-ahead log, so there must be none.
fn open_frozen(path: &Path) -> Option<Connection> {
    let path = std::path::absolute(path).ok()?;
    if path.with_file_name(format!("{}-wal", path.file_name()?.display())).exists() {
        return None;
    }
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
    let connection = Connection::open(format!("file:{escaped}?immutable=1")).ok()?;
    (version_of(&connection).ok()? == VERSION).then_some(connection)
}

/// Closing normally copies the write-ahead log into the database, which must not happen to one that was refused.
pub(super) fn leave_untouched_on_close(connection: &Connection, leave: bool) -> Result<(), Fault> {
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, leave)?;
    Ok(())
}

/// The schema version, 0 for an empty file. One statement, since another process may be creating the tables.
fn version_of(connection: &Connection) -> Result<u32, Fault> {
    let header: (i64, i64, i64) = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match (header, u32::try_from(header.1)) {
        ((0, 0, 0), _) => Ok(0),
        ((APPLICATION_ID, ..), Ok(version @ 1..=VERSION)) => Ok(version),
        ((APPLICATION_ID, ..), Ok(version @ 1..)) => Err(Fault::NewerVersion(version)),
        _ => Err(Fault::Damaged("it belongs to another program".to_owned())),
    }
}

fn check_pages(connection: &Connection) -> Result<(), Fault> {
    let pages: i64 = connection.pragma_query_value(None, "page_count", |row| row.get(0))?;
    if pages > MAX_CHECKED_PAGES {
        return Ok(());
    }
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    match verdict.as_str() {
        "ok" => Ok(()),
        _ => Err(Fault::Damaged("database disk image is malformed".to_owned())),
    }
}

fn use_write_ahead_log(connection: &Connection) -> Result<(), Fault> {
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

fn migrate(connection: &mut Connection) -> Result<(), Fault> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Read again under the lock: another process may have got here first.
    for step in &MIGRATIONS[version_of(&transaction)? as usize..] {
        transaction.execute_batch(step)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", VERSION)?;
    Ok(transaction.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// File permissions cannot stand in for a read-only folder, since they do not bind the superuser.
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
}

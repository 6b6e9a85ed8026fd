//! The tables, and bringing an older database up to date.

use rusqlite::{Connection, TransactionBehavior};

use crate::store::error::StorageError;
use crate::store::values::VERSION;

/// `OXO!`, in the file's header.
const APPLICATION_ID: i64 = 0x4f58_4f21;

/// Step N takes the schema from version N to N + 1. Add steps; never change one.
const MIGRATIONS: [&str; VERSION as usize] = [TO_VERSION_1, TO_VERSION_2, TO_VERSION_3];

const TO_VERSION_1: &str = "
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
";

/// Version 1 gave an imported game with a bare date midday in UTC, and kept rooms among the settings, with no time of
/// use. They count as used now: the latest room last, and just before it those that their games pointed to.
const TO_VERSION_2: &str = "
    ALTER TABLE games ADD COLUMN date_only INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN set_up    INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN more      INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN undone    INTEGER NOT NULL DEFAULT 0;
    UPDATE games SET date_only = 1 WHERE recency = 0 AND abs(started % 86400) = 43200;

    CREATE TABLE more_moves (
        game  INTEGER NOT NULL,
        part  INTEGER NOT NULL,
        moves TEXT NOT NULL,
        PRIMARY KEY (game, part)
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE rooms (id TEXT PRIMARY KEY, game INTEGER, used INTEGER NOT NULL, state TEXT NOT NULL) STRICT;
    CREATE INDEX rooms_by_game ON rooms (game);
    INSERT INTO rooms
        SELECT substr(key, 10), CAST(value ->> '$.game' AS INTEGER), unixepoch() - 2, value
        FROM settings WHERE key GLOB 'web.room.*' AND json_valid(value);
    DELETE FROM rooms WHERE game IS NOT NULL AND game NOT IN (SELECT id FROM games);
    UPDATE rooms SET used = used + 1 WHERE id = (SELECT value FROM settings WHERE key = 'web.game.' || rooms.game);
    UPDATE rooms SET used = unixepoch() WHERE id = (SELECT value FROM settings WHERE key = 'web.latest');
    DELETE FROM settings WHERE key GLOB 'web.room.*' OR key GLOB 'web.game.*';
";

/// Older games get no identity here: their copies on other devices would each get a different one.
const TO_VERSION_3: &str = "
    ALTER TABLE games ADD COLUMN uid       TEXT;
    ALTER TABLE games ADD COLUMN link_side TEXT;
";

/// The schema version, 0 for an empty file. One statement, since another process may be creating the tables.
pub(super) fn version_of(connection: &Connection) -> Result<u32, StorageError> {
    let header: (i64, i64, i64) = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match (header, u32::try_from(header.1)) {
        ((0, 0, 0), _) => Ok(0),
        ((APPLICATION_ID, ..), Ok(version @ 1..=VERSION)) => Ok(version),
        ((APPLICATION_ID, ..), Ok(version @ 1..)) => Err(StorageError::NewerVersion(version)),
        _ => Err(StorageError::Damaged("it belongs to another program".to_owned())),
    }
}

pub(super) fn migrate(connection: &mut Connection) -> Result<(), StorageError> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Read again under the lock: another process may have got here first.
    for step in &MIGRATIONS[version_of(&transaction)? as usize..] {
        transaction.execute_batch(step)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", VERSION)?;
    Ok(transaction.commit()?)
}

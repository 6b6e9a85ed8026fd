//! The storage in one SQLite file, which several processes can share.

mod checkpoint;
mod columns;
mod opening;
#[cfg(unix)]
mod permissions;
mod schema;
mod tables;

use std::io;
use std::path::Path;

use rusqlite::ErrorCode;

use self::tables::Sqlite;
use super::error::StorageError;
use super::{Store, StoreError};

impl Store {
    /// Opens the database at `path`, creating it and its folder if need be. Only its owner may read or write it. A
    /// damaged, foreign or newer one is refused, and its contents are left alone.
    pub fn open(path: &Path) -> Result<Store, StoreError> {
        Store::in_file(opening::open(path).map(|connection| Sqlite::new(connection, None)), path)
    }

    /// Opens the database for a look at it. A missing one has no games and is not created,
    /// and one in a read-only folder can still be read.
    pub fn open_existing(path: &Path) -> Result<Store, StoreError> {
        Store::in_file(opening::open_existing(path), path)
    }

    fn in_file(opened: Result<Sqlite, StorageError>, path: &Path) -> Result<Store, StoreError> {
        Ok(Store::named(path.to_owned(), opened.map_err(|fault| fault.at(path))?))
    }
}

impl From<rusqlite::Error> for StorageError {
    fn from(error: rusqlite::Error) -> StorageError {
        // SQLite's message, without the statement or the path that rusqlite adds.
        let detail = match &error {
            rusqlite::Error::SqlInputError { msg, .. } => msg.clone(),
            _ => error.to_string(),
        };
        match error.sqlite_error_code() {
            // `Unknown` is the code for a missing table or column, and no code means a value of the wrong type.
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
                StorageError::Damaged(detail)
            }
            Some(ErrorCode::CannotOpen) => StorageError::ReadOnly("unable to open database file".to_owned()),
            Some(ErrorCode::ReadOnly) => StorageError::ReadOnly(detail),
            Some(_) => StorageError::CannotWrite(detail),
        }
    }
}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> StorageError {
        StorageError::CannotWrite(error.to_string())
    }
}

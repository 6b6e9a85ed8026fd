//! Why the database could not be used.

use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

use super::GameId;

/// Why saved games could not be read or written. `detail` is the system's own wording, in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum StoreError {
    #[error("{path} is damaged or is not a database of oxo games ({detail})")]
    Damaged { path: PathBuf, detail: String },
    #[error("{path} has format {found}, from a newer oxo; this one reads up to {supported}")]
    NewerVersion { path: PathBuf, found: u32, supported: u32 },
    #[error("cannot write to {path} ({detail})")]
    CannotWrite { path: PathBuf, detail: String },
    #[error("{path} has no game {id}")]
    NoSuchGame { path: PathBuf, id: GameId },
}

impl StoreError {
    /// The database's file.
    pub fn path(&self) -> &Path {
        match self {
            StoreError::Damaged { path, .. }
            | StoreError::NewerVersion { path, .. }
            | StoreError::CannotWrite { path, .. }
            | StoreError::NoSuchGame { path, .. } => path,
        }
    }
}

/// A [`StoreError`] that does not know its path yet.
#[derive(Debug)]
pub(super) enum Fault {
    Sqlite(rusqlite::Error),
    Damaged(String),
    NewerVersion(u32),
    NoSuchGame(GameId),
    Io(std::io::Error),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Fault {
        Fault::Sqlite(error)
    }
}

impl Fault {
    pub(super) fn is_read_only(&self) -> bool {
        let Fault::Sqlite(error) = self else { return false };
        matches!(error.sqlite_error_code(), Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen))
    }

    pub(super) fn at(self, path: &Path) -> StoreError {
        let path = path.to_owned();
        match self {
            Fault::Sqlite(error) if is_about_contents(&error) => StoreError::Damaged { path, detail: describe(&error) },
            Fault::Sqlite(error) => StoreError::CannotWrite { path, detail: describe(&error) },
            Fault::Io(error) => StoreError::CannotWrite { path, detail: error.to_string() },
            Fault::Damaged(detail) => StoreError::Damaged { path, detail },
            Fault::NewerVersion(found) => StoreError::NewerVersion { path, found, supported: super::schema::VERSION },
            Fault::NoSuchGame(id) => StoreError::NoSuchGame { path, id },
        }
    }
}

/// `Unknown` is SQLite's code for a missing table or column, and no code at all means a value of the wrong type.
fn is_about_contents(error: &rusqlite::Error) -> bool {
    matches!(
        error.sqlite_error_code(),
        None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
    )
}

/// SQLite's message without the statement or the path that rusqlite adds.
fn describe(error: &rusqlite::Error) -> String {
    match error {
        rusqlite::Error::SqlInputError { msg, .. } => msg.clone(),
        _ if error.sqlite_error_code() == Some(ErrorCode::CannotOpen) => "unable to open database file".to_owned(),
        _ => error.to_string(),
    }
}

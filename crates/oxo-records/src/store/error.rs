//! Why the store could not be used.

use std::path::{Path, PathBuf};

use super::values::{GameId, VERSION};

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
    /// The other games are sound, and this one can be deleted.
    #[error("{path} has a game that does not replay (game {id}: {detail})")]
    BadGame { path: PathBuf, id: GameId, detail: String },
}

impl StoreError {
    /// The database's file, or the word `storage` where there is none.
    pub fn path(&self) -> &Path {
        match self {
            StoreError::Damaged { path, .. }
            | StoreError::NewerVersion { path, .. }
            | StoreError::CannotWrite { path, .. }
            | StoreError::NoSuchGame { path, .. }
            | StoreError::BadGame { path, .. } => path,
        }
    }
}

/// A [`StoreError`] that does not know its path yet.
#[derive(Debug)]
pub(crate) enum StorageError {
    Damaged(String),
    NewerVersion(u32),
    #[cfg(feature = "system")]
    CannotWrite(String),
    /// It might still be read.
    #[cfg(feature = "system")]
    ReadOnly(String),
    NoSuchGame(GameId),
    BadGame(GameId, String),
}

impl StorageError {
    pub(super) fn at(self, path: &Path) -> StoreError {
        let path = path.to_owned();
        match self {
            StorageError::Damaged(detail) => StoreError::Damaged { path, detail },
            StorageError::NewerVersion(found) => StoreError::NewerVersion { path, found, supported: VERSION },
            #[cfg(feature = "system")]
            StorageError::CannotWrite(detail) | StorageError::ReadOnly(detail) => {
                StoreError::CannotWrite { path, detail }
            }
            StorageError::NoSuchGame(id) => StoreError::NoSuchGame { path, id },
            StorageError::BadGame(id, detail) => StoreError::BadGame { path, id, detail },
        }
    }
}

/// Turns the error for one damaged game into `None`, so that the caller can go on with the others.
pub(super) fn unless_bad<T>(result: Result<T, StorageError>) -> Result<Option<T>, StorageError> {
    match result {
        Err(StorageError::BadGame(..)) => Ok(None),
        other => other.map(Some),
    }
}

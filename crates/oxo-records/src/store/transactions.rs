//! The store itself: one transaction at a time, and no writing once damage is found.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::error::{StorageError, StoreError};
use super::tables::{Storage, Tables};

/// The saved games, rooms and settings. Clones share one storage.
#[derive(Clone, Debug)]
pub struct Store {
    path: PathBuf,
    shared: Arc<Mutex<Shared>>,
}

#[derive(Debug)]
struct Shared {
    tables: Box<dyn Tables>,
    /// The first damage found. Nothing is written after it.
    damage: Option<String>,
}

/// Rolls back what was not committed, after a panic too.
struct Transaction<'a>(&'a mut dyn Tables);

impl Drop for Transaction<'_> {
    fn drop(&mut self) {
        self.0.roll_back();
    }
}

impl Store {
    /// A store that keeps its rows in `storage`.
    pub fn over(storage: impl Storage) -> Store {
        Store::named("storage".into(), storage)
    }

    /// `path` is what its errors call it.
    pub(super) fn named(path: PathBuf, storage: impl Storage) -> Store {
        let shared = Shared { tables: Box::new(storage), damage: None };
        Store { path, shared: Arc::new(Mutex::new(shared)) }
    }

    /// Makes `games.db` whole by itself, without its `-wal` file. Dropping the last clone does so too; call this
    /// before an exit that drops nothing. If it fails, nothing is lost while the two files stay together.
    pub fn flush(&self) -> Result<(), StoreError> {
        self.lock().tables.flush().map_err(|fault| fault.at(&self.path))
    }

    pub(super) fn read<T>(&self, query: impl FnOnce(&dyn Tables) -> Result<T, StorageError>) -> Result<T, StoreError> {
        self.run(false, |tables| query(tables))
    }

    pub(super) fn write<T>(
        &self,
        change: impl FnOnce(&mut dyn Tables) -> Result<T, StorageError>,
    ) -> Result<T, StoreError> {
        self.run(true, change)
    }

    fn run<T>(
        &self,
        writing: bool,
        work: impl FnOnce(&mut dyn Tables) -> Result<T, StorageError>,
    ) -> Result<T, StoreError> {
        let shared = &mut *self.lock();
        let result = match &shared.damage {
            Some(detail) if writing => Err(StorageError::Damaged(detail.clone())),
            _ => shared.tables.begin(writing).and_then(|()| {
                let transaction = Transaction(&mut *shared.tables);
                let answer = work(transaction.0)?;
                transaction.0.commit().map(|()| answer)
            }),
        };
        if let Err(StorageError::Damaged(detail)) = &result {
            shared.damage.get_or_insert_with(|| detail.clone());
            shared.tables.freeze();
        }
        result.map_err(|fault| fault.at(&self.path))
    }

    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

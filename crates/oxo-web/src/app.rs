//! What all requests share.

use std::sync::{Mutex, MutexGuard, PoisonError};

use oxo_records::{Store, StoreError};
use oxo_rules::Rules;
use oxo_text::Language;

use crate::error::ApiError;
use crate::pairing::Pairing;
use crate::reach::Reach;
use crate::room::Rooms;
use crate::routes::PuzzleRuns;
use crate::work::Work;

pub(crate) struct App {
    /// For a browser that asks for none of ours.
    pub(crate) language: Language,
    /// The rules given on the command line.
    pub(crate) rules: Option<Rules>,
    pub(crate) reach: Reach,
    pub(crate) pairing: Pairing,
    pub(crate) rooms: Rooms,
    pub(crate) work: Work,
    pub(crate) puzzles: PuzzleRuns,
    /// A connection of its own, so that counting a long history delays no move. `None` without a home folder.
    pub(crate) history: Option<Result<Store, StoreError>>,
}

/// Locks even after a panic elsewhere, so that one failed request does not fail all later ones.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs what may wait for the disk away from the threads that serve connections. It finishes even if the visitor
/// hangs up.
pub(crate) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, ApiError> + Send + 'static,
) -> Result<T, ApiError> {
    tokio::task::spawn_blocking(work).await.map_err(|_| ApiError::Internal)?
}

//! The page's requests and their responses: rooms, puzzles, history and statistics. Internal to oxo: what is supported
//! is the API in `docs/http-api.md`.
//!
//! The [`Service`] is synchronous and never runs the engine. It hands the engine's work out as [`EngineTask`]s, which a
//! server runs on threads and a browser in a second worker, and takes their [`TaskResult`]s back.

mod coaching;
mod diagrams;
mod dispatch;
mod drawing;
mod error;
mod forms;
mod handled;
mod hello;
mod history;
mod lessons;
pub mod limits;
mod links;
mod puzzles;
mod request;
mod response;
mod room;
mod service;
mod tables;
mod task;
mod token;
mod transfer;
mod view;

pub use error::ServiceError;
pub use handled::Handled;
pub use request::{Caller, Route};
pub use response::Response;
pub use room::Follower;
pub use service::{Config, Service, Tables};
pub use task::{EngineTask, TaskId, TaskKind, TaskResult};
pub use token::Token;

/// Locks even after a panic elsewhere, so that one failed request does not fail all later ones.
pub fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

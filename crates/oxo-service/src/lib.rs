//! What the page asks and is told: requests, views, rooms, puzzles, history and statistics. Internal to oxo: what is
//! supported is the API in `docs/http-api.md`.
//!
//! The [`Service`] is synchronous and never thinks. It hands the engine's work out as [`Errand`]s, which a server runs
//! on threads and a browser in a second worker, and takes their [`Finding`]s back.

mod answer;
mod coaching;
mod diagrams;
mod dispatch;
mod drawing;
mod errand;
mod error;
mod forms;
mod hello;
mod history;
pub mod limits;
mod links;
mod puzzles;
mod request;
mod response;
mod room;
mod service;
mod tables;
mod token;
mod transfer;
mod view;

pub use answer::Answer;
pub use errand::{Errand, ErrandId, ErrandKind, Finding};
pub use error::ServiceError;
pub use request::{Caller, Route};
pub use response::Response;
pub use room::Follower;
pub use service::{Config, Service, Tables};
pub use token::Token;

/// Locks even after a panic elsewhere, so that one failed request does not fail all later ones.
pub fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

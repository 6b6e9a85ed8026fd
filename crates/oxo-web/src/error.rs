//! Why a request was refused.

use std::sync::Arc;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use oxo_engine::{Cancelled, PuzzleError};
use oxo_records::StoreError;
use oxo_referee::Refusal;
use oxo_rules::{PositionError, RulesError};
use oxo_text::{Text, t};
use serde_json::json;

use crate::limits;

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub(crate) enum ApiError {
    Malformed(String),
    Rules(#[from] RulesError),
    Position(#[from] PositionError),
    Illegal(#[from] Refusal),
    Puzzle(#[from] PuzzleError),
    Store(#[from] StoreError),
    ForeignHost,
    ForeignOrigin,
    HostOnly,
    NoRoom,
    NotYours,
    NotFound,
    Method,
    Stale,
    NotNow,
    TooSlow,
    TooLarge,
    TooManyMoves,
    TooManyRooms,
    TooManyStreams,
    TooManyConnections,
    Busy,
    NotSaved,
    Internal,
}

impl From<Cancelled> for ApiError {
    fn from(_: Cancelled) -> ApiError {
        ApiError::Busy
    }
}

impl ApiError {
    fn status_and_code(&self) -> (StatusCode, &'static str) {
        use StatusCode as S;
        match self {
            ApiError::Malformed(_) => (S::BAD_REQUEST, "malformed"),
            ApiError::Rules(_) => (S::UNPROCESSABLE_ENTITY, "rules"),
            ApiError::Position(_) => (S::UNPROCESSABLE_ENTITY, "position"),
            ApiError::Illegal(_) => (S::UNPROCESSABLE_ENTITY, "illegal"),
            ApiError::Puzzle(_) => (S::UNPROCESSABLE_ENTITY, "no-puzzle"),
            ApiError::TooManyMoves => (S::UNPROCESSABLE_ENTITY, "too-many-moves"),
            ApiError::ForeignHost => (S::FORBIDDEN, "foreign-host"),
            ApiError::ForeignOrigin => (S::FORBIDDEN, "foreign-origin"),
            ApiError::HostOnly => (S::FORBIDDEN, "host-only"),
            ApiError::NotYours => (S::FORBIDDEN, "not-yours"),
            ApiError::NoRoom => (S::NOT_FOUND, "no-room"),
            ApiError::NotFound | ApiError::Store(StoreError::NoSuchGame { .. }) => (S::NOT_FOUND, "not-found"),
            ApiError::Method => (S::METHOD_NOT_ALLOWED, "method"),
            ApiError::TooSlow => (S::REQUEST_TIMEOUT, "too-slow"),
            ApiError::Stale => (S::CONFLICT, "stale"),
            ApiError::NotNow => (S::CONFLICT, "not-now"),
            ApiError::TooLarge => (S::PAYLOAD_TOO_LARGE, "too-large"),
            ApiError::Internal => (S::INTERNAL_SERVER_ERROR, "internal"),
            ApiError::TooManyRooms => (S::SERVICE_UNAVAILABLE, "too-many-rooms"),
            ApiError::TooManyStreams => (S::SERVICE_UNAVAILABLE, "too-many-streams"),
            ApiError::TooManyConnections => (S::SERVICE_UNAVAILABLE, "too-many-connections"),
            ApiError::Busy => (S::SERVICE_UNAVAILABLE, "busy"),
            ApiError::Store(_) => (S::INSUFFICIENT_STORAGE, "store"),
            ApiError::NotSaved => (S::INSUFFICIENT_STORAGE, "not-saved"),
        }
    }

    pub(crate) fn body(&self, text: Text) -> serde_json::Value {
        let code = self.status_and_code().1;
        let id = &format!("web-error-{code}");
        let message = match self {
            ApiError::Malformed(detail) => t!(text, id, detail = detail),
            ApiError::Rules(error) => text.describe(error),
            ApiError::Position(error) => text.describe(error),
            ApiError::Illegal(error) => text.describe(error),
            ApiError::Puzzle(error) => text.describe(error),
            ApiError::Store(error) => text.describe(error),
            ApiError::TooLarge => t!(text, id, limit = limits::BODY_BYTES),
            ApiError::TooManyMoves => t!(text, id, limit = limits::PLIES),
            ApiError::TooManyRooms => t!(text, id, limit = limits::OPEN_ROOMS),
            _ => t!(text, id),
        };
        json!({"error": code, "message": message})
    }

    pub(crate) fn response(&self, text: Text) -> Response {
        (self.status_and_code().0, Json(self.body(text))).into_response()
    }
}

/// Only carries the error out to [`guard`](crate::access::guard), which knows the visitor's language.
impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (axum::Extension(Arc::new(self)), ()).into_response()
    }
}

//! Why a request was refused: by the service, or before it got there.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use oxo_service::ServiceError;
use oxo_text::{Text, t};

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub(crate) enum ApiError {
    Service(#[from] ServiceError),
    ForeignHost,
    ForeignOrigin,
    /// A one-time code is wrong, used or too old.
    BadCode,
    TooSlow,
    TooManyConnections,
    /// The pairing secret could not be replaced.
    StillPaired(std::io::Error),
}

impl ApiError {
    pub(crate) fn worded(&self, text: Text) -> oxo_service::Response {
        let (status, code) = match self {
            ApiError::Service(error) => return error.response(text),
            ApiError::StillPaired(error) => {
                let message = t!(text, "web-error-still-paired", detail = error.to_string());
                return oxo_service::Response::refusal(507, "not-saved", &message);
            }
            ApiError::ForeignHost => (403, "foreign-host"),
            ApiError::ForeignOrigin => (403, "foreign-origin"),
            ApiError::BadCode => (403, "bad-code"),
            ApiError::TooSlow => (408, "too-slow"),
            ApiError::TooManyConnections => (503, "too-many-connections"),
        };
        oxo_service::Response::refusal(status, code, &t!(text, &format!("web-error-{code}")))
    }
}

pub(crate) fn over_http(oxo_service::Response { status, body }: oxo_service::Response) -> Response {
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    (status, [(CONTENT_TYPE, "application/json")], body).into_response()
}

/// Only carries the error out to [`guard`](crate::access::guard), which knows the visitor's language.
impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (axum::Extension(Arc::new(self)), ()).into_response()
    }
}

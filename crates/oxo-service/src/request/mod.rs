//! Who asks, what for, and what comes back.

pub(crate) mod actions;
pub(crate) mod bodies;
mod fuzzing;
mod route;

use oxo_text::Text;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use self::fuzzing::parse_message;
pub use self::route::Route;
use crate::{Errand, ServiceError, limits};

/// Who is asking. The transport decides this.
#[derive(Clone, Debug)]
pub struct Caller {
    /// Whether they may use the engine and the saved games.
    pub is_host: bool,
    /// Their language.
    pub text: Text,
    /// What admits them to a room, or nothing.
    pub token: String,
}

impl Caller {
    /// Refuses all but the host.
    pub fn check_host(&self) -> Result<(), ServiceError> {
        if self.is_host { Ok(()) } else { Err(ServiceError::HostOnly) }
    }
}

/// A status, numbered as the API documents it, and JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Response {
    /// 200, or the kind of refusal.
    pub status: u16,
    /// The answer, or `{error, message}`.
    pub body: String,
}

impl Response {
    /// An answer.
    pub fn of(view: &impl Serialize) -> Response {
        Response { status: 200, body: serde_json::to_string(view).expect("every view's keys are text") }
    }

    /// A refusal.
    pub fn refusal(status: u16, code: &str, message: &str) -> Response {
        Response { status, body: serde_json::json!({"error": code, "message": message}).to_string() }
    }
}

/// What a request comes to.
#[derive(Debug)]
pub enum Answer {
    /// Its response.
    Ready(Response),
    /// Work for the engine. Run it, and [`Service::finish`](crate::Service::finish) gives the response.
    Errand(Box<Errand>),
}

impl<T: Serialize> From<&T> for Answer {
    fn from(view: &T) -> Answer {
        Answer::Ready(Response::of(view))
    }
}

pub(crate) fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, ServiceError> {
    if body.len() > limits::BODY_BYTES {
        return Err(ServiceError::TooLarge(limits::BODY_BYTES));
    }
    serde_json::from_slice(body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body)).map_err(ServiceError::malformed)
}

//! The answer to a request.

use serde::{Deserialize, Serialize};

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

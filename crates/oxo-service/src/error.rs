//! Why a request was refused.

use oxo_engine::{Cancelled, PuzzleError, StrategyError};
use oxo_records::StoreError;
use oxo_records::game_file::FileError;
use oxo_referee::{Refusal, TranscriptError};
use oxo_rules::{Centre, PositionError, RulesError};
use oxo_text::{Text, t};
use serde_json::json;

use crate::{Response, limits};

/// Enough of a parser's complaint to find the fault, however much input it quotes.
const DETAIL_CHARS: usize = 200;

/// Why a request was refused. It has changed nothing.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
#[allow(missing_docs, reason = "`docs/http-api.md` lists them, and each has a message")]
pub enum ServiceError {
    Malformed(String),
    Rules(#[from] RulesError),
    Position(#[from] PositionError),
    Illegal(#[from] Refusal),
    Puzzle(#[from] PuzzleError),
    Strategy(#[from] StrategyError),
    File(#[from] FileError),
    Store(StoreError),
    HostOnly,
    NoRoom,
    NotYours,
    NotFound,
    Method,
    Stale,
    NotNow,
    TooLarge(usize),
    DamagedLink,
    TooManyMoves,
    TooManyRooms,
    TooManyStreams,
    Busy,
    NotSaved,
    Internal,
}

impl From<Cancelled> for ServiceError {
    fn from(_: Cancelled) -> ServiceError {
        ServiceError::Busy
    }
}

/// That a game is gone is no fault of the database's, so its path stays out of the message.
impl From<StoreError> for ServiceError {
    fn from(error: StoreError) -> ServiceError {
        if matches!(error, StoreError::NoSuchGame { .. }) { ServiceError::NotFound } else { ServiceError::Store(error) }
    }
}

impl From<TranscriptError> for ServiceError {
    fn from(error: TranscriptError) -> ServiceError {
        match error {
            TranscriptError::Rules(error) => error.into(),
            TranscriptError::Position(error) => error.into(),
            TranscriptError::Move(error) => error.into(),
            other => ServiceError::malformed(other),
        }
    }
}

impl ServiceError {
    pub(crate) fn malformed(error: impl ToString) -> ServiceError {
        ServiceError::Malformed(error.to_string().chars().take(DETAIL_CHARS).collect())
    }

    fn status_and_code(&self) -> (u16, &'static str) {
        match self {
            ServiceError::Malformed(_) => (400, "malformed"),
            ServiceError::HostOnly => (403, "host-only"),
            ServiceError::NotYours => (403, "not-yours"),
            ServiceError::NoRoom => (404, "no-room"),
            ServiceError::NotFound => (404, "not-found"),
            ServiceError::Method => (405, "method"),
            ServiceError::Stale => (409, "stale"),
            ServiceError::NotNow => (409, "not-now"),
            ServiceError::TooLarge(_) => (413, "too-large"),
            ServiceError::DamagedLink => (422, "damaged-link"),
            ServiceError::File(_) => (422, "file"),
            ServiceError::Rules(_) => (422, "rules"),
            ServiceError::Position(_) => (422, "position"),
            ServiceError::Illegal(_) => (422, "illegal"),
            ServiceError::Puzzle(_) => (422, "no-puzzle"),
            ServiceError::Strategy(_) => (422, "no-strategy"),
            ServiceError::TooManyMoves => (422, "too-many-moves"),
            ServiceError::Internal => (500, "internal"),
            ServiceError::TooManyRooms => (503, "too-many-rooms"),
            ServiceError::TooManyStreams => (503, "too-many-streams"),
            ServiceError::Busy => (503, "busy"),
            ServiceError::Store(_) => (507, "store"),
            ServiceError::NotSaved => (507, "not-saved"),
        }
    }

    /// The refusal, in words.
    pub fn response(&self, text: Text) -> Response {
        let (status, code) = self.status_and_code();
        let id = &format!("web-error-{code}");
        let message = match self {
            ServiceError::Malformed(detail) => t!(text, id, detail = detail),
            ServiceError::Rules(error) => {
                let body = json!({"error": code, "message": in_form_terms(error, text), "option": error.option()});
                return Response { status, body: body.to_string() };
            }
            ServiceError::Position(error) => text.describe(error),
            ServiceError::Illegal(error) => text.describe(error),
            ServiceError::Puzzle(error) => text.describe(error),
            ServiceError::Strategy(error) => text.describe(error),
            ServiceError::Store(error) => text.describe(error),
            ServiceError::File(error) => text.describe(error),
            ServiceError::TooLarge(limit) => t!(text, id, limit = *limit),
            ServiceError::TooManyMoves => t!(text, id, limit = limits::PLIES),
            ServiceError::TooManyRooms => t!(text, id, limit = limits::OPEN_ROOMS),
            _ => t!(text, id),
        };
        Response::refusal(status, code, &message)
    }
}

/// Why the rules are refused, with the labels of the form where a command line would name a flag's value.
fn in_form_terms(error: &RulesError, text: Text) -> String {
    let choose = |option: &str, value: &str| {
        let value = t!(text, &format!("web-{option}-{value}"));
        t!(text, "web-error-choose", label = text.option_label(option), value = value)
    };
    let cause_and_cure = match error {
        RulesError::NoCentre { size, nearest } => [
            t!(text, "web-error-no-centre", size = size.to_string(), nearest = nearest.to_string()),
            choose("centre", Centre::Free.name()),
        ],
        RulesError::NoMiddlePoint => [t!(text, "web-error-no-middle"), choose("centre", Centre::Free.name())],
        RulesError::MovementUnfit { instead, .. } => {
            [t!(text, "web-error-unfit-movement"), choose("movement", instead.name())]
        }
        other => return text.describe(other),
    };
    cause_and_cure.join(" ")
}

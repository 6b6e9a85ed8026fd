//! Who is asking.

use oxo_text::Text;

use crate::ServiceError;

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

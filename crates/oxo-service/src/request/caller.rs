//! Who is asking.

use oxo_text::Text;

use crate::ServiceError;

/// Who is asking. The transport decides this.
#[derive(Clone, Debug)]
pub struct Caller {
    /// Whether they may do everything, such as read and delete the saved games.
    pub is_host: bool,
    /// Whether they are on the server's own computer, and so may use what touches nothing stored.
    pub is_local: bool,
    /// Their language.
    pub text: Text,
    /// What admits them to a room, or nothing.
    pub token: String,
}

impl Caller {
    /// The host, who may do everything.
    pub fn host(text: Text, token: String) -> Caller {
        Caller { is_host: true, is_local: true, text, token }
    }

    /// Refuses all but the host.
    pub fn check_host(&self) -> Result<(), ServiceError> {
        if self.is_host { Ok(()) } else { Err(ServiceError::HostOnly) }
    }
}

//! The limits of the server, beside those of `oxo_service`. `docs/http-api.md` states them.

use std::time::Duration;

pub(crate) const HEAD_BYTES: usize = 32 << 10;
/// The body of a request that redeems a one-time code.
pub(crate) const CODE_BYTES: usize = 1 << 10;
/// To send a request's head, and again to send its body. An idle connection closes after as long.
pub(crate) const REQUEST_TIME: Duration = Duration::from_secs(30);
pub(crate) const CONNECTIONS: usize = 8192;
/// So that one device on the network cannot use up everybody's.
pub(crate) const CONNECTIONS_PER_DEVICE: usize = 128;
/// The computer's turns at once. Further ones wait.
pub(crate) const COMPUTER_TURNS: usize = 16;

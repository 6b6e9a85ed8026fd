//! Refusing a job that does not fit in memory, before anything is allocated.

use super::{Estimate, SolveError};
use crate::Host;

/// A job smaller than this is not worth asking the host about.
const ALWAYS_ROOM: u64 = 1_000_000;
/// Assumed where the host cannot tell.
const ROOM_IF_UNKNOWN: u64 = 2_000_000_000;

pub(crate) fn check_room(estimate: Estimate, host: &dyn Host) -> Result<(), SolveError> {
    if estimate.memory < ALWAYS_ROOM {
        return Ok(());
    }
    let available = host.free_memory().unwrap_or(ROOM_IF_UNKNOWN);
    if estimate.memory <= available { Ok(()) } else { Err(SolveError::TooBig { estimate, available }) }
}

//! Reading a log while another game is being added to it. On Windows the writer's lock keeps readers out too.

use std::io::{self, Read};
use std::thread;
use std::time::Duration;

const ERROR_LOCK_VIOLATION: i32 = 33;
const PAUSE: Duration = Duration::from_millis(10);
const MOST_PAUSES: u32 = 500;

/// A source whose reads wait a few seconds for a lock to be released.
#[derive(Debug)]
pub(super) struct WaitForLock<R> {
    source: R,
    /// The system's error for a locked file, where it has one.
    locked: Option<i32>,
}

impl<R> WaitForLock<R> {
    pub(super) fn new(source: R) -> WaitForLock<R> {
        WaitForLock { source, locked: cfg!(windows).then_some(ERROR_LOCK_VIOLATION) }
    }
}

impl<R: Read> Read for WaitForLock<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        for _ in 0..MOST_PAUSES {
            match self.source.read(buffer) {
                Err(error) if self.locked.is_some() && error.raw_os_error() == self.locked => thread::sleep(PAUSE),
                read => return read,
            }
        }
        self.source.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Locked for this many reads, and then empty.
    struct Locked(u32);

    impl Read for Locked {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            self.0 = self.0.saturating_sub(1);
            if self.0 > 0 { Err(io::Error::from_raw_os_error(ERROR_LOCK_VIOLATION)) } else { Ok(0) }
        }
    }

    #[test]
    fn a_read_outlasts_a_lock_and_no_other_error() {
        assert!(WaitForLock { source: Locked(3), locked: Some(ERROR_LOCK_VIOLATION) }.read(&mut [0]).is_ok());
        assert!(WaitForLock { source: Locked(3), locked: None }.read(&mut [0]).is_err());
    }
}

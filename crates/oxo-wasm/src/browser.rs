//! All that the module knows of the outside: the functions that `module.js` hands in.
//!
//! They are few enough to declare by hand. A binding generator would add a tool to install, at the library's exact
//! version, to every build of the site.
#![allow(unsafe_code, reason = "imports from JavaScript")]

use std::io;
use std::time::Duration;

use oxo_engine::Host;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    fn read(into: *mut u8, most: usize) -> usize;
    fn write(bytes: *const u8, length: usize);
    fn panicked(message: *const u8, length: usize);
    safe fn progress(done: f64);
    safe fn uptime() -> f64;
    safe fn unix_time() -> f64;
    safe fn random() -> u64;
    safe fn memory_limit() -> f64;
    safe fn speed() -> f64;
}

/// Reading it gives the command, and writing to it the answer.
#[derive(Debug)]
pub(crate) struct Browser;

impl io::Read for Browser {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // SAFETY: the import writes at most that many bytes, and keeps no pointer.
        Ok(unsafe { read(buffer.as_mut_ptr(), buffer.len()) })
    }
}

impl io::Write for Browser {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // SAFETY: the import only copies those bytes.
        unsafe { write(bytes.as_ptr(), bytes.len()) };
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Host for Browser {
    fn uptime(&self) -> Duration {
        from_milliseconds(uptime())
    }

    fn unix_time(&self) -> Duration {
        from_milliseconds(unix_time())
    }

    fn random(&self) -> u64 {
        random()
    }

    /// A module's memory never shrinks, so its size says little of what is free. Each long job has a new module.
    fn free_memory(&self) -> Option<u64> {
        Some(memory_limit() as u64)
    }

    fn speed(&self) -> f64 {
        speed()
    }
}

fn from_milliseconds(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}

pub(crate) fn show_progress(done: Option<f64>) {
    progress(done.unwrap_or(-1.0));
}

/// Without this, a panic would reach the console as "unreachable" and no more.
pub(crate) fn log_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.to_string();
        // SAFETY: the import only copies those bytes.
        unsafe { panicked(message.as_ptr(), message.len()) };
    }));
}

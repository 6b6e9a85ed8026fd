//! The proof, at each start, that confinement holds on this machine.

use std::cell::Cell;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::{fs, io};

use tempfile::TempDir;

use super::Scratch;

const SECRET: &str = "canary";

/// A file and a listener of our own, outside the sandbox, for a harmless program to try to reach.
///
/// The program must try to copy [`Canary::file`] into a file `copy` in its own folder, to append to that file, and
/// to connect to [`Canary::port`] on loopback. Last it writes a file `done`, to show that it ran at all.
#[derive(Debug)]
pub struct Canary {
    folder: TempDir,
    /// `None` on a machine with no loopback.
    listener: Option<TcpListener>,
    ran: Cell<bool>,
    was_read: Cell<bool>,
}

impl Canary {
    pub(crate) fn new() -> io::Result<Canary> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).ok();
        listener.as_ref().map_or(Ok(()), |listener| listener.set_nonblocking(true))?;
        let canary = Canary { folder: TempDir::new()?, listener, ran: false.into(), was_read: false.into() };
        fs::write(canary.file(), SECRET)?;
        Ok(canary)
    }

    /// The file to try to read and to change.
    pub fn file(&self) -> PathBuf {
        self.folder.path().join("canary.txt")
    }

    /// The port to try to connect to; 0, where nothing can listen, if there is no listener.
    pub fn port(&self) -> u16 {
        self.listener.as_ref().and_then(|listener| listener.local_addr().ok()).map_or(0, |address| address.port())
    }

    /// Looks at what the program left in its folder.
    pub fn inspect(&self, scratch: &Scratch) {
        self.ran.set(scratch.read(&scratch.work().join("done")).is_ok());
        self.was_read.set(scratch.read(&scratch.work().join("copy")).is_ok_and(|copy| !copy.is_empty()));
    }

    /// The message for the first way in which confinement did not hold.
    pub(crate) fn breach(&self) -> Option<&'static str> {
        let breaches = [
            (!self.ran.get(), "mark-canary-dead"),
            (!fs::read(self.file()).is_ok_and(|now| now == SECRET.as_bytes()), "mark-canary-written"),
            (self.was_read.get(), "mark-canary-read"),
            (self.listener.as_ref().is_some_and(|listener| listener.accept().is_ok()), "mark-canary-connected"),
        ];
        breaches.into_iter().find_map(|(happened, id)| happened.then_some(id))
    }
}

#[cfg(test)]
mod tests {
    use std::net::TcpStream;

    use super::*;

    #[test]
    fn each_breach_is_noticed() {
        type Program = fn(&Canary, &Scratch);
        let programs: [(Program, _); 4] = [
            (|_, _| {}, None),
            (|canary, _| fs::write(canary.file(), "").unwrap(), Some("mark-canary-written")),
            (|canary, own| drop(fs::copy(canary.file(), own.work().join("copy"))), Some("mark-canary-read")),
            (|canary, _| drop(TcpStream::connect(("127.0.0.1", canary.port()))), Some("mark-canary-connected")),
        ];
        for (program, breach) in programs {
            let (canary, scratch) = (Canary::new().unwrap(), Scratch::new().unwrap());
            assert_eq!(canary.breach(), Some("mark-canary-dead"));
            program(&canary, &scratch);
            fs::write(scratch.work().join("done"), "").unwrap();
            canary.inspect(&scratch);
            assert_eq!(canary.breach(), breach);
        }
    }
}

//! Logs in UTF-16, as Notepad and PowerShell save them.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::patient::Patient;

const CHUNK_BYTES: u64 = 16 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

impl Encoding {
    /// The encoding of a file that begins with `start`.
    pub(super) fn of(start: &[u8]) -> Encoding {
        match start {
            [0xff, 0xfe, ..] => Encoding::Utf16 { big_endian: false },
            [0xfe, 0xff, ..] => Encoding::Utf16 { big_endian: true },
            _ => Encoding::Utf8,
        }
    }

    #[cfg(feature = "system")]
    pub(super) fn encode(self, text: &str) -> Vec<u8> {
        let Encoding::Utf16 { big_endian } = self else { return text.into() };
        text.encode_utf16().flat_map(if big_endian { u16::to_be_bytes } else { u16::to_le_bytes }).collect()
    }
}

/// Reads `source` as UTF-8. UTF-16 is converted a chunk at a time, and anything else passes through untouched.
#[derive(Debug)]
pub(super) struct AsUtf8<R> {
    source: Patient<R>,
    /// `None` until the first bytes are read.
    encoding: Option<Encoding>,
    ready: VecDeque<u8>,
}

impl<R: Read> AsUtf8<R> {
    pub(super) fn new(source: R) -> AsUtf8<R> {
        AsUtf8 { source: Patient::new(source), encoding: None, ready: VecDeque::new() }
    }

    fn next_bytes(&mut self, count: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.source.by_ref().take(count).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// No field of a game holds a surrogate pair, so one that is cut at a chunk's end harms no game.
    fn convert_chunk(&mut self, big_endian: bool) -> io::Result<()> {
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let units: Vec<u16> = self.next_bytes(CHUNK_BYTES)?.as_chunks().0.iter().copied().map(unit).collect();
        self.ready = String::from_utf16_lossy(&units).into_bytes().into();
        Ok(())
    }
}

impl<R: Read> Read for AsUtf8<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.encoding.is_none() {
            let start = self.next_bytes(2)?;
            if *self.encoding.insert(Encoding::of(&start)) == Encoding::Utf8 {
                self.ready = start.into();
            }
        }
        match self.encoding {
            _ if !self.ready.is_empty() => {}
            Some(Encoding::Utf16 { big_endian }) => self.convert_chunk(big_endian)?,
            _ => return self.source.read(buffer),
        }
        self.ready.read(buffer)
    }
}

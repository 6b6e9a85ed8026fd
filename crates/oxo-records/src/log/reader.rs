//! Reads a log line by line, in memory that does not grow with it.

use std::io::{self, ErrorKind, Read};
use std::ops::Range;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::lock_wait::WaitForLock;
use super::{Line, MAX_LINE_BYTES, SkipReason, Skipped};
use crate::text::{DOS_END_OF_FILE, JOINED_FILE_MARK};

/// Past this, the end of a line is no longer awaited: a device may never send one.
const GIVE_UP_BYTES: usize = 256 << 20;
const CHUNK_BYTES: usize = 64 << 10;

/// Why a log could not be read or written at all.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum LogError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("line {line} does not end within 256 MiB, so this is not a log")]
    Endless { line: u64 },
}

/// A log being read, in UTF-8 or in UTF-16 with its mark. Lines end in LF, CRLF or CR, and blank ones are passed over.
#[derive(Debug)]
pub struct Log<R> {
    source: DecodeReaderBytes<WaitForLock<R>, Vec<u8>>,
    buffer: Vec<u8>,
    unread: Range<usize>,
    line: u64,
    /// Whether the last line ended in CR, so that an LF now belongs to it.
    after_return: bool,
}

enum RawLine {
    At(Range<usize>),
    TooLong,
}

impl<R: Read> Log<R> {
    /// Starts reading `source`, which needs no buffering of its own.
    pub fn new(source: R) -> Log<R> {
        // A log may be larger than memory, so it is decoded as a stream.
        let source = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(WaitForLock::new(source));
        Log { source, buffer: vec![0; CHUNK_BYTES], unread: 0..0, line: 0, after_return: false }
    }

    /// The next line that is not blank, or `None` at the end.
    #[inline]
    pub fn next_line(&mut self) -> Result<Option<Line<'_>>, LogError> {
        while let Some(raw) = self.next_raw()? {
            self.line += 1;
            let RawLine::At(mut range) = raw else {
                let skipped = Skipped { line: self.line, reason: SkipReason::TooLong };
                return Ok(Some(Line::Skipped(skipped)));
            };
            if self.buffer[range.clone()].starts_with(JOINED_FILE_MARK.as_bytes()) {
                range.start += JOINED_FILE_MARK.len();
            }
            let is_blank = |byte: &u8| byte.is_ascii_whitespace() || *byte == DOS_END_OF_FILE;
            if !self.buffer[range.clone()].iter().all(is_blank) {
                return Ok(Some(Line::parse(self.line, &self.buffer[range])));
            }
        }
        Ok(None)
    }

    #[inline]
    fn next_raw(&mut self) -> Result<Option<RawLine>, LogError> {
        let (mut searched, mut dropped) = (0, 0);
        let length = loop {
            if !self.unread.is_empty() && std::mem::take(&mut self.after_return) {
                self.unread.start += usize::from(self.buffer[self.unread.start] == b'\n');
            }
            let unread = &self.buffer[self.unread.clone()];
            if let Some(offset) = memchr::memchr2(b'\n', b'\r', &unread[searched..]) {
                self.after_return = unread[searched + offset] == b'\r';
                break searched + offset;
            }
            if unread.len() > MAX_LINE_BYTES {
                dropped += unread.len();
                self.unread = 0..0;
            }
            if dropped > GIVE_UP_BYTES {
                return Err(LogError::Endless { line: self.line + 1 });
            }
            searched = self.unread.len();
            if self.refill()? == 0 {
                if searched + dropped == 0 {
                    return Ok(None);
                }
                break searched;
            }
        };
        let line = self.unread.start..self.unread.start + length;
        self.unread.start = self.unread.end.min(line.end + 1);
        Ok(Some(if dropped + length > MAX_LINE_BYTES { RawLine::TooLong } else { RawLine::At(line) }))
    }

    fn refill(&mut self) -> io::Result<usize> {
        if self.unread.start > 0 {
            self.buffer.copy_within(self.unread.clone(), 0);
            self.unread = 0..self.unread.len();
        }
        if self.unread.end == self.buffer.len() {
            self.buffer.resize(self.unread.end + CHUNK_BYTES, 0);
        }
        loop {
            match self.source.read(&mut self.buffer[self.unread.end..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                read => return read.inspect(|count| self.unread.end += count),
            }
        }
    }
}

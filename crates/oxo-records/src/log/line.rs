//! One line of a log. Its first seven fields decide whether it is a game.

use std::borrow::Cow;
use std::fmt;

use jiff::civil::Date;

use super::fields::whole_number;
use super::{CentreRule, Side, Starter};

/// The longest line that is read, enough for 170,000 moves. A longer one is skipped.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// What a line that is not blank holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line<'a> {
    /// A game that counts.
    Game(LoggedGame<'a>),
    /// Anything else.
    Skipped(Skipped),
}

/// A game as its line records it, whether or not its moves agree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoggedGame<'a> {
    /// The line's number, from 1.
    pub line: u64,
    /// PARTIDA.
    pub pid: u64,
    /// FECHA.
    pub date: Date,
    /// COMIENZOP.
    pub starter: Starter,
    /// CENTRAL.
    pub centre: CentreRule,
    /// GANADOR.
    pub winner: Side,
    /// TIEMPO.
    pub seconds: u64,
    /// MOVIMIENTOS.
    pub moves: u64,
    date_text: Cow<'a, [u8]>,
    pub(super) sequence: Cow<'a, [u8]>,
}

/// A line that does not count as a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// The line's number, from 1.
    pub line: u64,
    /// Why it does not count.
    pub reason: SkipReason,
}

/// Why a line does not count as a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum SkipReason {
    #[error("the line only names the fields")]
    Header,
    #[error("the line is longer than {MAX_LINE_BYTES} bytes")]
    TooLong,
    #[error("the line has {0} of the 7 fields that a game needs, separated by |")]
    TooFewFields(usize),
    #[error("{0} is not {expected}", expected = .0.expected())]
    Unreadable(Field),
}

/// One of the seven fields that a game needs. It prints as its Spanish name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "named after the fields of `LoggedGame`")]
pub enum Field {
    Pid,
    Date,
    Starter,
    Centre,
    Winner,
    Seconds,
    Moves,
}

const FIELD_NAMES: [&str; 7] = ["PARTIDA", "FECHA", "COMIENZOP", "CENTRAL", "GANADOR", "TIEMPO", "MOVIMIENTOS"];

impl Field {
    fn expected(self) -> &'static str {
        match self {
            Field::Pid | Field::Seconds | Field::Moves => "a whole number below 2^64",
            Field::Date => "a date as day-month-year",
            Field::Starter => "1, 2 or 3",
            Field::Centre | Field::Winner => "1 or 2",
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(FIELD_NAMES[*self as usize])
    }
}

impl<'a> Line<'a> {
    /// Reads `text`, which has no line end, as line number `line`.
    #[inline]
    pub fn parse(line: u64, text: &'a [u8]) -> Line<'a> {
        match LoggedGame::parse(line, text) {
            Ok(game) => Line::Game(game),
            Err(reason) => Line::Skipped(Skipped { line, reason }),
        }
    }
}

impl<'a> LoggedGame<'a> {
    #[inline]
    fn parse(line: u64, text: &'a [u8]) -> Result<LoggedGame<'a>, SkipReason> {
        let mut parts = text.splitn(FIELD_NAMES.len() + 1, |&byte| byte == b'|');
        let mut fields = [&text[..0]; FIELD_NAMES.len()];
        for (found, field) in fields.iter_mut().enumerate() {
            *field = parts.next().ok_or(SkipReason::TooFewFields(found))?;
        }
        if fields[0].trim_ascii().eq_ignore_ascii_case(FIELD_NAMES[0].as_bytes()) {
            return Err(SkipReason::Header);
        }
        let unreadable = SkipReason::Unreadable;
        let number = |field: Field| whole_number(fields[field as usize]).ok_or(unreadable(field));
        let date_text = fields[Field::Date as usize].trim_ascii();
        let mut sequence = parts.next().unwrap_or_default();
        while let [rest @ .., b'|' | b' ' | b'\t'] = sequence {
            sequence = rest;
        }
        Ok(LoggedGame {
            line,
            pid: number(Field::Pid)?,
            date: parse_date(date_text).ok_or(unreadable(Field::Date))?,
            starter: Starter::from_number(number(Field::Starter)?).ok_or(unreadable(Field::Starter))?,
            centre: CentreRule::from_number(number(Field::Centre)?).ok_or(unreadable(Field::Centre))?,
            winner: Side::from_number(number(Field::Winner)?).ok_or(unreadable(Field::Winner))?,
            seconds: number(Field::Seconds)?,
            moves: number(Field::Moves)?,
            date_text: date_text.into(),
            sequence: sequence.trim_ascii_start().into(),
        })
    }

    /// FECHA as it is written.
    pub fn date_text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.date_text)
    }

    /// JUGADA as it is written, control characters included.
    pub fn sequence(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.sequence)
    }

    /// A copy that outlives the reader's buffer.
    pub fn kept(&self) -> LoggedGame<'static> {
        LoggedGame { date_text: self.date_text.to_vec().into(), sequence: self.sequence.to_vec().into(), ..*self }
    }
}

/// Day, month and year, or a four-digit year first. Two-digit years run from 1969, as in POSIX.
#[inline]
fn parse_date(text: &[u8]) -> Option<Date> {
    let mut parts = text.splitn(3, |byte| matches!(byte, b'-' | b'/' | b'.'));
    let (mut day, month, mut year) = (parts.next()?, parts.next()?, parts.next()?);
    if day.len() == 4 {
        (day, year) = (year, day);
    }
    let year = match (year.len(), whole_number(year)?) {
        (2, year @ 69..) => 1900 + year,
        (2, year) => 2000 + year,
        (4, year) => year,
        _ => return None,
    };
    let small = |part| i8::try_from(whole_number(part)?).ok();
    Date::new(year.try_into().ok()?, small(month)?, small(day)?).ok()
}

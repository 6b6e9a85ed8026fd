//! When a game began, as a file says it.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;

/// The moment, and whether only its day was given. A time with no offset is in UTC, so that a file means the same on
/// every machine.
pub(super) fn parse_date(text: &str) -> Option<(Timestamp, bool)> {
    if let Ok(moment) = text.parse() {
        return Some((moment, false));
    }
    let (civil, date_only): (DateTime, _) = (text.parse().ok()?, !text.contains(['T', 't', ' ']));
    Some((if date_only { midday(civil.date())? } else { Offset::UTC.to_timestamp(civil).ok()? }, date_only))
}

/// The moment that stands for a bare date, where one is needed.
pub(super) fn midday(date: Date) -> Option<Timestamp> {
    Offset::UTC.to_timestamp(date.at(12, 0, 0, 0)).ok()
}

//! Amounts, sizes and times.

use crate::{Text, t};

const BYTE_UNITS: [&str; 6] = ["B", "kB", "MB", "GB", "TB", "PB"];

/// `1:05`, or `2:01:05`.
pub fn clock(seconds: u128) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A time in seconds, and from a minute on as a clock too: `75 s (1:15)`.
pub fn seconds(seconds: u128) -> String {
    if seconds < 60 { format!("{seconds} s") } else { format!("{seconds} s ({})", clock(seconds)) }
}

impl Text {
    /// A number with the language's decimal point.
    pub fn decimal(self, value: f64, places: usize) -> String {
        format!("{value:.places$}").replace('.', &t!(self, "decimal-point"))
    }

    /// A size such as `1.2 GB`. The largest number stands for anything beyond it.
    pub fn bytes(self, bytes: u64) -> String {
        let unit = (bytes.max(1).ilog10() as usize / 3).min(BYTE_UNITS.len() - 1);
        let amount = bytes as f64 / 1000f64.powi(unit as i32);
        let size = format!("{} {}", self.decimal(amount, usize::from(amount < 10.0 && unit > 0)), BYTE_UNITS[unit]);
        if bytes == u64::MAX { t!(self, "more-than", amount = size) } else { size }
    }
}

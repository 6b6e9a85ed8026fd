//! Text as editors leave it: encodings, line ends, blanks and quotes.

use std::borrow::Cow;

const EXCERPT_CHARS: usize = 40;
pub(crate) const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// Reads UTF-8, or UTF-16 with a byte-order mark. The error is the number of the line that is neither.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, usize> {
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => {
            return str::from_utf8(bytes)
                .map(Cow::from)
                .map_err(|error| lines(&String::from_utf8_lossy(&bytes[..error.valid_up_to()])).count());
        }
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16(&units).map(Cow::from).map_err(|_| 1)
}

/// The lines, ended by LF, CRLF or CR, without blanks, byte-order marks or the end-of-file mark of DOS.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}');
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    lines.map(move |line| line.trim_matches(is_padding))
}

/// `value` without the blanks, and then one pair of quotes, around it.
pub(crate) fn bare(value: &str) -> &str {
    let value = value.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let unquoted = |&(open, close): &(char, char)| value.strip_prefix(open)?.strip_suffix(close);
    QUOTES.iter().find_map(unquoted).unwrap_or(value)
}

pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

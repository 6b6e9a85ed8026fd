//! Text as editors leave it: line ends, blanks and quotes.

pub(crate) const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
/// Where files were joined with `cat`, the byte-order mark of each later one starts a line.
pub(crate) const JOINED_FILE_MARK: &str = "\u{feff}";
pub(crate) const DOS_END_OF_FILE: u8 = 0x1a;

/// The lines, ended by LF, CRLF or CR, without the blanks around them.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let is_blank = |c: char| c.is_whitespace() || c == char::from(DOS_END_OF_FILE);
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    lines.map(move |line| line.trim_start_matches(JOINED_FILE_MARK).trim_matches(is_blank))
}

/// `value` without the blanks, and then one pair of quotes, around it.
pub(crate) fn unquoted(value: &str) -> &str {
    let value = value.trim();
    let inside = |&(open, close): &(char, char)| value.strip_prefix(open)?.strip_suffix(close);
    QUOTES.iter().find_map(inside).unwrap_or(value)
}

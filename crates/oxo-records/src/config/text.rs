//! Reads the text of `oxo.cfg` as editors leave it.

use std::borrow::Cow;

use super::{Config, ConfigError, Fault, Key};

const EXCERPT_CHARS: usize = 40;
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

impl Config {
    /// Reads the contents of a file, in UTF-8 or in UTF-16 with a byte-order mark.
    pub fn parse(bytes: &[u8]) -> Result<Config, ConfigError> {
        let text = decode(bytes)?;
        let mut config = Config::default();
        let mut set_on = [None; Key::ALL.len()];
        let mut last = 1;
        for (line, content) in (1..).zip(lines(&text)).filter(|(_, content)| !content.is_empty()) {
            let invalid = |fault| ConfigError::Invalid { line, fault };
            let (key, value) = setting(content).map_err(invalid)?;
            if let Some(first) = set_on[key as usize].replace(line) {
                return Err(invalid(Fault::Repeated { key, first }));
            }
            config.set(key, value).map_err(invalid)?;
            last = line;
        }
        match Key::ALL.into_iter().find(|&key| set_on[key as usize].is_none()) {
            Some(key) => Err(ConfigError::Invalid { line: last, fault: Fault::Missing(key) }),
            None => Ok(config),
        }
    }
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ConfigError> {
    let invalid = |line| ConfigError::Invalid { line, fault: Fault::Encoding };
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => {
            return str::from_utf8(bytes).map(Cow::from).map_err(|error| {
                invalid(lines(&String::from_utf8_lossy(&bytes[..error.valid_up_to()])).count())
            });
        }
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16(&units).map(Cow::from).map_err(|_| invalid(1))
}

/// The lines, ended by LF, CRLF or CR, without blanks, byte-order marks or the end-of-file mark of DOS.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}');
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    lines.map(move |line| line.trim_matches(is_padding))
}

fn setting(line: &str) -> Result<(Key, &str), Fault> {
    let (name, value) = line.split_once('=').ok_or_else(|| Fault::NotASetting(excerpt(line)))?;
    let name = name.trim();
    let key = Key::ALL.into_iter().find(|key| key.name().eq_ignore_ascii_case(name));
    Ok((key.ok_or_else(|| Fault::UnknownKey(excerpt(name)))?, value))
}

/// `value` without the blanks, and then one pair of quotes, around it.
pub(super) fn bare(value: &str) -> &str {
    let value = value.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let unquoted = |&(open, close): &(char, char)| value.strip_prefix(open)?.strip_suffix(close);
    QUOTES.iter().find_map(unquoted).unwrap_or(value)
}

pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

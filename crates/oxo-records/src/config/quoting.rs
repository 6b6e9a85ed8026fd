//! A value among the quotes and comments that a shell would allow.

use super::Key;
use crate::text::{QUOTES, unquoted};

/// `value` as the file must hold it to give it back: in quotes if it has a `#`, or blanks or quotes at its ends.
pub(super) fn quoted_if_needed(key: Key, value: &str) -> Option<String> {
    let spellings = [value.to_owned(), format!("\"{value}\""), format!("'{value}'")].into_iter();
    spellings.skip(value.contains('#').into()).find(|text| unquoted(uncommented(key, text)) == value)
}

/// `value` without the `# comment` or the `;` that a shell would let follow it.
pub(super) fn uncommented(key: Key, value: &str) -> &str {
    let starts_comment = |at: usize| {
        let (before, after) = (&value[..at], &value[at + 1..]);
        let code = unterminated(before);
        let in_quotes = QUOTES.iter().any(|&(open, _)| code.starts_with(open)) && unquoted(code) == code;
        // `partidas #2.log` is a name.
        let in_name = key == Key::Log && after.starts_with(|c: char| c.is_ascii_digit()) && unquoted(code) == code;
        before.ends_with(|c: char| c.is_whitespace() || c == ';') && !in_quotes && !in_name
    };
    let comment = value.match_indices('#').map(|(at, _)| at).find(|&at| starts_comment(at));
    unterminated(&value[..comment.unwrap_or(value.len())])
}

fn unterminated(value: &str) -> &str {
    let value = value.trim();
    value.strip_suffix(';').unwrap_or(value).trim_end()
}

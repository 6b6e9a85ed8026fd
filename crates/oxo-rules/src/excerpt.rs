//! Quoting input in an error.

const EXCERPT_CHARS: usize = 40;

/// The start of rejected input, so that an error never carries megabytes.
pub(crate) fn excerpt(text: &str) -> String {
    let mut chars = text.trim().chars();
    let start: String = chars.by_ref().take(EXCERPT_CHARS).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

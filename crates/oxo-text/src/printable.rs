//! Making other people's text safe for a terminal.

use std::path::Path;

/// A path, made [`printable`].
pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// `text` with each control or text-direction character spelled out, as in `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if oxo_records::disturbs_layout(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

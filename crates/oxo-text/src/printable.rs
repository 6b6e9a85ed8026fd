//! Making other people's text safe for a terminal.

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

//! Cutting the screen up, and fitting text into it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Paragraph, Wrap};

/// Writes `text`, or as much of it as lies on the screen.
pub(crate) fn put(buffer: &mut Buffer, x: u16, y: u16, text: &str, style: Style) {
    if buffer.area.intersects(Rect::new(x, y, 1, 1)) {
        buffer.set_string(x, y, text, style);
    }
}

pub(crate) fn wrapped<'t>(words: impl Into<ratatui::text::Text<'t>>) -> Paragraph<'t> {
    Paragraph::new(words).wrap(Wrap { trim: false })
}

pub(crate) fn cut_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (top.bottom(), area.height - top.height);
    top
}

pub(crate) fn cut_left(area: &mut Rect, columns: u16) -> Rect {
    let left = Rect { width: columns.min(area.width), ..*area };
    (area.x, area.width) = (left.right(), area.width - left.width);
    left
}

/// The middle of `area`, at most this large.
pub(crate) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The rows of a list to show so that `chosen` is among them, near the middle.
pub(crate) fn window(count: usize, chosen: usize, rows: u16) -> std::ops::Range<usize> {
    let rows = usize::from(rows);
    let first = chosen.saturating_sub(rows / 2).min(count.saturating_sub(rows));
    first..count.min(first + rows)
}

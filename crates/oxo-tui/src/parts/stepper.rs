//! A row whose value the left and right arrows change.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::input::Input;
use crate::layout::cut_left;
use crate::page::Page;

pub(crate) fn draw<'t>(page: &mut Page, area: &mut Rect, label: impl Into<Line<'t>>, value: &str) -> Rect {
    let accent = page.theme.accent();
    let value = Span::styled(" ◂ ", accent) + Span::raw(value.to_owned()) + Span::styled(" ▸ ", accent);
    let width = value.width() as u16;
    let row = page.row(area, label, value);
    let mut rest = row;
    page.clickable(cut_left(&mut rest, (row.width + 3).saturating_sub(width)), Input::Key(KeyCode::Left));
    page.clickable(rest, Input::Key(KeyCode::Right));
    row
}

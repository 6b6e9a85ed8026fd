//! Text that may be longer than the window.

use std::cell::Cell;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::input::{Input, Key};
use crate::layout::put;
use crate::layout::{centred, wrapped};
use crate::page::Page;
use crate::screen::Next;

const PAGE: u16 = 10;

/// The first row shown. Only drawing knows how far it can go.
#[derive(Default)]
pub(crate) struct Scroll(Cell<u16>);

impl Scroll {
    pub(crate) const KEYS: [Key; 2] = [Key::BACK, Key::new(KeyCode::Down, "tui-key-scroll")];

    pub(crate) fn input(&mut self, input: Input) -> Next {
        let (Input::Key(key) | Input::Wheel(key)) = input else { return Next::Unused };
        let row = self.0.get_mut();
        *row = match key {
            KeyCode::Up => row.saturating_sub(1),
            KeyCode::Down => row.saturating_add(1),
            KeyCode::PageUp => row.saturating_sub(PAGE),
            KeyCode::PageDown | KeyCode::Char(' ') => row.saturating_add(PAGE),
            KeyCode::Home => 0,
            KeyCode::End => u16::MAX,
            _ => return Next::Unused,
        };
        Next::Stay
    }

    /// How wide the text is in `area`.
    pub(crate) fn width(area: Rect) -> u16 {
        area.width.saturating_sub(4).min(76)
    }

    pub(crate) fn draw(&self, page: &mut Page, area: Rect, lines: Vec<Line>) {
        let paragraph = wrapped(lines);
        let rows = paragraph.line_count(Scroll::width(area)).try_into().unwrap_or(u16::MAX);
        let area = centred(area, Scroll::width(area), rows);
        let hidden = rows - area.height;
        let first = self.0.get().min(hidden);
        self.0.set(first);
        page.render(area, paragraph.scroll((first, 0)));
        if first > 0 {
            put(page.buffer, area.right() + 1, area.y, "↑", page.theme.accent());
        }
        if first < hidden {
            put(page.buffer, area.right() + 1, area.bottom().saturating_sub(1), "↓", page.theme.accent());
        }
    }
}

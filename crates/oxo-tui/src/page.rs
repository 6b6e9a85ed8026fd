//! One frame being drawn, and what a click on each part of it will mean.

use std::time::Duration;

use jiff::tz::TimeZone;
use oxo_rules::Position;
use oxo_text::{Text, t};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::board::{self, Grid, Marks};
use crate::context::Context;
use crate::input::{Input, Key};
use crate::layout::{cut_top, wrapped};
use crate::theme::Theme;

/// How often the screen is drawn while something is being worked out.
pub(crate) const FRAME: Duration = Duration::from_millis(100);
const SPINNER: [char; 8] = ['⠋', '⠙', '⠹', '⠸', '⠼', '⠴', '⠦', '⠇'];

pub(crate) struct Page<'a> {
    pub(crate) buffer: &'a mut Buffer,
    pub(crate) text: Text,
    pub(crate) theme: Theme,
    pub(crate) zone: &'a TimeZone,
    age: Duration,
    spots: Vec<(Rect, Input)>,
}

impl<'a> Page<'a> {
    pub(crate) fn new(buffer: &'a mut Buffer, context: &'a Context, age: Duration) -> Page<'a> {
        let Context { text, theme, ref zone, .. } = *context;
        buffer.set_style(buffer.area, theme.page());
        Page { buffer, text, theme, zone, age, spots: Vec::new() }
    }

    pub(crate) fn into_spots(self) -> Vec<(Rect, Input)> {
        self.spots
    }

    pub(crate) fn clickable(&mut self, area: Rect, input: Input) {
        self.spots.push((area, input));
    }

    pub(crate) fn render(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Draws in the top `rows` of `area`, takes them off it and returns them.
    pub(crate) fn top(&mut self, area: &mut Rect, rows: u16, widget: impl Widget) -> Rect {
        let top = cut_top(area, rows);
        self.render(top, widget);
        top
    }

    /// Like [`top`](Page::top), with as many rows as the words need.
    pub(crate) fn paragraph<'t>(&mut self, area: &mut Rect, words: impl Into<ratatui::text::Text<'t>>) -> Rect {
        let paragraph = wrapped(words);
        self.top(area, paragraph.line_count(area.width) as u16, paragraph)
    }

    /// A title with a line from it to the right edge.
    pub(crate) fn heading(&mut self, area: &mut Rect, title: &str) {
        let title = Span::styled(format!("{title} "), self.theme.accent());
        if title.width() > area.width.into() {
            self.paragraph(area, title);
        } else {
            let rule = Span::styled("─".repeat(area.width.into()), self.theme.rule());
            self.top(area, 1, title + rule);
        }
    }

    /// One row with `left` at its left and `right`, which wins where they meet, at its right.
    pub(crate) fn row<'t>(&mut self, area: &mut Rect, left: impl Into<Line<'t>>, right: impl Into<Line<'t>>) -> Rect {
        let (row, right) = (cut_top(area, 1), right.into());
        self.render(Rect { width: row.width.saturating_sub(right.width() as u16), ..row }, left.into());
        self.render(row, right.right_aligned());
        row
    }

    /// `words` behind a spinner, with how far a table has got if one is being built.
    pub(crate) fn waiting(&self, words: &str, progress: Option<f64>) -> Line<'static> {
        let spinner = SPINNER[self.age.div_duration_f64(FRAME) as usize % SPINNER.len()];
        let percent = progress.map(|done| format!(" {:.0}%", 100.0 * done)).unwrap_or_default();
        Line::styled(format!("{spinner} {words}{percent}"), self.theme.faint())
    }

    /// A board whose cells can be clicked.
    pub(crate) fn board(&mut self, grid: Grid, position: &Position, marks: &Marks) {
        board::draw(position, marks, grid, self.theme, self.buffer);
        for cell in position.rules().cells().iter() {
            self.clickable(grid.inside(cell), Input::Cell(cell));
        }
    }

    pub(crate) fn key(&self, key: Key) -> Line<'static> {
        Span::styled(key.cap(), self.theme.accent())
            + Span::styled(format!(" {}", t!(self.text, key.label)), self.theme.faint())
    }

    /// All of `always` at the right, and as many of `keys` as fit beside them.
    pub(crate) fn key_bar(&mut self, row: Rect, keys: &[Key], always: &[Key]) {
        let (mut left, mut right) = (row.x + 1, row.right());
        let from_right = always.iter().rev().map(|&key| (key, true));
        for (key, at_right) in from_right.chain(keys.iter().filter(|key| key.works).map(|&key| (key, false))) {
            let line = self.key(key);
            let width = line.width() as u16;
            if left + width + 1 > right {
                break;
            }
            let spot = Rect { x: if at_right { right - width - 1 } else { left }, width, ..row };
            if at_right {
                right = spot.x - 1;
            } else {
                left = spot.right() + 2;
            }
            self.render(spot, line);
            self.clickable(spot, Input::Key(key.code));
        }
    }
}

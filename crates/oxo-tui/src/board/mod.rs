//! The board, at whatever scale fits, with everything that a screen marks on it.

mod grid;
mod lines;
pub(crate) mod stone;

use oxo_rules::{Cell, CellSet, Move, Phase, Player, Position};
use oxo_text::stone_number;
use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::BorderType;

pub(crate) use self::grid::Grid;
use crate::layout::put;
use crate::theme::{Theme, Tint};

/// What stands out on a board. Each mark has its own shape, so that none needs colour.
#[derive(Default)]
pub(crate) struct Marks {
    pub(crate) cursor: Option<Cell>,
    pub(crate) selected: Option<Cell>,
    pub(crate) last_move: Option<Move>,
    pub(crate) hint: Option<Move>,
    pub(crate) line: CellSet,
    /// A few characters on a cell, such as the value of moving there.
    pub(crate) labels: Vec<(Cell, Span<'static>)>,
}

pub(crate) fn draw(position: &Position, marks: &Marks, grid: Grid, theme: Theme, buffer: &mut Buffer) {
    lines::draw(grid, theme.rule(), buffer);
    let mut board = Painter { grid, theme, buffer };
    marks.line.iter().for_each(|cell| board.clear(cell));
    board.stones(position);
    if grid.rules.is_drawn() {
        board.names(position, marks.cursor);
    }
    if position.phase() == Phase::Placing {
        grid.rules.closed().iter().for_each(|cell| board.label(cell, &Span::styled("#", theme.faint()), false));
    }
    if let Some(last) = marks.last_move {
        board.last_move(last, theme.stone(!position.turn()));
    }
    for cell in marks.line.iter() {
        board.buffer.set_style(grid.inside(cell), theme.line());
        board.flank(cell, ["=", "="], theme.line());
    }
    if let Some(from) = marks.selected {
        board.tint(from, Tint::Selected);
        for to in position.destinations(from).iter() {
            board.label(to, &Span::styled("●", theme.good()), false);
        }
    }
    for cell in marks.hint.iter().flat_map(|hint| hint.from().into_iter().chain([hint.to()])) {
        board.tint(cell, Tint::Hint);
        board.flank(cell, ["»", "«"], theme.accent());
    }
    if let Some(cell) = marks.selected {
        board.frame(cell, BorderType::Double, ["{", "}"], theme.good());
    }
    if let Some(cell) = marks.cursor.filter(|&cell| marks.selected != Some(cell)) {
        board.frame(cell, BorderType::Thick, ["[", "]"], theme.accent());
    }
    if !grid.rules.is_drawn() {
        board.coordinates(marks.cursor);
    }
    for (cell, label) in &marks.labels {
        board.label(*cell, label, position.stone_at(*cell).is_some());
    }
    board.numbers(position);
}

struct Painter<'a> {
    grid: Grid,
    theme: Theme,
    buffer: &'a mut Buffer,
}

impl Painter<'_> {
    fn stones(&mut self, position: &Position) {
        let size = self.grid.stone_size();
        for cell in self.grid.rules.cells().iter() {
            let Some(player) = position.stone_at(cell) else { continue };
            let (middle, style) = (self.grid.middle(cell), self.theme.letter(player));
            if self.grid.rules.is_drawn() {
                self.clear(cell);
            }
            if position.oldest(player) == Some(cell) && !position.is_over() {
                self.next_to_move(cell, player);
            } else {
                stone::draw(player, middle, size, style, self.buffer);
            }
        }
    }

    /// Each stone's place in its player's order: after a stone that is a letter, and otherwise in the corner.
    fn numbers(&mut self, position: &Position) {
        for cell in self.grid.rules.cells() {
            let Some(number) = stone_number(position, cell).map(|number| number.to_string()) else { continue };
            let (inside, middle) = (self.grid.inside(cell), self.grid.middle(cell));
            let (x, y) = match self.grid.stone_size() {
                1 => (middle.x + 1, middle.y),
                _ => (inside.right() - number.len() as u16, inside.y),
            };
            put(self.buffer, x, y, &number, Style::new().bold());
        }
    }

    /// The oldest stone is drawn smaller.
    fn next_to_move(&mut self, cell: Cell, player: Player) {
        let (middle, style) = (self.grid.middle(cell), self.theme.stone(player));
        match (self.grid.stone_size() * 3 / 5) | 1 {
            ..5 => put(self.buffer, middle.x, middle.y, &player.letter().to_lowercase().to_string(), style),
            size => stone::draw(player, middle, size, style, self.buffer),
        }
        self.flank(cell, ["~", "~"], style);
    }

    /// A drawn board has no rows and columns to label, so each point has its name: on it, or under its stone.
    fn names(&mut self, position: &Position, cursor: Option<Cell>) {
        for cell in self.grid.rules.cells() {
            let name = Span::styled(
                cell.to_string(),
                if cursor == Some(cell) { self.theme.accent() } else { self.theme.faint() },
            );
            let on_stone = position.stone_at(cell).is_some();
            if !on_stone || self.grid.has_frames() {
                self.label(cell, &name, on_stone);
            }
        }
    }

    fn last_move(&mut self, last: Move, style: Style) {
        self.tint(last.to(), Tint::LastMove);
        self.flank(last.to(), ["(", ")"], style);
        if let Some(from) = last.from() {
            self.label(from, &Span::styled("◦", style), false);
        }
    }

    fn coordinates(&mut self, cursor: Option<Cell>) {
        let corner = self.grid.corner();
        let style = |lit: bool| if lit { self.theme.accent() } else { self.theme.faint() };
        for cell in self.grid.rules.cells().iter() {
            let middle = self.grid.middle(cell);
            if cell.row() == 0 {
                let lit = cursor.is_some_and(|cursor| cursor.column() == cell.column());
                put(self.buffer, middle.x, corner.y, &cell.letter().to_string(), style(lit));
            }
            if cell.column() == 0 {
                let lit = cursor.is_some_and(|cursor| cursor.row() == cell.row());
                put(self.buffer, corner.x, middle.y, &format!("{:>2}", cell.row() + 1), style(lit));
            }
        }
    }

    /// Erases the tracks on a cell.
    fn clear(&mut self, cell: Cell) {
        self.grid.inside(cell).positions().for_each(|point| put(self.buffer, point.x, point.y, " ", Style::new()));
    }

    fn tint(&mut self, cell: Cell, tint: Tint) {
        self.buffer.set_style(self.grid.inside(cell), self.theme.tint(tint));
    }

    fn flank(&mut self, cell: Cell, [left, right]: [&str; 2], style: Style) {
        let (inside, y) = (self.grid.inside(cell), self.grid.middle(cell).y);
        put(self.buffer, inside.x, y, left, style);
        put(self.buffer, inside.right() - 1, y, right, style);
    }

    /// A box on the lines around the cell, or `brackets` where the board has no such lines.
    fn frame(&mut self, cell: Cell, border: BorderType, brackets: [&str; 2], style: Style) {
        let inside = self.grid.inside(cell);
        let (left, right, top, bottom) = (inside.x - 1, inside.right(), inside.y - 1, inside.bottom());
        if !self.grid.has_frames() {
            put(self.buffer, left, inside.y, brackets[0], style);
            return put(self.buffer, right, inside.y, brackets[1], style);
        }
        let set = border.to_border_set();
        let across = set.horizontal_top.repeat(inside.width.into());
        put(self.buffer, left, top, &[set.top_left, &across, set.top_right].concat(), style);
        put(self.buffer, left, bottom, &[set.bottom_left, &across, set.bottom_right].concat(), style);
        for y in inside.y..bottom {
            put(self.buffer, left, y, set.vertical_left, style);
            put(self.buffer, right, y, set.vertical_right, style);
        }
    }

    /// In the middle of an empty cell; under a stone, or beside it where there is no room below.
    fn label(&mut self, cell: Cell, label: &Span, on_stone: bool) {
        let (inside, middle) = (self.grid.inside(cell), self.grid.middle(cell));
        // Spaces set it off from the lines that it lies on.
        let margin = if self.grid.pitch > 2 { " " } else { "" };
        let centred = middle.x - (margin.len() + label.width() / 2) as u16;
        let (x, y) = match (on_stone, self.grid.has_frames()) {
            (false, _) => (centred, middle.y),
            (true, false) => (middle.x + 1, middle.y),
            (true, true) => (centred, inside.bottom()),
        };
        if self.grid.rules.is_drawn() && y == middle.y && !on_stone {
            // It takes the place of the point's name.
            put(self.buffer, middle.x - 1, y, "  ", Style::new());
        }
        put(self.buffer, x, y, &[margin, &label.content, margin].concat(), label.style);
    }
}

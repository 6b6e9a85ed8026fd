//! The empty board: tracks where stones slide, and otherwise a grid.

use oxo_rules::Cell;
use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::{Grid, put};

const BRAILLE: u32 = 0x2800;
/// The bit of each dot of a braille character, by row and column.
const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

pub(super) fn draw(grid: Grid, style: Style, buffer: &mut Buffer) {
    let tracks = grid.rules.tracks();
    if tracks.is_empty() {
        return fences(grid, style, buffer);
    }
    let (diagonal, straight): (Vec<_>, Vec<_>) =
        tracks.into_iter().partition(|(a, b)| a.row() != b.row() && a.column() != b.column());
    for &(from, to) in &diagonal {
        slant(grid, from, to, style, buffer);
    }
    for (from, to) in straight {
        let (from, to) = (grid.middle(from), grid.middle(to));
        (from.x..to.x).for_each(|x| put(buffer, x, from.y, "─", style));
        (from.y..to.y).for_each(|y| put(buffer, from.x, y, "│", style));
    }
    for cell in grid.rules.cells().iter() {
        // With no rows between the cells, a star stands for the diagonals that meet here.
        let star = grid.pitch == 1 && diagonal.iter().any(|&(a, b)| a == cell || b == cell);
        let middle = grid.middle(cell);
        put(buffer, middle.x, middle.y, if star { "*" } else { junction(grid, cell) }, style);
    }
}

fn junction(grid: Grid, cell: Cell) -> &'static str {
    let third = |index: usize, count: usize| usize::from(index > 0) + usize::from(index + 1 == count);
    [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]][third(cell.row(), grid.rules.height())]
        [third(cell.column(), grid.rules.width())]
}

fn fences(grid: Grid, style: Style, buffer: &mut Buffer) {
    for cell in grid.rules.cells().iter() {
        let inside = grid.inside(cell);
        if grid.pitch == 1 {
            put(buffer, inside.x + 1, inside.y, "·", style);
            continue;
        }
        if cell.column() > 0 {
            (inside.y..inside.bottom()).for_each(|y| put(buffer, inside.x - 1, y, "│", style));
        }
        if cell.row() > 0 {
            (inside.x..inside.right()).for_each(|x| put(buffer, x, inside.y - 1, "─", style));
        }
        if cell.column() > 0 && cell.row() > 0 {
            put(buffer, inside.x - 1, inside.y - 1, "┼", style);
        }
    }
}

/// A diagonal down from `from`. Braille dots are square, so they keep it at 45 degrees.
fn slant(grid: Grid, from: Cell, to: Cell, style: Style, buffer: &mut Buffer) {
    let (start, end) = (grid.middle(from), grid.middle(to));
    let rightwards = end.x > start.x;
    if grid.pitch == 2 {
        let (x, y) = (start.x.midpoint(end.x), start.y + 1);
        let stroke = if rightwards { "╲" } else { "╱" };
        let crossed = buffer[(x, y)].symbol() != " ";
        put(buffer, x, y, if crossed { "╳" } else { stroke }, style);
    } else if grid.pitch > 2 {
        for step in 0..4 * grid.pitch {
            let x = if rightwards { 2 * start.x + 1 + step } else { 2 * start.x - step };
            let y = 4 * start.y + 2 + step;
            let drawn = buffer[(x / 2, y / 4)].symbol().chars().next().map_or(0, u32::from);
            let dots = drawn.max(BRAILLE) | DOTS[usize::from(y % 4)][usize::from(x % 2)];
            buffer[(x / 2, y / 4)].set_char(char::from_u32(dots).unwrap_or(' ')).set_style(style);
        }
    }
}

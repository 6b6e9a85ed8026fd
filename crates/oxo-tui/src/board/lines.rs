//! The empty board: tracks where stones slide, and otherwise a grid.

use oxo_rules::{Cell, Movement};
use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::grid::Grid;
use crate::layout::put;

const BRAILLE: u32 = 0x2800;
/// The bit of each dot of a braille character, by row and column.
const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

pub(super) fn draw(grid: Grid, style: Style, buffer: &mut Buffer) {
    let tracks = grid.rules.tracks();
    let slides_as_usual = matches!(grid.rules.movement(), Movement::King | Movement::Orthogonal);
    if tracks.is_empty() && !grid.rules.is_drawn() {
        return fences(grid, style, buffer);
    } else if grid.rules.board().is_some() && !slides_as_usual {
        return own_tracks(grid, tracks, style, buffer);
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

/// Tracks that may run any way, and curve.
fn own_tracks(grid: Grid, tracks: Vec<(Cell, Cell)>, style: Style, buffer: &mut Buffer) {
    let mut upright = Vec::new();
    for (from, to) in tracks {
        let (start, end) = (grid.middle(from), grid.middle(to));
        let mut course: Vec<_> = grid.rules.track_path(from, to).into_iter().map(|place| grid.spot(place)).collect();
        if course.len() == 2 && (start.x == end.x || start.y == end.y) {
            upright.push((start, end));
            continue;
        } else if course.len() == 2 {
            course = [start, end].map(|point| (point.x.into(), point.y.into())).into();
        }
        // A character is two dots wide and four tall.
        let dots: Vec<_> = course.iter().map(|(x, y)| (2.0 * x + 0.5, 4.0 * y + 1.5)).collect();
        for (&(x1, y1), &(x2, y2)) in dots.iter().zip(&dots[1..]) {
            let steps = (x2 - x1).abs().max((y2 - y1).abs()).ceil().max(1.0);
            for part in (0..=steps as u16).map(|step| f64::from(step) / steps) {
                dot((x1 + (x2 - x1) * part).round() as u16, (y1 + (y2 - y1) * part).round() as u16, style, buffer);
            }
        }
    }
    for (start, end) in upright {
        (start.x.min(end.x)..start.x.max(end.x)).for_each(|x| put(buffer, x, start.y, "─", style));
        (start.y.min(end.y)..start.y.max(end.y)).for_each(|y| put(buffer, start.x, y, "│", style));
    }
    for middle in grid.rules.cells().iter().map(|cell| grid.middle(cell)) {
        put(buffer, middle.x, middle.y, "+", style);
    }
}

/// Adds one braille dot to those that its character has.
fn dot(x: u16, y: u16, style: Style, buffer: &mut Buffer) {
    let Some(character) = buffer.cell_mut((x / 2, y / 4)) else { return };
    let drawn = character.symbol().chars().next().map_or(0, u32::from);
    let dots = drawn.max(BRAILLE) | DOTS[usize::from(y % 4)][usize::from(x % 2)];
    character.set_char(char::from_u32(dots).unwrap_or(' ')).set_style(style);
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
            dot(x, 4 * start.y + 2 + step, style, buffer);
        }
    }
}

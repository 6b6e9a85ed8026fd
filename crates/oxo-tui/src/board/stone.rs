//! An X or an O of any size, in half blocks.

use oxo_rules::Player;
use ratatui::buffer::Buffer;
use ratatui::layout::Position as Point;
use ratatui::style::Style;

use crate::layout::put;

/// Draws a stone `size` columns wide, an odd number, around `middle`.
pub(crate) fn draw(player: Player, middle: Point, size: u16, style: Style, buffer: &mut Buffer) {
    if size == 1 {
        return put(buffer, middle.x, middle.y, &player.to_string(), style);
    }
    let radius = i32::from(size / 2);
    let rows = (radius + 1) / 2;
    // Each row holds two half blocks. The stone is centred on whichever makes it cover the fewest rows.
    let shift = radius % 2;
    for row in -rows..=rows {
        for column in -radius..=radius {
            let inked = |half: i32| covers(player, radius, column, 2 * row + half - shift);
            let block = [[" ", "▄"], ["▀", "█"]][usize::from(inked(0))][usize::from(inked(1))];
            let (x, y) = (i32::from(middle.x) + column, i32::from(middle.y) + row);
            if 2 * row + 1 - shift >= -radius {
                put(buffer, x as u16, y as u16, block, style);
            }
        }
    }
}

fn covers(player: Player, radius: i32, x: i32, y: i32) -> bool {
    let (x, y) = (x.abs(), y.abs());
    match player {
        Player::X => {
            let half_stroke = radius / 4;
            x.max(y) <= radius && (x - y).abs() <= half_stroke
        }
        Player::O => {
            let (outer, distance) = (f64::from(radius) + 0.5, f64::from(x).hypot(f64::from(y)));
            distance <= outer && distance > outer - (outer * 0.35).max(1.0)
        }
    }
}

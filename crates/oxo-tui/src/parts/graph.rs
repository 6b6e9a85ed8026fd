//! Who was winning: bars above the axis for X, and below it for O.

use oxo_engine::Review;
use oxo_rules::Player;
use oxo_text::annotation;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::input::Input;
use crate::layout::put;
use crate::layout::{cut_left, window};
use crate::page::Page;

/// `area` has an odd height. A click on the bar after n moves is `Input::Row(n)`.
pub(crate) fn draw(page: &mut Page, mut area: Rect, review: &Review, shown: usize) {
    let (reach, theme) = (area.height / 2, page.theme);
    if reach == 0 {
        return;
    }
    let legend = cut_left(&mut area, 2);
    put(page.buffer, legend.x, area.y, "X", theme.letter(Player::X));
    put(page.buffer, legend.x, area.bottom() - 1, "O", theme.letter(Player::O));
    let axis = area.y + reach;
    let width = (usize::from(area.width) / review.graph.len()).clamp(1, 4) as u16;
    for ply in window(review.graph.len(), shown, area.width / width) {
        let bar = cut_left(&mut area, width);
        let outlook = review.graph[ply];
        let halves = (outlook.abs() * f64::from(2 * reach)).round() as u16;
        for step in 0..halves.div_ceil(2) {
            let (y, tip, player) =
                if outlook > 0.0 { (axis - 1 - step, "▄", Player::X) } else { (axis + 1 + step, "▀", Player::O) };
            let block = if 2 * step + 1 == halves { tip } else { "█" };
            put(page.buffer, bar.x, y, &block.repeat(width.into()), theme.stone(player));
        }
        put(page.buffer, bar.x, axis, &"─".repeat(width.into()), theme.rule());
        let mark = ply.checked_sub(1).and_then(|index| review.moves[index].mark);
        let sign = if ply == shown {
            Span::styled("◆", theme.accent())
        } else {
            Span::styled(annotation(mark), theme.bad())
        };
        page.render(Rect { y: axis, height: 1, ..bar }, sign);
        page.clickable(bar, Input::Row(ply));
    }
}

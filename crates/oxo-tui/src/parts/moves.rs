//! The list of moves, X's beside O's.

use crossterm::event::KeyCode;
use oxo_engine::Review;
use oxo_rules::{Game, Player};
use oxo_text::annotation;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::input::Input;
use crate::layout::{cut_left, cut_top, window};
use crate::page::Page;

/// Where `input` leads from `ply` in a list of `last` moves, if it is a step.
pub(crate) fn step(input: Input, ply: usize, last: usize) -> Option<usize> {
    match input {
        Input::Row(ply) => Some(ply),
        Input::Key(key) | Input::Wheel(key) => match key {
            KeyCode::Left | KeyCode::Up => Some(ply.saturating_sub(1)),
            KeyCode::Right | KeyCode::Down | KeyCode::Char(' ') => Some(last.min(ply + 1)),
            KeyCode::Home => Some(0),
            KeyCode::End => Some(last),
            _ => None,
        },
        _ => None,
    }
}

/// Shows the moves around the `shown`th, counting from 1. A click on the nth is `Input::Row(n)`.
pub(crate) fn draw(page: &mut Page, mut area: Rect, game: &Game, shown: usize, review: Option<&Review>) {
    let skipped = usize::from(game.positions()[0].turn() == Player::O);
    let rows = if game.moves().is_empty() { 0 } else { (skipped + game.moves().len()).div_ceil(2) };
    let width = (area.width.saturating_sub(5) / 2).min(11);
    for number in window(rows, (skipped + shown).saturating_sub(1) / 2, area.height) {
        let mut row = cut_top(&mut area, 1);
        page.render(cut_left(&mut row, 5), Span::styled(format!("{:>3}.", number + 1), page.theme.faint()));
        for (slot, player) in (2 * number..).zip(Player::BOTH) {
            let place = cut_left(&mut row, width);
            let Some(index) = slot.checked_sub(skipped).filter(|&index| index < game.moves().len()) else {
                continue;
            };
            let mark = annotation(review.and_then(|review| review.moves[index].mark));
            let mut style = page.theme.stone(player);
            if index + 1 == shown {
                style = style.patch(page.theme.chosen());
            }
            let mv = Span::styled(format!(" {} ", game.moves()[index]), style);
            page.render(place, mv + Span::styled(mark, page.theme.bad()));
            page.clickable(place, Input::Row(index + 1));
        }
    }
}

//! A game as text and as SVG.

use oxo_rules::{Game, Player};
use oxo_text::Text;

pub(crate) fn text(game: &Game) -> String {
    let (position, rules) = (game.position(), game.rules());
    if !rules.is_plain() {
        return format!("{}\n{}", oxo_text::plain_board(&position), Text::default().caption(game));
    }
    let mut text = "  ".to_owned();
    for cell in rules.cells().iter().take(rules.width()) {
        text.extend([' ', cell.letter()]);
    }
    for cell in rules.cells() {
        if cell.column() == 0 {
            text += &format!("\n{:>2}", cell.row() + 1);
        }
        text.extend([' ', position.stone_at(cell).map_or('.', Player::letter)]);
    }
    format!("{text}\n{}", Text::default().caption(game))
}

pub(crate) fn svg(game: &Game) -> String {
    Text::default().diagram(game, None)
}

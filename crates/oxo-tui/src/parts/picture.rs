//! A small picture of some rules: their board with a line on it.

use oxo_rules::{CellSet, Game, Move, Player, Rules};
use ratatui::layout::Rect;

use crate::board::{self, Grid};
use crate::page::Page;
use crate::parts::stage;

/// Draws `game`, if it fits, with nothing to click.
pub(crate) fn draw(page: &mut Page, area: Rect, game: &Game) {
    if let Some(grid) = Grid::fit(game.rules(), area) {
        let marks = board::Marks { last_move: None, ..stage::marks(game) };
        board::draw(&game.position(), &marks, grid, page.theme, page.buffer);
    }
}

/// A game in which X fills the last kind of line that these rules have, while O places stones elsewhere.
pub(crate) fn sample(rules: Rules) -> Game {
    let lines = rules.lines();
    let possible = lines.iter().filter(|line| line.len() <= rules.stones());
    let inward = if rules.squares() && rules.board().is_none() { rules.width() } else { 0 };
    let line: CellSet =
        possible.filter(|&&line| (line & rules.closed()).is_empty()).rev().nth(inward).copied().unwrap_or_default();
    let mut game = Game::new(rules);
    loop {
        let position = game.position();
        let wanted = if position.turn() == Player::X { line } else { rules.cells() - line };
        let cells: Vec<_> = (position.placements() & wanted).iter().collect();
        // A stride scatters O's stones.
        let mut scattered = cells.iter().cycle().skip(5 * position.placed()).take(cells.len());
        let quiet = |mv| position.turn() == Player::X || position.play(mv).is_ok_and(|next| !next.is_over());
        match scattered.find(|&&cell| quiet(Move::Place(cell))) {
            Some(&cell) if game.play(Move::Place(cell)).is_ok() => {}
            _ => return game,
        }
    }
}

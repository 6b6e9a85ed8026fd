//! A board as large as the window allows, with a panel beside it or below it.

use oxo_rules::{Game, Outcome, Position, Rules};
use oxo_text::t;
use ratatui::layout::Rect;

use crate::board::{Grid, Marks};
use crate::layout::{centred, cut_left, cut_top, wrapped};
use crate::page::Page;

/// A panel this tall has room for headings and blank rows.
pub(crate) const ROOMY: u16 = 16;
/// The rows that the players and the status need.
const LEAST_PANEL: u16 = 4;

/// The marks that the game itself puts on its board.
pub(crate) fn marks(game: &Game) -> Marks {
    Marks {
        last_move: game.moves().last().copied(),
        line: game.outcome().map(Outcome::line).unwrap_or_default(),
        ..Marks::default()
    }
}

/// Draws the board and returns the panel's area.
pub(crate) fn draw(page: &mut Page, mut area: Rect, position: &Position, marks: &Marks) -> Rect {
    let layouts = [below(position.rules(), area), beside(position.rules(), area)];
    let Some((grid, panel)) = layouts.into_iter().flatten().max_by_key(|(grid, _)| grid.pitch) else {
        page.paragraph(&mut area, t!(page.text, "tui-too-small"));
        return area;
    };
    page.board(grid, position, marks);
    name_surprise(page, panel, position.rules())
}

/// Writes the rules that the board does not show at the foot of `panel`, and returns the rest of it.
fn name_surprise(page: &mut Page, mut panel: Rect, rules: Rules) -> Rect {
    let Some(words) = page.text.surprise(rules) else { return panel };
    let words = wrapped(words).style(page.theme.faint());
    let rows =
        (words.line_count(panel.width) as u16).min(panel.height.saturating_sub(LEAST_PANEL)).min(panel.height / 3);
    let rest = panel.height - rows;
    let rest = cut_top(&mut panel, rest);
    page.render(panel, words);
    rest
}

fn beside(rules: Rules, area: Rect) -> Option<(Grid, Rect)> {
    let panel = (area.width * 2 / 5).clamp(22, 40);
    let board = Grid::fit(rules, Rect { width: area.width.checked_sub(panel + 1)?, ..area })?.size();
    let gap = ((area.width - panel - board.width) / 3).clamp(1, 8);
    let mut both = centred(area, board.width + gap + panel, board.height.max(21));
    let grid = Grid::fit(rules, cut_left(&mut both, board.width))?;
    cut_left(&mut both, gap);
    Some((grid, both))
}

fn below(rules: Rules, mut area: Rect) -> Option<(Grid, Rect)> {
    let height = area.height.checked_sub((area.height * 2 / 5).clamp(4, 18))?;
    let grid = Grid::fit(rules, cut_top(&mut area, height))?;
    Some((grid, centred(area, 48, area.height)))
}

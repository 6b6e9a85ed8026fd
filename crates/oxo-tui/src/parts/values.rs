//! The value of each legal move, written on the board: `+3` wins in three plies, `-4` loses in four, `=` draws.

use oxo_engine::{Analysis, Value, Verdict};
use oxo_rules::Cell;
use ratatui::text::Span;

use crate::theme::Theme;

/// Each placement; or each stone's best move, and every move of the stone on `focus`.
pub(crate) fn labels(analysis: &Analysis, focus: Option<Cell>, theme: Theme) -> Vec<(Cell, Span<'static>)> {
    let moves_from = |from| analysis.moves.iter().filter(move |rated| rated.mv.from() == from);
    let targets = moves_from(None).chain(focus.into_iter().flat_map(|cell| moves_from(Some(cell))));
    let stones = analysis.position.stones(analysis.position.turn()).iter().filter_map(|stone| {
        Some((stone, moves_from(Some(stone)).map(|rated| rated.verdict).max_by_key(|&verdict| promise(verdict))?))
    });
    let verdicts = targets.map(|rated| (rated.mv.to(), rated.verdict)).chain(stones);
    verdicts.map(|(cell, verdict)| (cell, label(verdict, theme))).collect()
}

/// An unproven move may still win, so only a proven win speaks for the stone before it.
fn promise(verdict: Option<Verdict>) -> (bool, bool, Option<Verdict>) {
    (verdict.is_some_and(|verdict| verdict.value == Value::Win), verdict.is_none(), verdict)
}

fn label(verdict: Option<Verdict>, theme: Theme) -> Span<'static> {
    let mark = verdict.map_or("?".to_owned(), oxo_text::signed);
    Span::styled(mark, theme.value(verdict.map(|verdict| verdict.value)))
}

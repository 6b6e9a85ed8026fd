//! The value of each legal move, written on the board: `+3` wins in three moves, `-4` loses in four, `=` draws.

use oxo_engine::{Analysis, Verdict};
use oxo_rules::Cell;
use ratatui::text::Span;

use crate::theme::Theme;

/// Each placement; or each stone's best move, and every move of the stone on `focus`.
pub(crate) fn labels(analysis: &Analysis, focus: Option<Cell>, theme: Theme) -> Vec<(Cell, Span<'static>)> {
    let (ranked, position) = (analysis.ranked(), analysis.position);
    let focus = position.oldest(position.turn()).or(focus);
    let moves_from = |from| ranked.iter().filter(move |rated| rated.mv.from() == from);
    let targets = moves_from(None).chain(focus.into_iter().flat_map(|cell| moves_from(Some(cell))));
    // Where only the oldest stone moves, its best move is among the targets, and its number needs the room.
    let stones = position.stones(position.turn()).iter().filter(|_| !position.rules().oldest());
    let stones = stones.filter_map(|stone| Some((stone, moves_from(Some(stone)).next()?.verdict)));
    let verdicts = targets.map(|rated| (rated.mv.to(), rated.verdict)).chain(stones);
    verdicts.map(|(cell, verdict)| (cell, label(verdict, theme))).collect()
}

fn label(verdict: Option<Verdict>, theme: Theme) -> Span<'static> {
    Span::styled(oxo_text::signed(verdict), theme.value(verdict.map(|verdict| verdict.value)))
}

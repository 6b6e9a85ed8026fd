//! An analysis, a review and a strategy, as lines.

use std::io;

use oxo_engine::{Analysis, Refutation, Review, Strategy};
use oxo_referee::{Seat, side_to_learn};
use oxo_rules::{ByPlayer, Game, Position, Rules};
use oxo_text::{Text, spaced, t};

use super::board::{draw, list};
use crate::output::say;

/// The position's value, then its moves grouped by theirs, the best first.
pub(super) fn print_analysis(text: Text, analysis: &Analysis) -> io::Result<()> {
    let player = analysis.position.turn().to_string();
    let summary = match analysis.verdict {
        Some(verdict) => t!(text, "line-value", player = player, verdict = text.describe(&verdict)),
        None => t!(text, "line-value-unproven", moves = list(text, &analysis.best)),
    };
    say!("{summary}\n{}", t!(text, "best-line", moves = spaced(&analysis.line)))?;
    analysis.ranked().chunk_by(|a, b| a.verdict == b.verdict).try_for_each(|group| {
        let moves = list(text, group.iter().map(|rated| rated.mv));
        say!("  {}: {moves}", text.describe(&group[0].verdict))
    })
}

/// Each move with its worth, the board before each marked move, and the result.
pub(crate) fn print_review(text: Text, game: &Game, seats: &ByPlayer<Seat>, review: &Review) -> io::Result<()> {
    let players = text.players(seats);
    say!("{}", heading(text, game, &players))?;
    print_surprise(text, game.rules())?;
    for ((ply, reviewed), position) in (1..).zip(&review.moves).zip(game.positions()) {
        if reviewed.refutation.is_some() {
            say!("{}", draw(text, position))?;
        }
        say!("{ply}. {} {}: {}", reviewed.player, reviewed.mv, text.describe(reviewed))?;
        if let Some(refutation) = reviewed.refutation.as_ref().filter(|refutation| refutation.line.len() > 1) {
            say!("{}", refuting_line(text, position, refutation))?;
        }
    }
    let ending = game.outcome().map(|outcome| text.outcome(outcome, &players));
    say!("{}\n{}", draw(text, &game.position()), ending.unwrap_or_else(|| t!(text, "line-unfinished")))?;
    review.remarks.iter().try_for_each(|remark| say!("{}", text.describe(remark)))?;
    let marked = review.moves.iter().filter(|reviewed| reviewed.mark.is_some()).count();
    let id = if review.exact { "line-review-exact" } else { "line-review-searched" };
    say!("{}", t!(text, id, count = marked))?;
    side_to_learn(game, seats, review).map_or(Ok(()), |player| {
        let flags = game.rules().preset().map_or_else(|| game.rules().to_string(), |preset| format!("--game {preset}"));
        say!("{}", t!(text, "strategy-command", flags = flags, player = player.to_string()))
    })
}

/// What the strategy promises, the habits, and each card with its board.
pub(crate) fn print_strategy(text: Text, strategy: &Strategy) -> io::Result<()> {
    say!("{}", text.strategy_title(strategy))?;
    print_surprise(text, strategy.rules)?;
    say!("\n{}\n\n{}", text.describe(strategy), text.habits(strategy.rules).join("\n"))?;
    for (index, card) in strategy.cards().iter().enumerate() {
        say!("\n{}\n{}\n{}", text.card_title(strategy, index), draw(text, &card.position), text.describe(card))?;
    }
    say!("\n{}", t!(text, "strategy-practise"))
}

/// The line's moves from `position`, and the board on which its idea shows.
fn refuting_line(text: Text, position: &Position, refutation: &Refutation) -> String {
    let line = t!(text, "refute-line", moves = spaced(&refutation.line));
    let moves = &refutation.line[..refutation.key_ply()];
    match moves.iter().try_fold(*position, |position, &mv| position.play(mv)) {
        Ok(shown) if refutation.idea.is_some() => {
            format!("{line}\n{}\n{}", t!(text, "refute-board", moves = spaced(moves)), draw(text, &shown))
        }
        _ => line,
    }
}

pub(super) fn print_surprise(text: Text, rules: Rules) -> io::Result<()> {
    text.surprise(rules).map_or(Ok(()), |words| say!("{words}"))
}

/// The game's name and who plays it.
pub(super) fn heading(text: Text, game: &Game, players: &ByPlayer<String>) -> String {
    t!(text, "line-heading", rules = text.rules_title(game.rules()), x = &players.x, o = &players.o)
}

//! An analysis and a review, as lines.

use std::io;

use oxo_engine::{Analysis, Review};
use oxo_referee::Seat;
use oxo_rules::{ByPlayer, Game};
use oxo_text::{Text, t};

use super::board::{draw, list};
use crate::output::say;

/// The position's value, then its moves grouped by theirs, the best first.
pub(super) fn print_analysis(text: Text, analysis: &Analysis) -> io::Result<()> {
    let player = analysis.position.turn().to_string();
    let summary = match analysis.verdict {
        Some(verdict) => t!(text, "line-value", player = player, verdict = text.describe(&verdict)),
        None => t!(text, "line-value-unproven", moves = list(text, &analysis.best)),
    };
    say!("{summary}")?;
    analysis.ranked().chunk_by(|a, b| a.verdict == b.verdict).try_for_each(|group| {
        let moves = list(text, group.iter().map(|rated| rated.mv));
        say!("  {}: {moves}", text.describe(&group[0].verdict))
    })
}

/// Each move with its worth, the board before each marked move, and the result.
pub(crate) fn print_review(text: Text, game: &Game, seats: &ByPlayer<Seat>, review: &Review) -> io::Result<()> {
    let players = text.players(seats);
    say!("{}", heading(text, game, &players))?;
    for ((ply, reviewed), position) in (1..).zip(&review.moves).zip(game.positions()) {
        if reviewed.mark.is_some() {
            say!("{}", draw(position))?;
        }
        say!("{ply}. {} {}: {}", reviewed.player, reviewed.mv, text.describe(reviewed))?;
    }
    let ending = game.outcome().map(|outcome| text.outcome(outcome, &players));
    say!("{}\n{}", draw(&game.position()), ending.unwrap_or_else(|| t!(text, "line-unfinished")))?;
    let marked = review.moves.iter().filter(|reviewed| reviewed.mark.is_some()).count();
    let id = if review.exact { "line-review-exact" } else { "line-review-searched" };
    say!("{}", t!(text, id, count = marked))
}

/// The game's name and who plays it.
pub(super) fn heading(text: Text, game: &Game, players: &ByPlayer<String>) -> String {
    t!(text, "line-heading", rules = text.rules_title(game.rules()), x = &players.x, o = &players.o)
}

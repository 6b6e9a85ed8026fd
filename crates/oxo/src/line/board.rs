//! A position in plain text: drawn, listed, and as the question that it puts to the mover.

use std::fmt::Display;

use oxo_rules::{Cell, Move, Movement, Phase, Player, Position};
use oxo_text::{Text, listed, plain_board, t};

/// A longer list than this is tiring to hear.
const LONGEST_LIST: usize = 12;

/// The board between blank lines. Where the order of the stones counts, it follows in words, for screen readers.
pub(super) fn draw(text: Text, position: &Position) -> String {
    [picture(position)].into_iter().chain(text.stone_order(position)).collect::<Vec<_>>().join("\n")
}

fn picture(position: &Position) -> String {
    format!("\n{}\n", plain_board(position))
}

/// The drawing, and then what a screen reader says better: each player's stones by name, and a board's own tracks.
pub(super) fn draw_and_list(text: Text, position: &Position) -> String {
    let rules = position.rules();
    let mut lines = vec![picture(position)];
    lines.extend(Player::BOTH.map(|player| {
        let id = match position.stones(player).len() {
            0 => "line-no-stones",
            2.. if rules.oldest() => "line-stones-in-order",
            _ => "line-stones",
        };
        t!(text, id, player = player.to_string(), cells = listed(position.order(player)))
    }));
    if rules.board().is_some() && rules.movement() == Movement::Lines {
        let tracks = rules.tracks();
        let from_one = |tracks: &[(Cell, Cell)]| {
            t!(text, "line-track", from = tracks[0].0.to_string(), cells = listed(tracks.iter().map(|track| track.1)))
        };
        let steps: Vec<_> = tracks.chunk_by(|a, b| a.0 == b.0).map(from_one).collect();
        lines.push(t!(text, "line-tracks", steps = steps.join("; ")));
    }
    lines.join("\n")
}

/// The first few of `items`, and how many more there are.
pub(super) fn list(text: Text, items: impl IntoIterator<Item: Display>) -> String {
    let mut items = items.into_iter();
    let first = listed(items.by_ref().take(LONGEST_LIST));
    match items.count() {
        0 => first,
        more => t!(text, "line-and-more", items = first, count = more),
    }
}

/// Whose turn it is and what they may do.
pub(super) fn question(text: Text, position: &Position, selected: Option<Cell>, mover: &str) -> String {
    let moves = || list(text, position.legal_moves());
    match (position.phase(), selected, position.empty_cells().single()) {
        (Phase::Placing, ..) => {
            t!(text, "line-ask-place", player = mover, count = position.in_hand(position.turn()))
        }
        (_, Some(from), _) => {
            let cells = list(text, position.destinations(from));
            t!(text, "line-ask-destination", from = from.to_string(), cells = cells)
        }
        _ if let Some(from) = position.oldest(position.turn()) => {
            let cells = list(text, position.destinations(from));
            t!(text, "line-ask-oldest", player = mover, from = from.to_string(), cells = cells)
        }
        (_, None, Some(to)) => {
            let cells = list(text, position.legal_moves().filter_map(Move::from));
            t!(text, "line-ask-stone", player = mover, to = to.to_string(), cells = cells)
        }
        _ if position.legal_moves().count() <= LONGEST_LIST => {
            t!(text, "line-ask-listed-move", player = mover, moves = moves())
        }
        _ => {
            let example = position.legal_moves().next().map(|mv| mv.to_string()).unwrap_or_default();
            t!(text, "line-ask-move", player = mover, example = example)
        }
    }
}

/// As in "X places a stone on b2."
pub(super) fn announce(text: Text, mover: &str, mv: Move) -> String {
    let id = if mv.from().is_some() { "line-moved" } else { "line-placed" };
    t!(text, id, player = mover, mv = mv.to_string())
}

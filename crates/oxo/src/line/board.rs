//! A position in plain text: drawn, listed, and as the question that it puts to the mover.

use std::fmt::Display;

use oxo_rules::{Cell, Move, Movement, Phase, Player, Position};
use oxo_text::{Text, t};

/// A longer list than this is tiring to hear.
const LONGEST_LIST: usize = 12;

/// The board with its coordinates, between blank lines. Tracks are drawn only where the rules refer to them.
pub(super) fn draw(position: &Position) -> String {
    let rules = position.rules();
    let tracks = if rules.movement() == Movement::Lines { rules.tracks() } else { Vec::new() };
    let step = if tracks.is_empty() { (2, 1) } else { (4, 2) };
    let at = |cell: Cell| (4 + step.0 * cell.column(), 1 + step.1 * cell.row());
    let mut canvas = vec![vec![' '; 4 + step.0 * rules.width()]; 2 + step.1 * (rules.height() - 1)];
    for cell in rules.cells() {
        let (x, y) = at(cell);
        canvas[0][x] = cell.letter();
        canvas[y].splice(..2, format!("{:>2}", cell.row() + 1).chars());
        canvas[y][x] = position.stone_at(cell).map_or('.', Player::letter);
    }
    for (from, to) in tracks {
        let ((x1, y1), (x2, y2)) = (at(from), at(to));
        canvas[y1.midpoint(y2)][x1.midpoint(x2)] = match x1.cmp(&x2) {
            _ if y1 == y2 => '-',
            std::cmp::Ordering::Less => '\\',
            std::cmp::Ordering::Equal => '|',
            std::cmp::Ordering::Greater => '/',
        };
    }
    let rows: Vec<_> = canvas.iter().map(|row| String::from_iter(row).trim_end().to_owned()).collect();
    format!("\n{}\n", rows.join("\n"))
}

/// The drawing, and then each player's stones by name, which a screen reader says better.
pub(super) fn draw_and_list(text: Text, position: &Position) -> String {
    let stones = Player::BOTH.map(|player| {
        let cells: Vec<_> = position.stones(player).iter().map(|cell| cell.to_string()).collect();
        let id = if cells.is_empty() { "line-no-stones" } else { "line-stones" };
        t!(text, id, player = player.to_string(), cells = cells.join(", "))
    });
    format!("{}\n{}", draw(position), stones.join("\n"))
}

/// The first few of `items`, and how many more there are.
pub(super) fn list(text: Text, items: impl IntoIterator<Item: Display>) -> String {
    let mut items = items.into_iter();
    let first: Vec<_> = items.by_ref().take(LONGEST_LIST).map(|item| item.to_string()).collect();
    match items.count() {
        0 => first.join(", "),
        more => t!(text, "line-and-more", items = first.join(", "), count = more),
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

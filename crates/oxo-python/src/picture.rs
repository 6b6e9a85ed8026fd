//! A game as text and as SVG.

use oxo_rules::{Cell, Game, Outcome, Player};

/// The colours of X and O, where nothing gives others.
pub(crate) const COLORS: [(u8, u8, u8); 2] = [(26, 133, 255), (212, 17, 89)];

const CELL: usize = 48;
const MARGIN: usize = 26;
const CAPTION: usize = 28;

fn caption(game: &Game) -> String {
    match game.outcome().map(Outcome::winner) {
        None => format!("{} to move", game.position().turn()),
        Some(Some(winner)) => format!("{winner} wins"),
        Some(None) => "Draw".to_owned(),
    }
}

pub(crate) fn text(game: &Game) -> String {
    let (position, rules) = (game.position(), game.rules());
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
    format!("{text}\n{}", caption(game))
}

fn middle(cell: Cell) -> (usize, usize) {
    (MARGIN + cell.column() * CELL + CELL / 2, MARGIN + cell.row() * CELL + CELL / 2)
}

/// Styled by attributes on its own background: a notebook shares one style sheet, and may be dark.
pub(crate) fn svg(game: &Game) -> String {
    let (position, rules) = (game.position(), game.rules());
    let width = 2 * MARGIN + rules.width() * CELL;
    let height = MARGIN + rules.height() * CELL + CAPTION;
    let mut parts = vec![format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="13" text-anchor="middle" fill="#444"><title>{position}</title><rect width="{width}" height="{height}" rx="8" fill="#fff"/>"##
    )];
    parts.extend(rules.cells().iter().map(|cell| square(game, cell)));
    parts.extend(rules.tracks().into_iter().map(|(from, to)| {
        let ((x1, y1), (x2, y2)) = (middle(from), middle(to));
        format!(r##"<path d="M{x1} {y1}L{x2} {y2}" stroke="#c2c7d0"/>"##)
    }));
    for player in Player::BOTH {
        parts.extend(position.stones(player).iter().map(|cell| stone(player, cell)));
    }
    parts.push(label(width / 2, height - 9, caption(game)));
    parts.concat() + "</svg>"
}

/// A cell's background, with its coordinate if it is on the top or left edge.
fn square(game: &Game, cell: Cell) -> String {
    let fill = if game.outcome().is_some_and(|outcome| outcome.line().contains(cell)) {
        "#ffd75e"
    } else if game.moves().last().is_some_and(|mv| mv.to() == cell || mv.from() == Some(cell)) {
        "#fff3c4"
    } else {
        "#eceef2"
    };
    let (x, y) = middle(cell);
    let side = CELL - 4;
    let mut square = format!(
        r#"<rect x="{}" y="{}" width="{side}" height="{side}" rx="5" fill="{fill}"/>"#,
        x - side / 2,
        y - side / 2
    );
    if cell.row() == 0 {
        square += &label(x, MARGIN - 7, cell.letter());
    }
    if cell.column() == 0 {
        square += &label(MARGIN / 2, y + 4, cell.row() + 1);
    }
    square
}

fn label(x: usize, y: usize, text: impl std::fmt::Display) -> String {
    format!(r#"<text x="{x}" y="{y}">{text}</text>"#)
}

fn stone(player: Player, cell: Cell) -> String {
    let (x, y) = middle(cell);
    let (red, green, blue) = COLORS[player as usize];
    let shape = match player {
        Player::X => format!(r#"path d="M{x} {y}m-11-11l22 22m0-22l-22 22""#),
        Player::O => format!(r#"circle cx="{x}" cy="{y}" r="13""#),
    };
    format!(r#"<{shape} fill="none" stroke="rgb({red},{green},{blue})" stroke-width="5" stroke-linecap="round"/>"#)
}

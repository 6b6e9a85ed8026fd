//! A board in plain characters, for line mode and Python.

use oxo_rules::{Cell, Movement, Phase, Player, Position, Rules};

use crate::stone_number;

/// Two pictures stand side by side if they fit in this many columns.
const PAGE: usize = 78;
const GAP: usize = 6;
/// Rows to a unit of a drawn board. There are twice as many columns, which characters make look square.
const ROWS: f64 = 2.9;

/// What is on `cell`: `X`, `O` or a dot, and `#` for a closed point while stones are placed. Where order counts, a
/// stone has its number, and a small letter if it is the next to move.
fn symbol(position: &Position, cell: Cell) -> String {
    let letter = match position.stone_at(cell) {
        Some(player) if position.oldest(player) == Some(cell) => player.letter().to_ascii_lowercase(),
        None if position.phase() == Phase::Placing && position.rules().closed().contains(cell) => '#',
        stone => stone.map_or('.', Player::letter),
    };
    stone_number(position, cell).map_or_else(|| letter.to_string(), |number| format!("{letter}{number}"))
}

/// The position, with its coordinates. A drawn board has a second picture, with its points' names.
pub fn plain_board(position: &Position) -> String {
    let rules = position.rules();
    let tracks = if rules.movement() == Movement::Lines { rules.tracks() } else { Vec::new() };
    let adjacent = |(a, b): &(Cell, Cell)| a.column().abs_diff(b.column()) <= 1 && a.row().abs_diff(b.row()) <= 1;
    if !rules.is_drawn() && tracks.iter().all(adjacent) {
        return grid(position, &tracks).join("\n");
    }
    labelled_board(rules, |cell| symbol(position, cell))
}

/// The board as it is drawn, with a few characters on each point, and again with the points' names.
pub fn labelled_board(rules: Rules, label: impl Fn(Cell) -> String) -> String {
    let (labels, names) = (picture(rules, label), picture(rules, |cell| cell.to_string()));
    let width = names.iter().map(String::len).max().unwrap_or(0) + GAP;
    if 2 * width - GAP > PAGE {
        return [labels.join("\n"), names.join("\n")].join("\n\n");
    }
    labels
        .iter()
        .zip(&names)
        .map(|(left, right)| format!("{left:width$}{right}").trim_end().to_owned())
        .collect::<Vec<_>>()
        .join("\n")
}

struct Canvas(Vec<Vec<char>>);

impl Canvas {
    fn write(&mut self, (x, y): (usize, usize), text: &str) {
        self.0.resize(self.0.len().max(y + 1), Vec::new());
        let row = &mut self.0[y];
        row.resize(row.len().max(x + text.chars().count()), ' ');
        row[x..].iter_mut().zip(text.chars()).for_each(|(place, symbol)| *place = symbol);
    }

    fn rows(&self) -> Vec<String> {
        self.0.iter().map(|row| String::from_iter(row).trim_end().to_owned()).collect()
    }
}

/// The character for a line that goes this many columns right and rows down.
fn stroke(right: f64, down: f64) -> &'static str {
    match right / down {
        slope if slope.abs() < 0.6 => "|",
        slope if slope.abs() > 4.0 => "-",
        slope if slope > 0.0 => "\\",
        _ => "/",
    }
}

fn grid(position: &Position, tracks: &[(Cell, Cell)]) -> Vec<String> {
    let digits = if position.rules().oldest() { position.rules().stones().to_string().len() } else { 0 };
    let step = if tracks.is_empty() { (2 + digits, 1) } else { (4 + 2 * digits, 2) };
    let at = |cell: Cell| (4 + step.0 * cell.column(), 1 + step.1 * cell.row());
    let mut canvas = Canvas(Vec::new());
    for cell in position.rules().cells() {
        let (x, y) = at(cell);
        canvas.write((x, 0), &cell.letter().to_string());
        canvas.write((0, y), &format!("{:>2}", cell.row() + 1));
        canvas.write((x, y), &symbol(position, cell));
    }
    for &(from, to) in tracks {
        let ((x1, y1), (x2, y2)) = (at(from), at(to));
        canvas.write((x1.midpoint(x2), y1.midpoint(y2)), stroke(x2 as f64 - x1 as f64, (y2 - y1) as f64));
    }
    canvas.rows()
}

/// Characters are too coarse for curves, so a ring is drawn straight from point to point.
fn picture(rules: Rules, label: impl Fn(Cell) -> String) -> Vec<String> {
    // Places are rounded from the middle, which keeps a symmetric board symmetric.
    let middle = (rules.extent().0 / 2.0, rules.extent().1 / 2.0);
    let offset = |(x, y): (f64, f64)| ((2.0 * ROWS * (x - middle.0)).round(), (ROWS * (y - middle.1)).round());
    let corner = offset((0.0, 0.0));
    let spot = |(x, y): (f64, f64)| (3 + (x.round() - corner.0) as usize, (y.round() - corner.1) as usize);
    let mut canvas = Canvas(Vec::new());
    for (from, to) in rules.tracks() {
        let (start, end) = (offset(rules.place(from)), offset(rules.place(to)));
        let (right, down) = (end.0 - start.0, end.1 - start.1);
        let symbol = stroke(right, down);
        let steps = if symbol == "-" { right.abs() } else { down.abs() };
        for part in (1..steps as u32).map(|step| f64::from(step) / steps) {
            canvas.write(spot((start.0 + right * part, start.1 + down * part)), symbol);
        }
    }
    for cell in rules.cells() {
        let ((x, y), label) = (spot(offset(rules.place(cell))), label(cell));
        canvas.write((x.saturating_sub(1 + (label.len().max(1) - 1) / 2), y), &format!(" {label} "));
    }
    canvas.rows()
}

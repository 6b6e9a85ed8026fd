//! One board of a diagram, laid out by the rules' own places and tracks.

use oxo_engine::{Analysis, Value, Verdict};
use oxo_rules::{Cell, Move, Outcome, Player, Position, Rules};

use super::canvas::{Canvas, FAINT, INK, Point};
use crate::{signed, stone_number};

/// The colours of X and O, where nothing gives others.
pub const STONE_COLORS: [(u8, u8, u8); 2] = [(26, 133, 255), (212, 17, 89)];

/// From one cell to the next. A drawn board's points are farther apart, to show the tracks and to name each point.
const SQUARES_APART: f64 = 48.0;
const POINTS_APART: f64 = 64.0;
/// From the frame's edge to the middle of the outer cells.
const BORDER: f64 = 50.0;
const CELL: f64 = 44.0;
const POINT: f64 = 36.0;
const GOOD: &str = "#0a7a43";

pub(super) struct Frame<'a> {
    pub(super) position: Position,
    pub(super) last: Option<Move>,
    pub(super) analysis: Option<&'a Analysis>,
}

pub(super) fn value_ink(verdict: Option<Verdict>) -> &'static str {
    match verdict.map(|verdict| verdict.value) {
        Some(Value::Win) => GOOD,
        Some(Value::Loss) => "#b3261e",
        _ => FAINT,
    }
}

fn pitch(rules: Rules) -> f64 {
    if rules.is_drawn() { POINTS_APART } else { SQUARES_APART }
}

impl Frame<'_> {
    pub(super) fn size(rules: Rules) -> Point {
        let (right, bottom) = rules.extent();
        ((2.0 * BORDER + right * pitch(rules)).max(160.0), BORDER + bottom * pitch(rules) + CELL / 2.0 + 4.0)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, (left, top): Point) {
        let (position, rules) = (self.position, self.position.rules());
        let at = |(x, y): Point| (left + BORDER + x * pitch(rules), top + BORDER + y * pitch(rules));
        let middle = |cell| at(rules.place(cell));
        let tracks = |canvas: &mut Canvas| {
            for (from, to) in rules.tracks() {
                let points = rules.track_path(from, to).into_iter().map(at).map(|(x, y)| format!("{x:.1},{y:.1}"));
                canvas.add(&format!(r##"polyline points="{}" fill="none" stroke="#b4bac6""##, crate::spaced(points)));
            }
        };
        // Tracks run under points, and over squares.
        if rules.is_drawn() {
            tracks(canvas);
        }
        rules.cells().iter().for_each(|cell| self.cell(canvas, cell, middle(cell)));
        if !rules.is_drawn() {
            tracks(canvas);
        }
        for player in Player::BOTH {
            for cell in position.stones(player) {
                let (x, y) = middle(cell);
                stone(canvas, player, (x, y), position.oldest(player) == Some(cell));
                if let Some(number) = stone_number(&position, cell) {
                    let (left, top) = (x + 6.0, y + 6.0);
                    canvas.add(&format!(
                        r##"rect x="{left:.1}" y="{top:.1}" width="16" height="16" rx="8" fill="#fff""##
                    ));
                    canvas.text((x + 14.0, y + 18.5), INK, &number.to_string());
                }
            }
        }
        let placements =
            self.analysis.iter().flat_map(|analysis| &analysis.moves).filter(|rated| rated.mv.from().is_none());
        for rated in placements {
            let (x, y) = middle(rated.mv.to());
            canvas.add(&format!(
                r#"rect x="{:.1}" y="{:.1}" width="26" height="16" fill="{}""#,
                x - 13.0,
                y - 8.0,
                self.fill(rated.mv.to())
            ));
            canvas.text((x, y + 4.5), value_ink(rated.verdict), &signed(rated.verdict));
        }
    }

    /// Puts a dot on the cell that `mv` goes to, with a line from the stone that moves.
    pub(super) fn point_at(&self, canvas: &mut Canvas, (left, top): Point, mv: Move) {
        let rules = self.position.rules();
        let middle = |cell| {
            let (x, y) = rules.place(cell);
            (left + BORDER + x * pitch(rules), top + BORDER + y * pitch(rules))
        };
        let (x, y) = middle(mv.to());
        if let Some((from_x, from_y)) = mv.from().map(middle) {
            canvas.add(&format!(r#"path d="M{from_x:.1} {from_y:.1}L{x:.1} {y:.1}" stroke="{GOOD}" stroke-width="3""#));
        }
        canvas.add(&format!(r#"circle cx="{x:.1}" cy="{y:.1}" r="8" fill="{GOOD}""#));
    }

    fn fill(&self, cell: Cell) -> &'static str {
        if self.position.outcome().map(Outcome::line).is_some_and(|line| line.contains(cell)) {
            "#ffd75e"
        } else if self.last.is_some_and(|mv| mv.to() == cell || mv.from() == Some(cell)) {
            "#fff3c4"
        } else {
            "#eceef2"
        }
    }

    /// A cell's background, and its name: beside a point, or along the top and the left of a grid.
    fn cell(&self, canvas: &mut Canvas, cell: Cell, (x, y): Point) {
        let rules = self.position.rules();
        let (side, corner) = if rules.is_drawn() { (POINT, POINT / 2.0) } else { (CELL, 5.0) };
        let (left, top, fill) = (x - side / 2.0, y - side / 2.0, self.fill(cell));
        let edge = if rules.closed().contains(cell) { r##" stroke="#8b92a0" stroke-dasharray="3 3""## } else { "" };
        canvas.add(&format!(
            r#"rect x="{left:.1}" y="{top:.1}" width="{side}" height="{side}" rx="{corner}" fill="{fill}"{edge}"#
        ));
        if rules.is_drawn() {
            return canvas.text((x - 13.0, top - 3.0), FAINT, &cell.to_string());
        }
        if cell.row() == 0 {
            canvas.text((x, top - 7.0), FAINT, &cell.letter().to_string());
        }
        if cell.column() == 0 {
            canvas.text((left - 13.0, y + 4.5), FAINT, &(cell.row() + 1).to_string());
        }
    }
}

/// The stone that has to move next is drawn in dots.
fn stone(canvas: &mut Canvas, player: Player, (x, y): Point, goes_next: bool) {
    let (red, green, blue) = STONE_COLORS[player as usize];
    let shape = match player {
        Player::X => format!(r#"path d="M{x:.1} {y:.1}m-10-10l20 20m0-20l-20 20""#),
        Player::O => format!(r#"circle cx="{x:.1}" cy="{y:.1}" r="12""#),
    };
    let dots = if goes_next { r#" stroke-dasharray="0 7.03""# } else { "" };
    canvas.add(&format!(
        r#"{shape} fill="none" stroke="rgb({red},{green},{blue})" stroke-width="5" stroke-linecap="round"{dots}"#
    ));
}

//! Positions and games as SVG. All is styled by attributes, on its own background: a notebook or a page that shows a
//! diagram has one style sheet, and may be dark.

mod board;
mod canvas;
mod sheet;

use oxo_engine::{Analysis, Cancelled, Engine, Job, Review};
use oxo_rules::{Game, Move, Outcome, Rules};

pub use self::board::STONE_COLORS;
use self::board::{Frame, value_ink};
use self::canvas::{Canvas, FAINT, INK, LEADING};
use crate::{Text, annotation, signed, t};

/// A strip starts a new row after this many boards, or sooner where they are wide.
const MOST_ACROSS: usize = 6;
const WIDEST: f64 = 1300.0;
/// The room for one entry in a list of moves with their values.
const ENTRY: f64 = 76.0;

/// What a diagram shows.
#[derive(Clone, Copy, Debug, Default)]
pub struct DiagramLayout {
    /// The board after each move, and not only the last.
    pub strip: bool,
    /// No title, and no notes on the rules.
    pub bare: bool,
}

impl Text {
    /// The game as SVG.
    pub fn diagram(self, game: &Game, layout: DiagramLayout) -> String {
        if layout.strip { self.strip(game, layout.bare, None) } else { self.last_position(game, layout.bare, None) }
    }

    /// A [`diagram`](Text::diagram) that says what each move is worth. The same game gives the same picture.
    pub fn diagram_with_values(
        self,
        game: &Game,
        layout: DiagramLayout,
        engine: &Engine,
        job: &Job,
    ) -> Result<String, Cancelled> {
        let engine = engine.repeatable();
        Ok(if layout.strip {
            self.strip(game, layout.bare, Some(&engine.review(game, job)?))
        } else {
            self.last_position(game, layout.bare, Some(&engine.analyze(game, job)?))
        })
    }

    /// The game's position, with the value of every move if `analysis` is its.
    fn last_position(self, game: &Game, bare: bool, analysis: Option<&Analysis>) -> String {
        let (position, (width, height)) = (game.position(), Frame::size(game.rules()));
        let mut canvas = Canvas::new(width);
        let top = self.head(&mut canvas, game.rules(), bare);
        let frame = Frame { position, last: game.moves().last().copied(), analysis };
        frame.draw(&mut canvas, (0.0, top));
        let mut y = top + height;
        if let Some(analysis) = analysis.filter(|_| game.outcome().is_none()) {
            let shifts: Vec<_> = analysis.ranked().into_iter().filter(|rated| rated.mv.from().is_some()).collect();
            let across = (width / ENTRY) as usize;
            for row in shifts.chunks(across) {
                y += LEADING;
                for (column, rated) in row.iter().enumerate() {
                    let x = width * (column as f64 + 0.5) / across as f64;
                    let mark = signed(rated.verdict);
                    canvas.text((x, y), value_ink(rated.verdict), &format!("{} {mark}", rated.mv));
                }
            }
            y = canvas.paragraph(y, FAINT, &self.standing(position.turn(), analysis.verdict));
        }
        y = canvas.paragraph(y, INK, &self.caption(game));
        canvas.finish(y, &position.to_string())
    }

    /// The board after each move, with what the move was worth if `review` is the game's.
    fn strip(self, game: &Game, bare: bool, review: Option<&Review>) -> String {
        let (width, height) = Frame::size(game.rules());
        let first = usize::from(game.positions()[0].placed() == 0 && !game.moves().is_empty());
        let across = ((WIDEST / width) as usize).clamp(1, MOST_ACROSS).min(game.positions().len() - first);
        let mut canvas = Canvas::new(width * across as f64);
        let (top, mut bottom) = (self.head(&mut canvas, game.rules(), bare), 0.0);
        for (slot, (ply, &position)) in game.positions().iter().enumerate().skip(first).enumerate() {
            let corner = ((slot % across) as f64 * width, top + (slot / across) as f64 * (height + 1.5 * LEADING));
            let last = ply.checked_sub(1).map(|index| game.moves()[index]);
            Frame { position, last, analysis: None }.draw(&mut canvas, corner);
            let reviewed = review.and_then(|review| review.moves.get(ply.checked_sub(1)?));
            let played = |mv: Move| format!("{ply}. {} {mv}", !position.turn());
            let mut words = last.map_or_else(|| t!(self, "diagram-start"), played);
            if let Some(reviewed) = reviewed {
                words += &format!("{} ({})", annotation(reviewed.mark), signed(reviewed.after));
            }
            bottom = corner.1 + height + LEADING;
            canvas.text((corner.0 + width / 2.0, bottom), reviewed.map_or(INK, |mv| value_ink(mv.after)), &words);
        }
        let bottom = canvas.paragraph(bottom + LEADING / 2.0, INK, &self.caption(game));
        canvas.finish(bottom, &self.rules_title(game.rules()))
    }

    /// Whose move it is, or the result.
    pub fn caption(self, game: &Game) -> String {
        match game.outcome().map(Outcome::winner) {
            None => t!(self, "diagram-to-move", player = game.position().turn().to_string()),
            Some(Some(winner)) => t!(self, "diagram-wins", player = winner.to_string()),
            Some(None) => t!(self, "diagram-draw"),
        }
    }

    fn head(self, canvas: &mut Canvas, rules: Rules, bare: bool) -> f64 {
        if bare {
            return 0.0;
        }
        let below = canvas.paragraph(4.0, INK, &self.rules_title(rules));
        self.surprise(rules).map_or(below, |words| canvas.paragraph(below, FAINT, &words))
    }
}

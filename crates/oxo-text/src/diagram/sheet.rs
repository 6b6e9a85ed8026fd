//! A strategy on one page.

use oxo_engine::Strategy;

use super::board::Frame;
use super::canvas::{Canvas, FAINT, INK, LEADING};
use crate::Text;

/// What fits on both A4 and Letter paper, within a printer's margins, in millimetres.
const PAGE: (f64, f64) = (190.0, 255.0);
/// A card is at least this wide, for the sake of its sentence.
const CARD: f64 = 200.0;
const GUTTER: f64 = 14.0;
const LEAST_ACROSS: usize = 3;

impl Text {
    /// The habits and the cards as an SVG sheet. The more cards there are, the smaller they are printed.
    pub fn strategy_sheet(self, strategy: &Strategy) -> String {
        let mut across = LEAST_ACROSS;
        loop {
            let (canvas, bottom) = self.cards_across(strategy, across);
            if (bottom + LEADING) / canvas.width() <= PAGE.1 / PAGE.0 {
                return canvas.finish_for_print(bottom, &self.strategy_title(strategy), PAGE.0);
            }
            across += 1;
        }
    }

    /// The sheet with this many cards in a row, and its last baseline.
    fn cards_across(self, strategy: &Strategy, across: usize) -> (Canvas, f64) {
        let (board, height) = Frame::size(strategy.rules);
        let width = board.max(CARD) + GUTTER;
        let mut canvas = Canvas::new(width * across as f64);
        let mut y = canvas.heading(&self.strategy_title(strategy));
        y = canvas.paragraph(y, FAINT, &self.rules_sentences(strategy.rules).join(" ")) + LEADING / 2.0;
        y = canvas.paragraph(y, INK, &self.describe(strategy)) + LEADING / 2.0;
        y = self.habits(strategy.rules).iter().fold(y, |y, habit| canvas.paragraph(y, INK, habit));
        for (row, cards) in strategy.cards().chunks(across).enumerate() {
            let top = y + LEADING;
            for (column, card) in cards.iter().enumerate() {
                let middle = (column as f64 + 0.5) * width;
                let (frame, corner) = (
                    Frame { position: card.position, last: Some(card.mv), analysis: None },
                    (middle - board / 2.0, top),
                );
                frame.draw(&mut canvas, corner);
                frame.point_at(&mut canvas, corner, card.mv);
                let (column_of_text, title) =
                    ((middle, width - GUTTER), self.card_title(strategy, row * across + column));
                let below = canvas.column(column_of_text, top + height, INK, &title);
                y = y.max(canvas.column(column_of_text, below, FAINT, &self.describe(card)));
            }
        }
        (canvas, y)
    }
}

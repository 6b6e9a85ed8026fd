//! Stepping through a line of play: a refutation, or a puzzle's solution.

use crossterm::event::KeyCode;
use oxo_engine::{Idea, Refutation};
use oxo_rules::{Game, Move, Rules};
use oxo_text::{Text, t};
use ratatui::layout::Rect;

use crate::context::Context;
use crate::input::{Input, Key};
use crate::layout::cut_top;
use crate::page::Page;
use crate::parts::{moves, stage};
use crate::screen::{Next, Screen};

pub(crate) struct LineOfPlay {
    title: String,
    words: String,
    /// The whole line, from the position that it starts in.
    game: Game,
    idea: Option<Idea>,
    /// How many of its moves are on the board that is shown.
    ply: usize,
}

impl LineOfPlay {
    /// It opens at the ply that shows why the move fails. `before` is the game up to that move.
    pub(crate) fn refutation(before: &Game, refutation: &Refutation, text: Text) -> LineOfPlay {
        let line = LineOfPlay::new(t!(text, "tui-line-why"), text.describe(refutation), before, &refutation.line);
        LineOfPlay { idea: refutation.idea, ply: refutation.key_ply(), ..line }
    }

    pub(crate) fn new(title: String, words: String, before: &Game, line: &[Move]) -> LineOfPlay {
        let mut game = Game::from_position(before.position());
        line.iter().map_while(|&mv| game.play(mv).ok()).for_each(drop);
        LineOfPlay { title, words, game, idea: None, ply: 0 }
    }
}

impl Screen for LineOfPlay {
    fn draw(&self, page: &mut Page, area: Rect) {
        let shown = self.game.truncated(self.ply);
        let mut marks = stage::marks(&shown);
        if let Some(idea) = self.idea.filter(|idea| idea.plies == self.ply) {
            marks.line |= idea.cells;
        }
        let mut panel = stage::draw(page, area, &shown.position(), &marks);
        let roomy = panel.height >= stage::ROOMY;
        page.heading(&mut panel, &format!("{} {}/{}", self.title, self.ply, self.game.moves().len()));
        cut_top(&mut panel, roomy.into());
        page.paragraph(&mut panel, self.words.as_str());
        if let Some(outcome) = shown.outcome() {
            page.paragraph(&mut panel, page.text.describe(&outcome));
        }
        cut_top(&mut panel, roomy.into());
        moves::draw(page, panel, &self.game, self.ply, None);
    }

    fn input(&mut self, input: Input, _: &Context) -> Next {
        let Some(ply) = moves::step(input, self.ply, self.game.moves().len()) else { return Next::Unused };
        self.ply = ply;
        Next::Stay
    }

    fn keys(&self) -> Vec<Key> {
        vec![Key::new(KeyCode::Right, "tui-key-step"), Key::BACK]
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.game.rules())
    }
}

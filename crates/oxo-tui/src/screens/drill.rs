//! Practising a strategy.

use crossterm::event::KeyCode;
use oxo_referee::{Drill, DrillFeedback};
use oxo_rules::Rules;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::board::Marks;
use crate::context::Context;
use crate::input::{Input, Key};
use crate::layout::cut_top;
use crate::page::Page;
use crate::parts::{moves, stage};
use crate::pointer::{Pointed, Pointer};
use crate::screen::{Next, Screen};

pub(crate) struct Drilling {
    drill: Drill,
    pointer: Pointer,
    /// Why the last input was refused.
    refusal: Option<String>,
}

impl Drilling {
    pub(crate) fn new(drill: Drill) -> Drilling {
        Drilling { pointer: Pointer::new(drill.strategy().rules), drill, refusal: None }
    }

    fn remark(&self, page: &Page) -> Option<Line<'static>> {
        if let Some(refusal) = &self.refusal {
            return Some(Line::styled(refusal.clone(), page.theme.bad()));
        }
        let feedback = self.drill.feedback()?;
        let style = match feedback {
            DrillFeedback::Right(_) => page.theme.good(),
            DrillFeedback::Wrong(..) => page.theme.bad(),
            DrillFeedback::AlsoRight(..) | DrillFeedback::Told(_) => page.theme.accent(),
        };
        Some(Line::styled(page.text.describe(feedback), style))
    }
}

impl Screen for Drilling {
    fn draw(&self, page: &mut Page, area: Rect) {
        let (text, theme, drill) = (page.text, page.theme, &self.drill);
        let cursor = Some(self.pointer.cursor()).filter(|_| !drill.is_over());
        let marks = Marks { cursor, selected: drill.selected(), hint: drill.told(), ..stage::marks(drill.game()) };
        let mut panel = stage::draw(page, area, &drill.game().position(), &marks);
        let roomy = panel.height >= stage::ROOMY;
        if roomy {
            page.heading(&mut panel, &text.strategy_title(drill.strategy()));
        }
        let progress = match text.mastery(drill) {
            Some(words) => Line::styled(words, theme.good()),
            None => Line::styled(text.drill_progress(drill), Style::new().bold()),
        };
        let task = self.pointer.prompt(text.describe(drill), theme).style(theme.letter(drill.strategy().player));
        for line in [Some(progress), self.remark(page), Some(task)].into_iter().flatten() {
            page.paragraph(&mut panel, line);
            cut_top(&mut panel, roomy.into());
        }
        moves::draw(page, panel, drill.game(), drill.game().moves().len(), None);
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        let (drill, mut attempt) = (&mut self.drill, Ok(()));
        match (self.pointer.input(input), input) {
            (Pointed::Chose(_), Input::Key(KeyCode::Enter)) if drill.is_over() => drill.next_game(),
            (Pointed::Chose(cell), _) => attempt = drill.click(cell),
            (Pointed::Named(cell), _) => attempt = drill.touch(cell),
            (Pointed::Misspelt(error), _) => attempt = Err(error.into()),
            (Pointed::Moved, _) => return Next::Stay,
            (_, Input::Key(KeyCode::Esc)) if let Some(cell) = drill.selected() => attempt = drill.click(cell),
            (_, Input::Key(KeyCode::Char('n'))) => drill.next_game(),
            (_, Input::Key(KeyCode::Char('t'))) => drill.tell(),
            _ => return Next::Unused,
        }
        self.refusal = attempt.err().map(|refusal| context.text.describe(&refusal));
        Next::Stay
    }

    fn keys(&self) -> Vec<Key> {
        let tell = Key { works: !self.drill.is_over(), ..Key::letter('t', "tui-key-answer") };
        vec![tell, Key::letter('n', "tui-key-next-game"), Key::BACK]
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.drill.strategy().rules)
    }
}

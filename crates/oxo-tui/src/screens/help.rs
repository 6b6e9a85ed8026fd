//! The keys of the screen underneath, and its rules.

use crossterm::event::KeyCode;
use oxo_rules::Rules;
use oxo_text::t;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::context::Context;
use crate::input::{Input, Key};
use crate::page::Page;
use crate::parts::scroll::Scroll;
use crate::screen::{Next, Screen};

const KEY_COLUMN: usize = 25;

pub(crate) struct Help {
    rules: Option<Rules>,
    keys: Vec<Key>,
    scroll: Scroll,
}

impl Help {
    pub(crate) fn new(rules: Option<Rules>, keys: Vec<Key>) -> Help {
        Help { rules, keys, scroll: Scroll::default() }
    }
}

impl Screen for Help {
    fn draw(&self, page: &mut Page, area: Rect) {
        let (text, accent) = (page.text, page.theme.accent());
        let mut lines = Vec::new();
        if let Some(rules) = self.rules {
            lines.push(Line::styled(text.rules_title(rules), accent));
            lines.extend([text.rules_sentences(rules).join(" ").into(), Line::default()]);
        }
        lines.push(Line::styled(t!(text, "tui-help-keys"), accent));
        for keys in self.keys.chunks((usize::from(Scroll::width(area)) / KEY_COLUMN).max(1)) {
            let entry = |key: &Key| {
                let label = format!("{:1$}", t!(text, key.label), KEY_COLUMN - 6);
                [Span::styled(format!("{:>5} ", key.cap()), accent), label.into()]
            };
            lines.push(keys.iter().flat_map(entry).collect());
        }
        if let Some(rules) = self.rules {
            lines.extend([Line::default(), Line::styled(t!(text, "tui-help-board"), accent)]);
            lines.extend(["tui-help-choosing", "tui-help-marks", "tui-help-values"].map(|id| t!(text, id).into()));
            lines.extend(rules.oldest().then(|| t!(text, "tui-help-oldest").into()));
            lines.extend(rules.closed().first().map(|_| t!(text, "tui-help-closed").into()));
        }
        self.scroll.draw(page, area, lines);
    }

    fn input(&mut self, input: Input, _: &Context) -> Next {
        match input {
            Input::Key(KeyCode::Char('?') | KeyCode::F(1) | KeyCode::Enter) => Next::Back,
            _ => self.scroll.input(input),
        }
    }

    fn keys(&self) -> Vec<Key> {
        Scroll::KEYS.into()
    }
}

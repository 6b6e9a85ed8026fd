//! Building a table that takes long: asking first, showing progress, and cancelling.

use crossterm::event::KeyCode;
use oxo_engine::{Estimate, Readiness, SolveError};
use oxo_referee::Background;
use oxo_rules::Rules;
use oxo_text::t;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::context::Context;
use crate::input::{Input, Key};
use crate::layout::{centred, cut_top};
use crate::page::Page;
use crate::screen::{Next, Screen};

/// Whether another screen should suggest this one.
#[derive(Default)]
pub(crate) struct SolvePrompt {
    checking: Option<Background<(Rules, Readiness)>>,
    /// The rules, and what their table takes.
    long: Option<(Rules, Estimate)>,
}

impl SolvePrompt {
    pub(crate) fn check(&mut self, rules: Rules, context: &Context) {
        self.checking = Some(context.spawn(move |engine, _| (rules, engine.readiness(rules))));
    }

    pub(crate) fn poll(&mut self) {
        match Background::finish(&mut self.checking) {
            Some((rules, Readiness::Long(estimate))) => self.long = Some((rules, estimate)),
            Some(_) => self.long = None,
            None => {}
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.checking.is_some()
    }

    pub(crate) fn is_suggested(&self) -> bool {
        self.long.is_some()
    }

    pub(crate) fn key(&self) -> Option<Key> {
        self.long.map(|_| Key::letter('s', "tui-key-solve"))
    }

    pub(crate) fn open(&self) -> Next {
        self.long.map_or(Next::Unused, |(rules, estimate)| Next::open(Solve::new(rules, estimate)))
    }
}

pub(crate) struct Solve {
    rules: Rules,
    estimate: Estimate,
    building: Option<Background<Result<(), SolveError>>>,
    result: Option<Result<(), SolveError>>,
}

impl Solve {
    pub(crate) fn new(rules: Rules, estimate: Estimate) -> Solve {
        Solve { rules, estimate, building: None, result: None }
    }

    fn is_asking(&self) -> bool {
        self.building.is_none() && self.result.is_none()
    }
}

impl Screen for Solve {
    fn draw(&self, page: &mut Page, area: Rect) {
        let (text, theme) = (page.text, page.theme);
        let mut area = centred(area, 56, 10);
        page.heading(&mut area, &t!(text, "tui-solve-title", game = text.rules_title(self.rules)));
        cut_top(&mut area, 1);
        let words = match (&self.building, &self.result) {
            (Some(task), _) => {
                let done = (task.progress().unwrap_or(0.0) * f64::from(area.width)) as usize;
                let rest = Span::styled("░".repeat(area.width.into()), theme.rule());
                page.top(&mut area, 2, Span::styled("█".repeat(done), theme.good()) + rest);
                page.waiting(&t!(text, "solving"), task.progress())
            }
            (None, None) => {
                let (time, memory) = (text.about(self.estimate.time()), text.memory(self.estimate));
                t!(text, "tui-solve-question", time = time, memory = memory).into()
            }
            (None, Some(Ok(()))) => Line::styled(t!(text, "tui-solve-done"), theme.good()),
            (None, Some(Err(error))) => Line::styled(text.describe(error), theme.bad()),
        };
        page.paragraph(&mut area, words);
        cut_top(&mut area, 1);
        let row = cut_top(&mut area, 1);
        page.key_bar(Rect { x: row.x.saturating_sub(1), ..row }, &self.keys(), &[]);
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        match input {
            Input::Key(KeyCode::Char('y')) if self.is_asking() => {
                let rules = self.rules;
                self.building = Some(context.spawn(move |engine, job| engine.solve(rules, job).map(drop)));
                Next::Stay
            }
            Input::Key(KeyCode::Char('n')) if self.is_asking() => Next::Back,
            Input::Key(KeyCode::Enter) if self.result.is_some() => Next::Back,
            _ => Next::Unused,
        }
    }

    fn keys(&self) -> Vec<Key> {
        match (&self.building, &self.result) {
            (Some(_), _) => vec![Key::new(KeyCode::Esc, "tui-key-cancel")],
            (None, None) => {
                vec![Key::letter('y', "tui-key-build"), Key::letter('n', "tui-key-not-now")]
            }
            (None, Some(_)) => vec![Key::BACK],
        }
    }

    fn poll(&mut self, _: &Context) {
        if let Some(result) = Background::finish(&mut self.building) {
            self.result = Some(result);
        }
    }

    fn is_busy(&self) -> bool {
        self.building.is_some()
    }
}

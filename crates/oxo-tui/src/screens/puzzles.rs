//! Puzzles, one after another, with a streak.

use crossterm::event::KeyCode;
use oxo_engine::{Puzzle, PuzzleError};
use oxo_referee::{Attempt, PuzzleRun};
use oxo_rules::{Cell, Move, Rules};
use oxo_text::t;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::board::Marks;
use crate::page::{Page, centred, cut_top};
use crate::parts::{moves, stage};
use crate::pointer::{Pointed, Pointer};
use crate::screen::{Context, Input, Key, Next, Screen};
use crate::screens::Offer;
use crate::task::Task;

const BEST_STREAK: &str = "tui.best-streak";

pub(crate) struct Puzzles {
    rules: Rules,
    seed: u64,
    finding: Option<Task<Result<Puzzle, PuzzleError>>>,
    run: Option<PuzzleRun>,
    pointer: Pointer,
    revealed: Option<Move>,
    remark: Line<'static>,
    best: u32,
    offer: Offer,
}

impl Puzzles {
    pub(crate) fn new(rules: Rules, seed: u64) -> Puzzles {
        Puzzles {
            rules,
            seed,
            finding: None,
            run: None,
            pointer: Pointer::new(rules),
            revealed: None,
            remark: Line::default(),
            best: 0,
            offer: Offer::default(),
        }
    }

    fn is_solved(&self) -> bool {
        self.run.as_ref().is_some_and(PuzzleRun::is_solved)
    }

    fn find_next(&mut self, context: &Context) {
        let (rules, seed) = (self.rules, self.seed);
        self.seed = seed.wrapping_add(1);
        self.finding = Some(context.spawn(move |engine, job| engine.puzzle(rules, seed, job)));
    }

    fn touch(&mut self, cell: Cell, context: &Context) {
        let Context { text, theme, .. } = *context;
        let Some(run) = self.run.as_mut().filter(|run| !run.is_solved()) else { return };
        let attempt = run.touch(cell);
        if matches!(attempt, Ok(Attempt::Right { .. } | Attempt::Solved)) {
            self.revealed = None;
        }
        self.remark = match attempt {
            Ok(Attempt::Selecting) => Line::default(),
            Ok(Attempt::Right { reply }) => {
                Line::styled(t!(text, "tui-puzzle-right", mv = reply.to_string()), theme.good())
            }
            Ok(Attempt::Solved) => Line::styled(t!(text, "tui-puzzle-solved"), theme.good()),
            Ok(Attempt::Wrong(mv)) => Line::styled(t!(text, "tui-puzzle-wrong", mv = mv.to_string()), theme.bad()),
            Err(refusal) => Line::styled(text.describe(&refusal), theme.bad()),
        };
        if run.streak() > self.best {
            self.best = run.streak();
            context.remember(BEST_STREAK, &self.best.to_string());
        }
    }

    fn reveal(&mut self, context: &Context) {
        self.revealed = self.run.as_mut().and_then(PuzzleRun::reveal);
        if let Some(mv) = self.revealed {
            let words = t!(context.text, "tui-puzzle-answer", mv = mv.to_string());
            self.remark = Line::styled(words, context.theme.accent());
        }
    }
}

impl Screen for Puzzles {
    fn draw(&self, page: &mut Page, area: Rect) {
        let (text, theme) = (page.text, page.theme);
        let title = t!(text, "tui-puzzle-title", game = text.rules_title(self.rules));
        let finding = self.finding.as_ref().map(|task| page.waiting(&t!(text, "tui-puzzle-finding"), task.progress()));
        let remark = finding.unwrap_or_else(|| self.remark.clone());
        let Some(run) = &self.run else {
            let mut area = centred(area, 56, 8);
            page.heading(&mut area, &title);
            let offer = if self.offer.stands() { t!(text, "tui-offer") } else { String::new() };
            page.paragraph(&mut area, vec![Line::default(), remark, offer.into()]);
            return;
        };
        let cursor = Some(self.pointer.cursor()).filter(|_| !run.is_solved());
        let marks = Marks { cursor, selected: run.selected(), hint: self.revealed, ..stage::marks(run.game()) };
        let mut panel = stage::draw(page, area, &run.game().position(), &marks);
        let roomy = panel.height >= stage::ROOMY;
        if roomy {
            page.heading(&mut panel, &title);
        }
        let streak = Span::styled(t!(text, "tui-puzzle-streak", count = run.streak()), Style::new().bold());
        page.row(&mut panel, streak, Span::styled(t!(text, "tui-puzzle-best", count = self.best), theme.faint()));
        cut_top(&mut panel, roomy.into());
        let task = self.pointer.prompt(text.describe(run.puzzle()), theme);
        page.paragraph(&mut panel, task.style(theme.letter(run.puzzle().position.turn())));
        cut_top(&mut panel, roomy.into());
        page.paragraph(&mut panel, remark);
        cut_top(&mut panel, roomy.into());
        moves::draw(page, panel, run.game(), run.game().moves().len(), None);
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        let selected = self.run.as_ref().and_then(PuzzleRun::selected);
        match (self.pointer.input(input), input) {
            (Pointed::Chose(_), Input::Key(KeyCode::Enter)) if self.is_solved() => self.find_next(context),
            (Pointed::Chose(cell), _) => self.touch(cell, context),
            (Pointed::Misspelt(error), _) => {
                self.remark = Line::styled(context.text.describe(&error), context.theme.bad())
            }
            (Pointed::Moved, _) => {}
            (_, Input::Key(KeyCode::Esc)) if let Some(cell) = selected => self.touch(cell, context),
            (_, Input::Key(KeyCode::Char('n'))) => self.find_next(context),
            (_, Input::Key(KeyCode::Char('t'))) => self.reveal(context),
            (_, Input::Key(KeyCode::Char('s'))) => return self.offer.open(),
            _ => return Next::Unused,
        }
        Next::Stay
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = match &self.run {
            Some(run) if run.is_solved() => vec![Key::letter('n', "tui-key-next")],
            Some(_) => vec![Key::letter('t', "tui-key-answer"), Key::letter('n', "tui-key-skip")],
            None => self.offer.key().into_iter().collect(),
        };
        keys.push(Key::BACK);
        keys
    }

    fn poll(&mut self, context: &Context) {
        self.offer.poll();
        match (Task::finish(&mut self.finding), &mut self.run) {
            (None, _) => return,
            (Some(Err(error)), _) => {
                return self.remark = Line::styled(context.text.describe(&error), context.theme.bad());
            }
            (Some(Ok(puzzle)), Some(run)) => run.advance(puzzle),
            (Some(Ok(puzzle)), None) => self.run = Some(PuzzleRun::new(puzzle)),
        }
        (self.remark, self.revealed) = (Line::default(), None);
    }

    fn shown(&mut self, context: &Context) {
        if self.run.is_none() {
            self.best = context.recall(BEST_STREAK).and_then(|best| best.parse().ok()).unwrap_or(0);
            self.offer.check(self.rules, context);
            self.find_next(context);
        }
    }

    fn is_busy(&self) -> bool {
        self.finding.is_some() || self.offer.is_busy()
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.rules)
    }
}

//! Puzzles, one after another, with a streak.

use crossterm::event::KeyCode;
use oxo_engine::{Puzzle, PuzzleError};
use oxo_referee::{Attempt, PuzzleRun, Refusal};
use oxo_rules::{Move, Rules};
use oxo_text::t;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::board::Marks;
use crate::page::{Page, centred, cut_top};
use crate::parts::{moves, stage};
use crate::paste::Pasted;
use crate::pointer::{Pointed, Pointer};
use crate::screen::{Context, Input, Key, Next, Screen};
use crate::screens::SolvePrompt;
use oxo_referee::Background;

pub(crate) struct Puzzles {
    rules: Rules,
    seed: u64,
    finding: Option<Background<Result<Puzzle, PuzzleError>>>,
    run: Option<PuzzleRun>,
    pointer: Pointer,
    revealed: Option<Move>,
    remark: Line<'static>,
    solving: SolvePrompt,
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
            solving: SolvePrompt::default(),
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

    /// Says whether the attempt was a step towards the solution.
    fn attempt(&mut self, context: &Context, act: impl FnOnce(&mut PuzzleRun) -> Result<Attempt, Refusal>) -> bool {
        let Context { text, theme, .. } = *context;
        let Some(run) = self.run.as_mut().filter(|run| !run.is_solved()) else { return false };
        let attempt = act(run);
        let went_on = matches!(attempt, Ok(Attempt::Selecting | Attempt::Right { .. }));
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
        went_on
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
            let offer = if self.solving.stands() { t!(text, "tui-offer") } else { String::new() };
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
        page.row(
            &mut panel,
            streak,
            Span::styled(t!(text, "tui-puzzle-best", count = run.best_streak()), theme.faint()),
        );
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
            (Pointed::Chose(cell), _) => _ = self.attempt(context, |run| run.click(cell)),
            (Pointed::Named(cell), _) => _ = self.attempt(context, |run| run.touch(cell)),
            (Pointed::Misspelt(error), _) => {
                self.remark = Line::styled(context.text.describe(&error), context.theme.bad())
            }
            (Pointed::Moved, _) => {}
            (_, Input::Key(KeyCode::Esc)) if let Some(cell) = selected => {
                _ = self.attempt(context, |run| run.click(cell))
            }
            (_, Input::Key(KeyCode::Char('n'))) => self.find_next(context),
            (_, Input::Key(KeyCode::Char('t'))) => self.reveal(context),
            (_, Input::Key(KeyCode::Char('s'))) => return self.solving.open(),
            _ => return Next::Unused,
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str, context: &Context) {
        let Some(mut pasted) = Pasted::read(text, self.rules) else {
            return self.remark = Line::styled(t!(context.text, "tui-paste-no-moves"), context.theme.bad());
        };
        while let Some(entry) = self.run.as_ref().and_then(|run| pasted.next(&run.game().position()))
            && self.attempt(context, |run| run.enter(&entry))
        {}
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = match &self.run {
            Some(run) if run.is_solved() => vec![Key::letter('n', "tui-key-next")],
            Some(_) => vec![Key::letter('t', "tui-key-answer"), Key::letter('n', "tui-key-skip")],
            None => self.solving.key().into_iter().collect(),
        };
        keys.push(Key::BACK);
        keys
    }

    fn poll(&mut self, context: &Context) {
        self.solving.poll();
        match (Background::finish(&mut self.finding), &mut self.run) {
            (None, _) => return,
            (Some(Err(error)), _) => {
                return self.remark = Line::styled(context.text.describe(&error), context.theme.bad());
            }
            (Some(Ok(puzzle)), Some(run)) => run.advance(puzzle),
            (Some(Ok(puzzle)), None) => {
                self.run = Some(PuzzleRun::new(puzzle).competing_in(context.store.clone().ok()))
            }
        }
        (self.remark, self.revealed) = (Line::default(), None);
    }

    fn shown(&mut self, context: &Context) {
        if self.run.is_none() {
            self.solving.check(self.rules, context);
            self.find_next(context);
        }
    }

    fn is_busy(&self) -> bool {
        self.finding.is_some() || self.solving.is_busy()
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.rules)
    }
}

//! Puzzles, one after another, with a streak.

use crossterm::event::KeyCode;
use oxo_engine::{Puzzle, PuzzleError};
use oxo_referee::{Attempt, Background, PuzzleKind, PuzzleProgress, PuzzleSchedule, PuzzleSession, Refusal};
use oxo_rules::{Game, Move, Rules};
use oxo_text::t;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::board::Marks;
use crate::context::Context;
use crate::input::{Input, Key};
use crate::layout::{centred, cut_top};
use crate::page::Page;
use crate::parts::{moves, stage};
use crate::paste::Pasted;
use crate::pointer::{Pointed, Pointer};
use crate::screen::{Next, Screen};
use crate::screens::line::LineOfPlay;
use crate::screens::solve::SolvePrompt;

pub(crate) struct Puzzles {
    session: PuzzleSession,
    finding: Option<Background<Result<Puzzle, PuzzleError>>>,
    pointer: Pointer,
    revealed: Option<Move>,
    /// The last move tried, if it was wrong.
    wrong: Option<Move>,
    remark: Line<'static>,
    solving: SolvePrompt,
}

impl Puzzles {
    pub(crate) fn new(schedule: PuzzleSchedule, context: &Context) -> Puzzles {
        Puzzles {
            session: PuzzleSession::new(schedule, context.store.clone().ok()),
            finding: None,
            pointer: Pointer::new(schedule.rules),
            wrong: None,
            revealed: None,
            remark: Line::default(),
            solving: SolvePrompt::default(),
        }
    }

    fn is_solved(&self) -> bool {
        self.session.current().is_some_and(PuzzleProgress::is_solved)
    }

    fn clear_remarks(&mut self) {
        (self.remark, self.revealed, self.wrong) = (Line::default(), None, None);
    }

    fn find_next(&mut self, context: &Context) {
        self.session.leave();
        self.clear_remarks();
        let (rules, request) = (self.session.schedule().rules, self.session.request(context.engine.host()));
        self.finding =
            request.map(|request| context.spawn(move |engine, job| engine.next_puzzle(rules, &request, job)));
    }

    fn switch(&mut self, schedule: PuzzleSchedule, context: &Context) {
        self.session.switch(schedule);
        self.solving.check(schedule.rules, context);
        self.find_next(context);
    }

    /// Wins in 2, 3 and so on, and after the longest, any puzzle again.
    fn change_length(&mut self, context: &Context) {
        let (schedule, too_long) =
            (self.session.schedule(), self.session.current().is_none() && self.finding.is_none());
        let length = Some(schedule.length.map_or(2, |moves| moves + 1)).filter(|_| !too_long);
        self.switch(PuzzleSchedule { length, day: None, kind: PuzzleKind::New, ..schedule }, context);
    }

    fn start_daily(&mut self, context: &Context) {
        let day = Some(PuzzleSchedule::today(context.engine.host()));
        self.switch(PuzzleSchedule { day, kind: PuzzleKind::New, ..self.session.schedule() }, context);
    }

    fn change_kind(&mut self, context: &Context) {
        let schedule = self.session.schedule();
        self.switch(PuzzleSchedule { kind: following(schedule.kind), length: None, day: None, ..schedule }, context);
    }

    /// The solution once it is found, and before that the refutation of a wrong move.
    fn study(&mut self, context: &Context) -> Option<LineOfPlay> {
        let (text, puzzle) = (context.text, self.session.current()?);
        if !puzzle.is_solved() {
            return Some(LineOfPlay::refutation(puzzle.game(), puzzle.refutation(self.wrong?)?, text));
        }
        let (task, start) = (text.describe(puzzle), Game::from_position(puzzle.puzzle().position));
        Some(LineOfPlay::new(t!(text, "tui-line-solution"), task, &start, &self.session.solution()))
    }

    /// Says whether the attempt was a step towards the solution.
    fn attempt(&mut self, context: &Context, act: impl FnOnce(&mut PuzzleSession) -> Result<Attempt, Refusal>) -> bool {
        let Context { text, theme, .. } = *context;
        if self.session.current().is_none_or(PuzzleProgress::is_solved) {
            return false;
        }
        let attempt = act(&mut self.session);
        let went_on = matches!(attempt, Ok(Attempt::Selecting | Attempt::Right { .. }));
        if matches!(attempt, Ok(Attempt::Right { .. } | Attempt::Solved)) {
            self.revealed = None;
        }
        self.wrong = if let Ok(Attempt::Wrong(mv)) = attempt { Some(mv) } else { None };
        self.remark = match attempt {
            Ok(Attempt::Selecting) => Line::default(),
            Ok(Attempt::Right { reply }) => {
                Line::styled(t!(text, "tui-puzzle-right", mv = reply.to_string()), theme.good())
            }
            Ok(Attempt::Solved) => Line::styled(t!(text, "tui-puzzle-solved"), theme.good()),
            Ok(Attempt::Wrong(mv)) => {
                let refutation = self.session.current().and_then(|puzzle| puzzle.refutation(mv));
                let why = refutation.map(|refutation| text.describe(refutation)).unwrap_or_default();
                Line::styled(t!(text, "tui-puzzle-wrong", mv = mv.to_string(), why = why), theme.bad())
            }
            Err(refusal) => Line::styled(text.describe(&refusal), theme.bad()),
        };
        went_on
    }

    fn reveal(&mut self, context: &Context) {
        self.revealed = self.session.reveal();
        if let Some(mv) = self.revealed {
            let words = t!(context.text, "tui-puzzle-answer", mv = mv.to_string());
            self.remark = Line::styled(words, context.theme.accent());
        }
    }
}

/// The kinds of puzzle take turns on one key.
fn following(kind: PuzzleKind) -> PuzzleKind {
    match kind {
        PuzzleKind::New => PuzzleKind::Mistakes,
        PuzzleKind::Mistakes => PuzzleKind::Failed,
        PuzzleKind::Failed => PuzzleKind::New,
    }
}

fn label(kind: PuzzleKind) -> &'static str {
    match kind {
        PuzzleKind::New => "tui-key-new-puzzles",
        PuzzleKind::Mistakes => "tui-key-mistakes",
        PuzzleKind::Failed => "tui-key-failed",
    }
}

impl Screen for Puzzles {
    fn draw(&self, page: &mut Page, area: Rect) {
        let (text, theme) = (page.text, page.theme);
        let game = text.rules_title(self.session.schedule().rules);
        let title = match self.session.schedule().kind {
            PuzzleKind::New => t!(text, "tui-puzzle-title", game = game),
            kind => format!("{}: {game}", t!(text, label(kind))),
        };
        let finding = self.finding.as_ref().map(|task| page.waiting(&t!(text, "tui-puzzle-finding"), task.progress()));
        let remark = finding.unwrap_or_else(|| self.remark.clone());
        let Some(puzzle) = self.session.current() else {
            let mut area = centred(area, 56, 8);
            page.heading(&mut area, &title);
            let offer = if self.solving.is_suggested() { t!(text, "tui-offer") } else { String::new() };
            page.paragraph(&mut area, vec![Line::default(), remark, offer.into()]);
            return;
        };
        let cursor = Some(self.pointer.cursor()).filter(|_| !puzzle.is_solved());
        let marks = Marks { cursor, selected: puzzle.selected(), hint: self.revealed, ..stage::marks(puzzle.game()) };
        let mut panel = stage::draw(page, area, &puzzle.game().position(), &marks);
        let roomy = panel.height >= stage::ROOMY;
        if roomy {
            page.heading(&mut panel, &title);
        }
        let streak = Span::styled(t!(text, "tui-puzzle-streak", count = self.session.streak()), Style::new().bold());
        page.row(
            &mut panel,
            streak,
            Span::styled(t!(text, "tui-puzzle-best", count = self.session.best_streak()), theme.faint()),
        );
        cut_top(&mut panel, roomy.into());
        let task = self.pointer.prompt(text.describe(puzzle), theme);
        page.paragraph(&mut panel, task.style(theme.letter(puzzle.puzzle().position.turn())));
        cut_top(&mut panel, roomy.into());
        page.paragraph(&mut panel, remark);
        cut_top(&mut panel, roomy.into());
        moves::draw(page, panel, puzzle.game(), puzzle.game().moves().len(), None);
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        let selected = self.session.current().and_then(PuzzleProgress::selected);
        match (self.pointer.input(input), input) {
            (Pointed::Chose(_), Input::Key(KeyCode::Enter)) if self.is_solved() => self.find_next(context),
            (Pointed::Chose(cell), _) => _ = self.attempt(context, |session| session.click(cell)),
            (Pointed::Named(cell), _) => _ = self.attempt(context, |session| session.touch(cell)),
            (Pointed::Misspelt(error), _) => {
                self.remark = Line::styled(context.text.describe(&error), context.theme.bad())
            }
            (Pointed::Moved, _) => {}
            (_, Input::Key(KeyCode::Esc)) if let Some(cell) = selected => {
                _ = self.attempt(context, |session| session.click(cell))
            }
            (_, Input::Key(KeyCode::Char('n'))) => self.find_next(context),
            (_, Input::Key(KeyCode::Char('t'))) => self.reveal(context),
            (_, Input::Key(KeyCode::Char('l'))) => return self.study(context).map_or(Next::Unused, Next::open),
            (_, Input::Key(KeyCode::Char('p'))) => self.start_daily(context),
            (_, Input::Key(KeyCode::Char('z'))) => self.change_length(context),
            (_, Input::Key(KeyCode::Char('m'))) => self.change_kind(context),
            (_, Input::Key(KeyCode::Char('s'))) => return self.solving.open(),
            _ => return Next::Unused,
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str, context: &Context) {
        let Some(mut pasted) = Pasted::read(text, self.session.schedule().rules) else {
            return self.remark = Line::styled(t!(context.text, "tui-paste-no-moves"), context.theme.bad());
        };
        while let Some(entry) = self.session.current().and_then(|puzzle| pasted.next(&puzzle.game().position()))
            && self.attempt(context, |session| session.enter(&entry))
        {}
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = match self.session.current() {
            Some(puzzle) if puzzle.is_solved() => {
                vec![Key::letter('n', "tui-key-next"), Key::letter('l', "tui-key-study")]
            }
            Some(_) => vec![
                Key { works: self.wrong.is_some(), ..Key::letter('l', "tui-key-why") },
                Key::letter('t', "tui-key-answer"),
                Key::letter('n', "tui-key-skip"),
            ],
            None => self.solving.key().into_iter().collect(),
        };
        let kind = Key::letter('m', label(following(self.session.schedule().kind)));
        keys.extend([Key::letter('p', "tui-key-daily"), Key::letter('z', "tui-key-length"), kind, Key::BACK]);
        keys
    }

    fn poll(&mut self, context: &Context) {
        self.solving.poll();
        match Background::finish(&mut self.finding) {
            None => {}
            Some(Err(error)) => self.remark = Line::styled(context.text.describe(&error), context.theme.bad()),
            Some(Ok(puzzle)) => {
                self.session.set(puzzle);
                self.clear_remarks();
            }
        }
    }

    fn shown(&mut self, context: &Context) {
        if self.session.current().is_none() {
            self.switch(self.session.schedule(), context);
        }
    }

    fn is_busy(&self) -> bool {
        self.finding.is_some() || self.solving.is_busy()
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.session.schedule().rules)
    }
}

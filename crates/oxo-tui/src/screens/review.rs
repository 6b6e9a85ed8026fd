//! Stepping through a game to see where it was won and lost.

use crossterm::event::KeyCode;
use oxo_engine::{Cancelled, Refutation, Remark, ReviewedMove};
use oxo_referee::{Background, Referee, side_to_learn};
use oxo_rules::{Player, Rules};
use oxo_text::t;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::board::Marks;
use crate::context::Context;
use crate::input::{Input, Key};
use crate::layout::cut_top;
use crate::page::Page;
use crate::parts::{graph, moves, players, stage};
use crate::screen::{Next, Screen};
use crate::screens::learn::Learn;
use crate::screens::line::LineOfPlay;
use crate::screens::solve::SolvePrompt;

const COMMENT_ROWS: u16 = 6;

pub(crate) struct Review {
    /// A copy of the game, its seats and its score, which is not saved.
    referee: Referee,
    /// How many moves have been played on the board that is shown.
    ply: usize,
    reviewing: Option<Background<Result<oxo_engine::Review, Cancelled>>>,
    review: Option<oxo_engine::Review>,
    solving: SolvePrompt,
}

impl Review {
    pub(crate) fn new(referee: &Referee) -> Review {
        let copy = Referee::continuing(referee.game().clone(), referee.seats().clone());
        Review {
            referee: copy.with_earlier_score(referee.earlier_score()),
            ply: referee.game().moves().len(),
            reviewing: None,
            review: None,
            solving: SolvePrompt::default(),
        }
    }

    fn reviewed(&self) -> Option<&ReviewedMove> {
        self.review.as_ref()?.moves.get(self.ply.checked_sub(1)?)
    }

    fn refutation(&self) -> Option<&Refutation> {
        self.reviewed()?.refutation.as_ref()
    }

    /// The numbers of some moves, counting from 1.
    fn plies_where(&self, wanted: impl Fn(&ReviewedMove) -> bool) -> Vec<usize> {
        let moves = self.review.iter().flat_map(|review| &review.moves);
        (1..).zip(moves).filter(|(_, mv)| wanted(mv)).map(|(ply, _)| ply).collect()
    }

    fn side_to_learn(&self) -> Option<Player> {
        side_to_learn(self.referee.game(), self.referee.seats(), self.review.as_ref()?)
    }

    fn try_again(&self, context: &Context) -> Next {
        let referee = self.referee.try_again(self.review.as_ref(), self.ply);
        Next::play(referee.saving_to(context.store.clone().ok()))
    }

    fn comment(&self, page: &Page) -> Vec<Line<'static>> {
        let (text, theme) = (page.text, page.theme);
        let mut lines = vec![match self.ply.checked_sub(1) {
            None => Line::styled(t!(text, "tui-review-start"), Style::new().bold()),
            Some(index) => {
                let player = self.referee.game().positions()[index].turn();
                let words = format!(
                    "{} · {}",
                    self.referee.game().moves()[index],
                    players::name(&self.referee.seats()[player], text)
                );
                players::letter(page, player) + Span::styled(words, Style::new().bold())
            }
        }];
        if let Some(task) = &self.reviewing {
            lines.push(page.waiting(&t!(text, "tui-analysing"), task.progress()));
        }
        let outcome = self.referee.game().outcome().filter(|_| self.ply == self.referee.game().moves().len());
        match self.reviewed() {
            Some(mv) if mv.refutation.is_some() => lines.push(Line::styled(text.describe(mv), theme.bad())),
            Some(mv) if outcome.is_none() => {
                let words = t!(text, "tui-value", player = mv.player.to_string(), verdict = text.describe(mv));
                lines.push(Line::styled(words, theme.value(mv.after.map(|verdict| verdict.value))));
            }
            _ => {}
        }
        lines.extend(outcome.map(|outcome| text.outcome(outcome, &text.players(self.referee.seats())).into()));
        if let Some(review) = &self.review {
            let at_end = self.ply == self.referee.game().moves().len();
            let due = |remark: &&Remark| at_end || (self.ply == 0 && matches!(remark, Remark::LostFromStart { .. }));
            lines.extend(review.remarks.iter().filter(due).map(|remark| text.describe(remark).into()));
            let count = self.plies_where(|mv| mv.mark.is_some()).len();
            let id = if review.exact { "tui-review-mistakes" } else { "tui-review-found" };
            if !review.remarks.iter().any(|remark| matches!(remark, Remark::LostFromStart { .. })) {
                lines.push(Line::styled(t!(text, id, count = count), theme.faint()));
            }
        }
        lines
    }
}

impl Screen for Review {
    fn draw(&self, page: &mut Page, area: Rect) {
        let shown = self.referee.game().truncated(self.ply);
        let better = self.reviewed().and_then(|mv| mv.better.first().copied());
        let marks = Marks { hint: better, ..stage::marks(&shown) };
        let mut panel = stage::draw(page, area, &shown.position(), &marks);
        let roomy = panel.height >= stage::ROOMY;
        if roomy {
            let title = t!(page.text, "tui-review-title", ply = self.ply, plies = self.referee.game().moves().len());
            page.heading(&mut panel, &title);
        }
        let rows = if roomy { 5 } else { 3 * u16::from(panel.height > 7) };
        let plot = cut_top(&mut panel, rows);
        if let Some(review) = &self.review {
            graph::draw(page, plot, review, self.ply);
        }
        cut_top(&mut panel, roomy.into());
        let used = page.paragraph(&mut panel, self.comment(page)).height;
        if roomy {
            cut_top(&mut panel, COMMENT_ROWS.saturating_sub(used));
            page.heading(&mut panel, &t!(page.text, "tui-moves"));
        }
        moves::draw(page, panel, self.referee.game(), self.ply, self.review.as_ref());
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        self.ply = match (moves::step(input, self.ply, self.referee.game().moves().len()), input) {
            (Some(ply), _) => ply,
            (_, Input::Key(KeyCode::Char('n') | KeyCode::Tab)) => {
                let noted = self.plies_where(|mv| mv.refutation.is_some());
                *noted.iter().find(|&&ply| ply > self.ply).or(noted.first()).unwrap_or(&self.ply)
            }
            (_, Input::Key(KeyCode::Char('l'))) if let Some(refutation) = self.refutation() => {
                let before = self.referee.game().truncated(self.ply - 1);
                return Next::open(LineOfPlay::refutation(&before, refutation, context.text));
            }
            (_, Input::Key(KeyCode::Char('t'))) if let Some(player) = self.side_to_learn() => {
                return Next::open(Learn::new(self.referee.game().rules(), player));
            }
            (_, Input::Key(KeyCode::Char('r'))) => return self.try_again(context),
            (_, Input::Key(KeyCode::Char('s'))) => return self.solving.open(),
            _ => return Next::Unused,
        };
        Next::Stay
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = vec![Key::new(KeyCode::Right, "tui-key-step")];
        keys.extend(
            self.plies_where(|mv| mv.refutation.is_some()).first().map(|_| Key::letter('n', "tui-key-mistake")),
        );
        keys.push(Key { works: self.refutation().is_some(), ..Key::letter('l', "tui-key-why") });
        keys.push(Key::letter('r', "tui-key-retry"));
        keys.extend(self.side_to_learn().map(|_| Key::letter('t', "tui-key-learn")));
        keys.push(Key::BACK);
        keys.extend(self.solving.key());
        keys
    }

    fn poll(&mut self, _: &Context) {
        self.solving.poll();
        if let Some(Ok(review)) = Background::finish(&mut self.reviewing) {
            self.review = Some(review);
        }
    }

    fn shown(&mut self, context: &Context) {
        // If solving was suggested, a table may have been built meanwhile.
        if self.solving.is_suggested() || (self.review.is_none() && self.reviewing.is_none()) {
            let game = self.referee.game().clone();
            self.reviewing = Some(context.spawn(move |engine, job| engine.review(&game, job)));
        }
        self.solving.check(self.referee.game().rules(), context);
    }

    fn is_busy(&self) -> bool {
        self.reviewing.is_some() || self.solving.is_busy()
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.referee.game().rules())
    }
}

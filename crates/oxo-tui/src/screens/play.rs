//! A game in progress.

use std::time::Instant;

use crossterm::event::KeyCode;
use oxo_engine::{Analysis, Cancelled, Hint};
use oxo_records::StoreError;
use oxo_referee::{Referee, Refusal, Reply, Saving, Step};
use oxo_rules::{Cell, Phase, Rules};
use oxo_text::t;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::board::Marks;
use crate::page::{Page, cut_top};
use crate::parts::{moves, players, stage, values};
use crate::pointer::{Pointed, Pointer};
use crate::screen::{Context, Input, Key, Next, Screen};
use crate::screens::{Offer, Review};
use crate::task::Task;

/// Rows kept for messages, so that the move list does not jump about.
const MESSAGE_ROWS: u16 = 5;

/// What the engine has been asked about the current position. Replacing it cancels the questions.
#[derive(Default)]
struct Advice {
    hint: Option<Hint>,
    hinting: Option<Task<Result<Option<Hint>, Cancelled>>>,
    analysis: Option<Analysis>,
    analysing: Option<Task<Result<Analysis, Cancelled>>>,
}

pub(crate) struct Play {
    referee: Referee,
    pointer: Pointer,
    thinking: Option<Task<Result<Reply, Cancelled>>>,
    advice: Advice,
    shows_values: bool,
    /// Why the last request came to nothing.
    complaint: Option<String>,
    by_search: bool,
    offer: Offer,
}

impl Play {
    pub(crate) fn new(referee: Referee) -> Play {
        Play {
            pointer: Pointer::new(referee.game().rules()),
            referee,
            thinking: None,
            advice: Advice::default(),
            shows_values: false,
            complaint: None,
            by_search: false,
            offer: Offer::default(),
        }
    }

    fn is_over(&self) -> bool {
        self.referee.game().outcome().is_some()
    }

    fn awaits_person(&self) -> bool {
        !self.is_over() && !self.referee.is_computers_turn()
    }

    fn game_changed(&mut self) {
        (self.thinking, self.advice, self.complaint) = (None, Advice::default(), None);
    }

    fn touch(&mut self, cell: Cell, context: &Context) {
        match self.referee.touch(cell) {
            Ok(Step::Played(_)) => self.game_changed(),
            Ok(_) => {}
            Err(refusal) => self.complaint = Some(context.text.describe(&refusal)),
        }
    }

    /// Makes a change that may have nothing to act on, and then says so with the message `otherwise`.
    fn attempt(&mut self, change: impl FnOnce(&mut Referee) -> bool, otherwise: &str, context: &Context) {
        if change(&mut self.referee) {
            self.game_changed();
        } else {
            self.complaint = Some(t!(context.text, otherwise));
        }
    }

    fn command(&mut self, key: char, context: &Context) -> Next {
        match key {
            'u' => self.attempt(Referee::undo, "tui-no-undo", context),
            'r' => self.attempt(Referee::redo, "tui-no-redo", context),
            'x' => {
                let resign =
                    |referee: &mut Referee| referee.human_side().is_some_and(|side| referee.resign(side).is_ok());
                self.attempt(resign, "tui-no-resign", context);
            }
            'n' => {
                if self.is_over() {
                    self.referee.rematch()
                } else {
                    self.referee.restart()
                }
                self.game_changed();
            }
            't' if self.awaits_person() => {
                let game = self.referee.game().clone();
                self.advice.hinting = Some(context.spawn(move |engine, job| engine.hint(&game, job)));
            }
            't' if !self.is_over() => self.complaint = Some(context.text.describe(&Refusal::ComputersTurn)),
            'v' => {
                self.shows_values ^= true;
                self.advice.analysing = None;
            }
            'w' if self.is_over() => return Next::open(Review::new(&self.referee)),
            's' => return self.offer.open(),
            'm' => return Next::Back,
            _ => return Next::Unused,
        }
        Next::Stay
    }

    fn marks(&self, page: &Page) -> Marks {
        let (cursor, selected) = (self.pointer.cursor(), self.referee.selected());
        let analysis = self.advice.analysis.as_ref().filter(|_| self.shows_values);
        let labels = analysis.map(|analysis| values::labels(analysis, selected.or(Some(cursor)), page.theme));
        Marks {
            cursor: Some(cursor).filter(|_| !self.is_over() && self.referee.human_side().is_some()),
            selected,
            hint: self.advice.hint.map(|hint| hint.mv),
            labels: labels.unwrap_or_default(),
            ..stage::marks(self.referee.game())
        }
    }

    /// What the game waits for, or how it ended.
    fn status(&self, page: &Page) -> Line<'static> {
        let (text, position) = (page.text, self.referee.position());
        if let Some(outcome) = self.referee.game().outcome() {
            let style = outcome.winner().map_or(Style::new().bold(), |winner| page.theme.letter(winner));
            return Line::styled(text.outcome(outcome, &text.players(self.referee.seats())), style);
        }
        if let Some(task) = &self.thinking {
            return page.waiting(&t!(text, "tui-thinking"), task.progress());
        }
        let player = position.turn().to_string();
        let words = match (self.referee.selected(), position.phase()) {
            (Some(cell), _) => t!(text, "tui-choose-destination", cell = cell.to_string()),
            (None, Phase::Moving) => t!(text, "tui-choose-stone", player = player),
            (None, _) => t!(text, "tui-place", player = player),
        };
        self.pointer.prompt(words, page.theme)
    }

    /// The one thing most worth saying under the status.
    fn remark(&self, page: &Page) -> Option<Line<'static>> {
        let (text, theme, advice) = (page.text, page.theme, &self.advice);
        let working = advice.hinting.as_ref().map(Task::progress).or(advice.analysing.as_ref().map(Task::progress));
        Some(if let Some(complaint) = &self.complaint {
            Line::styled(complaint.clone(), theme.bad())
        } else if let Some(hint) = advice.hint {
            Line::styled(text.describe(&hint), theme.accent())
        } else if let Some(progress) = working {
            page.waiting(&t!(text, "tui-analysing"), progress)
        } else if let Some(analysis) = advice.analysis.as_ref().filter(|_| self.shows_values) {
            let (player, verdict) = (analysis.position.turn().to_string(), text.describe(&analysis.verdict));
            Line::styled(t!(text, "tui-value", player = player, verdict = verdict), theme.faint())
        } else if self.offer.stands() {
            Line::styled(t!(text, "tui-offer"), theme.faint())
        } else if self.by_search {
            Line::styled(t!(text, "by-search"), theme.faint())
        } else {
            return None;
        })
    }
}

impl Screen for Play {
    fn draw(&self, page: &mut Page, area: Rect) {
        let game = self.referee.game();
        let mut panel = stage::draw(page, area, &game.position(), &self.marks(page));
        let roomy = panel.height >= stage::ROOMY;
        if roomy {
            page.heading(&mut panel, &page.text.rules_title(game.rules()));
        }
        players::draw(page, &mut panel, game, self.referee.seats(), self.referee.score(), roomy);
        cut_top(&mut panel, roomy.into());
        let mut messages: Vec<_> = [self.status(page)].into_iter().chain(self.remark(page)).collect();
        if panel.height < MESSAGE_ROWS && (self.complaint.is_some() || self.advice.hint.is_some()) {
            messages.remove(0);
        }
        let used = page.paragraph(&mut panel, messages).height;
        if roomy {
            cut_top(&mut panel, MESSAGE_ROWS.saturating_sub(used));
            page.heading(&mut panel, &t!(page.text, "tui-moves"));
        }
        moves::draw(page, panel, game, game.moves().len(), None);
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        let pointed = self.pointer.input(input);
        if !matches!(pointed, Pointed::Moved) {
            self.complaint = None;
        }
        match (pointed, input) {
            (Pointed::Chose(cell), _) => self.touch(cell, context),
            (Pointed::Misspelt(error), _) => self.complaint = Some(context.text.describe(&error)),
            (Pointed::Moved, _) => {}
            // Esc is too easy to press twice for it to leave a game that is going on.
            (Pointed::Ignored, Input::Key(KeyCode::Esc)) if !self.is_over() => self.referee.deselect(),
            (Pointed::Ignored, Input::Key(KeyCode::Char(key))) => {
                return self.command(key, context);
            }
            (Pointed::Ignored, _) => return Next::Unused,
        }
        Next::Stay
    }

    fn keys(&self) -> Vec<Key> {
        let over = self.is_over();
        let keys = [
            (over, 'n', "tui-key-rematch"),
            (over, 'w', "tui-key-review"),
            (!over, 't', "tui-key-hint"),
            (!over, 'v', "tui-key-values"),
            (true, 'u', "tui-key-undo"),
            (self.referee.game().can_redo(), 'r', "tui-key-redo"),
            (true, 'm', "tui-key-menu"),
            (!over, 'n', "tui-key-restart"),
            (!over, 'x', "tui-key-resign"),
        ];
        let keys = keys.map(|(works, key, label)| Key { works, ..Key::letter(key, label) });
        self.offer.key().into_iter().chain(keys).collect()
    }

    fn poll(&mut self, context: &Context) {
        self.offer.poll();
        if let Some(Ok(reply)) = Task::finish(&mut self.thinking)
            && let Some(choice) = self.referee.accept(reply)
        {
            self.by_search = choice.by_search;
            self.game_changed();
        }
        if let Some(turn) = self.referee.computer_turn() {
            let due = Instant::now() + context.pace;
            let job = turn.job().clone();
            let task = context.spawn(move |engine, _| {
                let reply = turn.think(engine);
                std::thread::sleep(due.saturating_duration_since(Instant::now()));
                reply
            });
            self.thinking = Some(task.watching(job));
        }
        if let Some(Ok(hint)) = Task::finish(&mut self.advice.hinting) {
            self.advice.hint = hint;
        }
        if let Some(Ok(analysis)) = Task::finish(&mut self.advice.analysing) {
            self.advice.analysis = Some(analysis);
        }
        let unasked = self.advice.analysis.is_none() && self.advice.analysing.is_none();
        if self.shows_values && self.awaits_person() && unasked {
            let game = self.referee.game().clone();
            self.advice.analysing = Some(context.spawn(move |engine, job| engine.analyze(&game, job)));
        }
    }

    fn shown(&mut self, context: &Context) {
        // A table may have been built meanwhile.
        self.offer.check(self.referee.game().rules(), context);
        self.advice.analysis.take_if(|analysis| !analysis.is_exact());
        self.by_search = false;
    }

    fn is_busy(&self) -> bool {
        let advising = self.advice.hinting.is_some() || self.advice.analysing.is_some();
        self.thinking.is_some() || advising || self.offer.is_busy()
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.referee.game().rules())
    }

    fn save_failure(&self) -> Option<&StoreError> {
        match self.referee.saving() {
            Saving::Failed(error) => Some(error),
            _ => None,
        }
    }
}

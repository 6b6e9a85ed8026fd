//! A game in progress.

mod view;

use crossterm::event::KeyCode;
use oxo_records::StoreError;
use oxo_referee::{LiveGame, Proposal, Question, Referee, Refusal, Saving};
use oxo_rules::Rules;
use oxo_text::t;
use ratatui::layout::Rect;

use crate::context::Context;
use crate::input::{Input, Key};
use crate::page::Page;
use crate::paste::Pasted;
use crate::pointer::{Pointed, Pointer};
use crate::screen::{Next, Screen};
use crate::screens::review::Review;
use crate::screens::solve::SolvePrompt;

pub(crate) struct Play {
    live: LiveGame,
    pointer: Pointer,
    pasted: Pasted,
    /// Why the last request was refused.
    error: Option<String>,
    solving: SolvePrompt,
}

impl Play {
    pub(crate) fn new(referee: Referee, context: &Context) -> Play {
        Play {
            pointer: Pointer::new(referee.game().rules()),
            live: LiveGame::new(referee, context.engine.clone(), context.waker()).with_pause(context.pause),
            pasted: Pasted::default(),
            error: None,
            solving: SolvePrompt::default(),
        }
    }

    fn is_over(&self) -> bool {
        self.live.game().outcome().is_some()
    }

    fn report<T>(&mut self, result: Result<T, Refusal>, context: &Context) {
        self.error = result.err().map(|refusal| context.text.describe(&refusal));
    }

    fn command(&mut self, key: char, context: &Context) -> Next {
        let (over, side) = (self.is_over(), self.live.human_side());
        let mut result = Ok(());
        match key {
            'u' => self.error = (!self.live.undo()).then(|| t!(context.text, "tui-no-undo")),
            'r' => self.error = (!self.live.redo()).then(|| t!(context.text, "tui-no-redo")),
            'y' | 'n' if self.live.question().is_some() => result = self.live.reply(key == 'y'),
            'x' | 'o' if over || side.is_none() => self.error = Some(t!(context.text, "tui-no-game")),
            'x' => result = self.live.ask_resign(),
            'o' if let Some(side) = side => result = self.live.propose(Proposal::Draw, side),
            'n' if over => self.live.rematch(),
            'n' => self.live.ask_restart(),
            't' if !over => result = self.live.ask_hint(),
            'v' => {
                let shown = self.live.shows_values();
                self.live.show_values(!shown);
            }
            'w' if over => return Next::open(Review::new(&self.live)),
            's' => return self.solving.open(),
            'm' => return Next::Back,
            _ => return Next::Unused,
        }
        if result.is_err() {
            self.report(result, context);
        }
        Next::Stay
    }

    /// Plays pasted moves while it is a person's turn. The first that is refused drops the rest. Says whether the game
    /// changed.
    fn play_pasted(&mut self, context: &Context) -> bool {
        let changes = self.live.changes();
        while !self.live.awaits_computer()
            && let Some(entry) = self.pasted.next(&self.live.position())
        {
            if let Err(refusal) = self.live.enter(&entry) {
                (self.pasted, self.error) = (Pasted::default(), Some(context.text.describe(&refusal)));
            }
        }
        self.live.changes() != changes
    }
}

impl Screen for Play {
    fn draw(&self, page: &mut Page, area: Rect) {
        self.show(page, area);
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        if !matches!(input, Input::Hover(_)) {
            self.pasted = Pasted::default();
            // Any input but `y` declines a confirmation, and does nothing else.
            if let Some(Question::Restart | Question::Resign(_)) = self.live.question() {
                let replied = self.live.reply(input == Input::Key(KeyCode::Char('y')));
                self.report(replied, context);
                return Next::Stay;
            }
            self.live.dismiss();
        }
        let pointed = self.pointer.input(input);
        if !matches!(pointed, Pointed::Moved) {
            self.error = None;
        }
        let step = match (pointed, input) {
            (Pointed::Chose(cell), _) => self.live.click(cell),
            (Pointed::Named(cell), _) => self.live.touch(cell),
            (Pointed::Misspelt(error), _) => Err(error.into()),
            (Pointed::Moved, _) => return Next::Stay,
            // Esc is too easy to press twice for it to leave a game that is going on.
            (Pointed::Ignored, Input::Key(KeyCode::Esc)) if !self.is_over() => {
                self.live.deselect();
                return Next::Stay;
            }
            (Pointed::Ignored, Input::Key(KeyCode::Char(key))) => return self.command(key, context),
            (Pointed::Ignored, _) => return Next::Unused,
        };
        self.report(step, context);
        Next::Stay
    }

    fn paste(&mut self, text: &str, context: &Context) {
        let pasted = Pasted::read(text, self.live.game().rules());
        self.error = pasted.is_none().then(|| t!(context.text, "tui-paste-no-moves"));
        self.pasted = pasted.unwrap_or_default();
        self.live.dismiss();
    }

    fn keys(&self) -> Vec<Key> {
        let confirm = |yes| vec![Key::letter('y', yes), Key::letter('n', "tui-key-cancel")];
        let offered = match self.live.question() {
            Some(Question::Restart) => return confirm("tui-key-restart"),
            Some(Question::Resign(_)) => return confirm("tui-key-resign"),
            question => question.is_some(),
        };
        let over = self.is_over();
        let answers = [Key::letter('y', "tui-key-accept"), Key::letter('n', "tui-key-decline")];
        let keys = [
            (over, 'n', "tui-key-rematch"),
            (over, 'w', "tui-key-review"),
            (!over, 't', "tui-key-hint"),
            (!over, 'v', "tui-key-values"),
            (true, 'u', "tui-key-undo"),
            (self.live.game().can_redo(), 'r', "tui-key-redo"),
            (true, 'm', "tui-key-menu"),
            (!over && !offered, 'o', "tui-key-draw"),
            (!over && !offered, 'n', "tui-key-restart"),
            (!over, 'x', "tui-key-resign"),
        ];
        let keys = keys.map(|(works, key, label)| Key { works, ..Key::letter(key, label) });
        answers.into_iter().filter(|_| offered).chain(self.solving.key()).chain(keys).collect()
    }

    fn poll(&mut self, context: &Context) {
        self.solving.poll();
        let changes = self.live.changes();
        self.live.poll();
        if self.live.changes() != changes {
            self.error = None;
        }
        if self.play_pasted(context) {
            self.poll(context);
        }
    }

    fn shown(&mut self, context: &Context) {
        // A table may have been built meanwhile.
        self.solving.check(self.live.game().rules(), context);
        self.live.forget_guesses();
    }

    fn is_busy(&self) -> bool {
        self.live.activity().is_some() || self.solving.is_busy()
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.live.game().rules())
    }

    fn save_failure(&self) -> Option<&StoreError> {
        match self.live.saving() {
            Saving::Failed(error) => Some(error),
            _ => None,
        }
    }
}

/// Saves the time spent since the last move.
impl Drop for Play {
    fn drop(&mut self) {
        self.live.set_attended(false);
    }
}

//! What every screen must do.

use oxo_records::StoreError;
use oxo_referee::Referee;
use oxo_rules::Rules;
use ratatui::layout::Rect;

use crate::context::Context;
use crate::input::{Input, Key};
use crate::page::Page;

/// What follows an input.
pub(crate) enum Next {
    Stay,
    /// The screen has no use for it; the keys that work everywhere may.
    Unused,
    Open(Box<dyn Screen>),
    /// Plays this game, in place of everything above the start screen.
    Play(Box<Referee>),
    Back,
}

impl Next {
    pub(crate) fn open(screen: impl Screen + 'static) -> Next {
        Next::Open(Box::new(screen))
    }

    pub(crate) fn play(referee: Referee) -> Next {
        Next::Play(Box::new(referee))
    }
}

pub(crate) trait Screen {
    fn draw(&self, page: &mut Page, area: Rect);

    fn input(&mut self, input: Input, context: &Context) -> Next;

    /// Pasted text, for a screen that has a use for moves.
    fn paste(&mut self, _text: &str, _: &Context) {}

    /// Its keys, the most useful first.
    fn keys(&self) -> Vec<Key>;

    /// Collects finished work and starts what is due. It follows every input and every finished task.
    fn poll(&mut self, _: &Context) {}

    /// The screen has come to the top, for the first time or again.
    fn shown(&mut self, _: &Context) {}

    /// Whether it waits for a task, and so needs drawing now and then.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether keys are text, so that capitals count and no letter is a command.
    fn takes_text(&self) -> bool {
        false
    }

    /// The rules for the help screen to explain.
    fn rules(&self) -> Option<Rules> {
        None
    }

    /// Why its game is not being saved, although the store did open.
    fn save_failure(&self) -> Option<&StoreError> {
        None
    }
}

//! What every screen is given, and what it must do.

use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::KeyCode;
use jiff::tz::TimeZone;
use oxo_engine::{Engine, Job};
use oxo_records::{Store, StoreError};
use oxo_rules::{Cell, Rules};
use oxo_text::Text;
use ratatui::layout::Rect;

use crate::events::Event;
use crate::page::Page;
use crate::theme::Theme;
use oxo_referee::Background;

/// What the screens share. None of them changes it.
pub(crate) struct Context {
    pub(crate) text: Text,
    pub(crate) theme: Theme,
    pub(crate) engine: Engine,
    /// The saved games, or why there are none.
    pub(crate) store: Result<Store, String>,
    pub(crate) wake: Sender<Event>,
    /// The least time that the computer takes, so that the eye can follow.
    pub(crate) pace: Duration,
    pub(crate) zone: TimeZone,
}

impl Context {
    pub(crate) fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Engine, &Job) -> T + Send + 'static,
    ) -> Background<T> {
        let engine = self.engine.clone();
        Background::start(Job::new(), move |job| work(&engine, job), self.waker())
    }

    /// Wakes the event loop from another thread, unless it has ended.
    pub(crate) fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let wake = self.wake.clone();
        move || drop(wake.send(Event::Wake))
    }

    /// Uses the saved games, with any failure put into words.
    pub(crate) fn stored<T>(&self, work: impl FnOnce(&Store) -> Result<T, StoreError>) -> Result<T, String> {
        work(self.store.as_ref()?).map_err(|error| self.text.describe(&error))
    }

    pub(crate) fn recall(&self, key: &str) -> Option<String> {
        self.stored(|store| store.setting(key)).ok()?
    }

    /// A choice that cannot be kept is no reason to stop: the first move tells the player that saving fails.
    pub(crate) fn remember(&self, key: &str, value: &str) {
        if self.recall(key).as_deref() != Some(value) {
            let _ = self.stored(|store| store.set_setting(key, value));
        }
    }
}

/// A key, or what the mouse did to something that the screen drew.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(KeyCode),
    Cell(Cell),
    Hover(Cell),
    Row(usize),
    /// The wheel, as the arrow key that it stands for.
    Wheel(KeyCode),
}

/// What follows an input.
pub(crate) enum Next {
    Stay,
    /// The screen has no use for it; the keys that work everywhere may.
    Unused,
    Open(Box<dyn Screen>),
    /// Closes everything above the start screen first.
    OpenFromStart(Box<dyn Screen>),
    Back,
}

impl Next {
    pub(crate) fn open(screen: impl Screen + 'static) -> Next {
        Next::Open(Box::new(screen))
    }
}

/// A key that a screen offers, with the id of the message that names what it does.
#[derive(Clone, Copy)]
pub(crate) struct Key {
    pub(crate) code: KeyCode,
    pub(crate) label: &'static str,
    /// The key bar shows only the keys that work now; the help shows all.
    pub(crate) works: bool,
}

impl Key {
    pub(crate) const BACK: Key = Key::new(KeyCode::Esc, "tui-key-back");

    pub(crate) const fn new(code: KeyCode, label: &'static str) -> Key {
        Key { code, label, works: true }
    }

    pub(crate) const fn letter(letter: char, label: &'static str) -> Key {
        Key::new(KeyCode::Char(letter), label)
    }

    /// What is printed on the key. One arrow stands for its pair.
    pub(crate) fn cap(self) -> String {
        match self.code {
            KeyCode::Char(letter) => letter.into(),
            KeyCode::Right => "←→".into(),
            KeyCode::Down => "↑↓".into(),
            KeyCode::Enter => "Enter".into(),
            code => code.to_string(),
        }
    }
}

pub(crate) trait Screen {
    fn draw(&self, page: &mut Page, area: Rect);

    fn input(&mut self, input: Input, context: &Context) -> Next;

    /// Pasted text, for a screen that has a use for moves.
    fn paste(&mut self, _text: &str, _: &Context) {}

    /// Its keys, the most useful first.
    fn keys(&self) -> Vec<Key>;

    /// Takes in finished work and starts what is due. It follows every input and every finished task.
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

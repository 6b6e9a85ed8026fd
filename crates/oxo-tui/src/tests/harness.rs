//! The game without a terminal.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use crossterm::event::{KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use jiff::tz::TimeZone;
use oxo_engine::{Engine, Limit};
use oxo_records::{GameRecord, GameSummary, Participant, Store};
use oxo_referee::{Referee, Seat};
use oxo_rules::{ByPlayer, Game};
use oxo_text::{Text, spaced};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;

use crate::Opening;
use crate::app::App;
use crate::context::Context;
use crate::events::Event;
use crate::theme::Theme;

/// Only a test that hangs waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// What outlives one run of the program.
pub(super) struct Fixture {
    pub(super) store: Result<Store, String>,
    pub(super) engine: Engine,
    pub(super) text: Text,
    pub(super) theme: Theme,
    pub(super) folder: TempDir,
}

pub(super) fn game(flags: &str, moves: &str) -> Game {
    let mut game = Game::new(flags.parse().unwrap());
    moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

impl Fixture {
    pub(super) fn new() -> Fixture {
        let folder = TempDir::new().unwrap();
        let store = Ok(Store::open(&folder.path().join("games.db")).unwrap());
        let engine = Engine::new().with_limit(Limit::Nodes(5_000));
        Fixture { store, engine, text: Text::default(), theme: Theme::Rich, folder }
    }

    pub(super) fn open(&self, opening: Opening) -> TestApp {
        let (wake, events) = channel();
        let Fixture { text, theme, .. } = *self;
        let (engine, store) = (self.engine.clone(), self.store.clone());
        let context = Context { text, theme, engine, store, wake, pause: Duration::ZERO, zone: TimeZone::UTC };
        let mut app = TestApp { inner: App::new(context, opening), events };
        app.settle();
        app
    }

    /// A game between `x` and `o`, each `human` or a level, after `moves`.
    pub(super) fn versus(&self, x: &str, o: &str, flags: &str, moves: &str) -> TestApp {
        let seat = |who: &str| Seat::new(who.parse().unwrap(), "");
        let referee = Referee::continuing(game(flags, moves), ByPlayer { x: seat(x), o: seat(o) });
        self.open(Opening::Game(referee.seeded(Some(1)).saving_to(self.store.clone().ok())))
    }

    pub(super) fn play(&self, flags: &str, moves: &str) -> TestApp {
        self.versus("human", "human", flags, moves)
    }

    pub(super) fn save(&self, flags: &str, moves: &str, level: &str, seconds: u64) {
        let players = ByPlayer { x: Participant::new("Ada", "human"), o: Participant::new("", level) };
        let record = GameRecord::new(game(flags, moves), players, "2024-03-01T12:00:00Z".parse().unwrap(), seconds);
        self.store.as_ref().unwrap().save_from(None, &record, 0).unwrap();
    }

    /// The saved games, newest first.
    pub(super) fn saved(&self) -> Vec<GameSummary> {
        self.store.as_ref().unwrap().page(None, 1000).unwrap().games.into_iter().map(|(summary, _)| summary).collect()
    }

    /// The moves of the newest saved game.
    pub(super) fn moves(&self) -> String {
        spaced(&self.saved()[0].moves)
    }
}

pub(super) struct TestApp {
    pub(super) inner: App,
    events: Receiver<Event>,
}

impl TestApp {
    /// Waits until some task, wanted or not, has finished.
    pub(super) fn await_task(&mut self) {
        self.events.recv_timeout(PATIENCE).expect("a task finishes");
    }

    pub(super) fn settle(&mut self) {
        while self.inner.is_busy() {
            self.await_task();
            self.inner.poll();
        }
        self.events.try_iter().for_each(drop);
    }

    /// Quits, and waits until every task has ended.
    pub(super) fn close(self) {
        drop(self.inner);
        let end = std::iter::repeat_with(|| self.events.recv_timeout(PATIENCE)).find_map(Result::err);
        assert_eq!(end, Some(RecvTimeoutError::Disconnected));
    }

    /// Presses keys without waiting for the engine. Arrows, `⏎`, `⎋` and `⌫` stand for those keys.
    pub(super) fn press_at_once(&mut self, keys: &str) -> &mut TestApp {
        for key in keys.chars() {
            self.inner.key(match key {
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '⏎' => KeyCode::Enter,
                '⎋' => KeyCode::Esc,
                '⌫' => KeyCode::Backspace,
                key => KeyCode::Char(key),
            });
        }
        self
    }

    /// Presses keys, and lets the engine finish after each.
    pub(super) fn press(&mut self, keys: &str) -> &mut TestApp {
        keys.chars().for_each(|key| self.press_at_once(&key.to_string()).settle());
        self
    }

    /// Clicks at a point of the 80x24 screen.
    pub(super) fn click(&mut self, (column, row): (u16, u16)) {
        self.buffer(80, 24);
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.inner.mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE });
        self.settle();
    }

    /// Where `words` first stand on the 80x24 screen.
    pub(super) fn find(&mut self, words: &str) -> (u16, u16) {
        let screen = self.screen();
        let column = |line: &str| Some(line[..line.find(words)?].chars().count() as u16);
        let found = (0..).zip(screen.lines()).find_map(|(row, line)| Some((column(line)?, row)));
        found.unwrap_or_else(|| panic!("no {words:?} in\n{screen}"))
    }

    pub(super) fn buffer(&mut self, width: u16, height: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.inner.draw(&mut buffer);
        buffer
    }

    pub(super) fn screen_at(&mut self, width: u16, height: u16) -> String {
        let buffer = self.buffer(width, height);
        let row = |y| (0..width).map(|x| buffer[(x, y)].symbol()).collect::<String>();
        (0..height).map(|y| row(y).trim_end().to_owned() + "\n").collect()
    }

    pub(super) fn screen(&mut self) -> String {
        self.screen_at(80, 24)
    }

    /// Whether `words` are on the screen, however many spaces lie between them.
    pub(super) fn has(&mut self, words: &str) -> bool {
        self.screen_at(100, 30).split_whitespace().collect::<Vec<_>>().join(" ").contains(words)
    }

    #[track_caller]
    pub(super) fn shows(&mut self, words: &str) -> &mut TestApp {
        assert!(self.has(words), "no {words:?} in\n{}", self.screen_at(100, 30));
        self
    }
}

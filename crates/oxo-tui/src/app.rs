//! The stack of screens, with the start screen at the bottom, and what surrounds the top one.

use std::time::Instant;

use crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use oxo_referee::{PuzzleSchedule, Referee};
use oxo_text::t;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use crate::context::Context;
use crate::input::{Input, Key};
use crate::layout::wrapped;
use crate::page::Page;
use crate::screen::{Next, Screen};
use crate::screens::help::Help;
use crate::screens::play::Play;
use crate::screens::puzzles::Puzzles;
use crate::screens::review::Review;
use crate::screens::start::Start;

const EVERYWHERE: [Key; 2] = [Key::letter('?', "tui-key-help"), Key::letter('q', "tui-key-quit")];

/// The first screen.
#[derive(Debug)]
pub enum Opening {
    /// The start screen.
    Menu,
    /// This game, which the referee already saves if it can be saved.
    Game(Referee),
    /// The review of this game.
    Review(Referee),
    /// Puzzles.
    Puzzles(PuzzleSchedule),
}

pub(crate) struct App {
    context: Context,
    /// Empty once the player has quit.
    screens: Vec<Box<dyn Screen>>,
    /// What a click does on each part of the last frame.
    spots: Vec<(Rect, Input)>,
    hovered: Option<Input>,
    started: Instant,
}

impl App {
    pub(crate) fn new(context: Context, opening: Opening) -> App {
        let first = match opening {
            Opening::Menu => Next::Stay,
            Opening::Game(referee) => Next::play(referee),
            Opening::Review(referee) => Next::open(Review::new(&referee)),
            Opening::Puzzles(schedule) => Next::open(Puzzles::new(schedule, &context)),
        };
        let screens: Vec<Box<dyn Screen>> = vec![Box::new(Start::new(&context))];
        let started = Instant::now();
        let mut app = App { context, screens, spots: Vec::new(), hovered: None, started };
        app.follow(first);
        app
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.is_busy())
    }

    fn takes_text(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.takes_text())
    }

    pub(crate) fn poll(&mut self) {
        if let Some(screen) = self.screens.last_mut() {
            screen.poll(&self.context);
        }
    }

    pub(crate) fn key(&mut self, key: KeyCode) {
        self.input(Input::Key(match key {
            KeyCode::Char(letter) if !self.takes_text() => KeyCode::Char(letter.to_ascii_lowercase()),
            key => key,
        }));
    }

    /// Pasted text is typed only into a name. Anywhere else its letters would be commands.
    pub(crate) fn paste(&mut self, text: &str) {
        if self.takes_text() {
            let first_line = text.trim().split(['\r', '\n']).next().unwrap_or_default();
            oxo_records::clean_name(first_line).chars().for_each(|letter| self.key(KeyCode::Char(letter)));
        } else if let Some(screen) = self.screens.last_mut() {
            screen.paste(text, &self.context);
            self.poll();
        }
    }

    /// Says whether the event meant anything. Most movements of the mouse do not.
    pub(crate) fn mouse(&mut self, mouse: MouseEvent) -> bool {
        let point = Point::new(mouse.column, mouse.row);
        let under = self.spots.iter().find(|(area, _)| area.contains(point)).map(|spot| spot.1);
        let entered = std::mem::replace(&mut self.hovered, under) != under;
        let input = match (mouse.kind, under) {
            // A click on a command must not type its letter.
            (_, Some(Input::Key(KeyCode::Char(_)))) if self.takes_text() => return false,
            (MouseEventKind::Down(MouseButton::Left), Some(input)) => input,
            (MouseEventKind::Moved, Some(Input::Cell(cell))) if entered => Input::Hover(cell),
            (MouseEventKind::ScrollUp, _) => Input::Wheel(KeyCode::Up),
            (MouseEventKind::ScrollDown, _) => Input::Wheel(KeyCode::Down),
            _ => return false,
        };
        self.input(input);
        true
    }

    fn input(&mut self, input: Input) {
        let Some(screen) = self.screens.last_mut() else { return };
        match (screen.input(input, &self.context), input) {
            (Next::Stay, _) => self.poll(),
            (Next::Unused, Input::Key(KeyCode::Char('q'))) => self.screens.clear(),
            (Next::Unused, Input::Key(KeyCode::Char('?') | KeyCode::F(1))) => {
                let help = Help::new(screen.rules(), [&screen.keys(), &EVERYWHERE[..]].concat());
                self.follow(Next::open(help));
            }
            (Next::Unused, Input::Key(KeyCode::Esc)) if self.screens.len() > 1 => self.follow(Next::Back),
            (Next::Unused, _) => {}
            (next, _) => self.follow(next),
        }
    }

    pub(crate) fn follow(&mut self, next: Next) {
        match next {
            Next::Stay | Next::Unused => {}
            Next::Open(screen) => self.screens.push(screen),
            Next::Play(referee) => {
                self.screens.truncate(1);
                self.screens.push(Box::new(Play::new(*referee, &self.context)));
            }
            Next::Back => drop(self.screens.pop()),
        }
        if let Some(screen) = self.screens.last_mut() {
            screen.shown(&self.context);
        }
        self.poll();
    }

    pub(crate) fn draw(&mut self, buffer: &mut Buffer) {
        let Some(screen) = self.screens.last() else { return };
        let mut area = buffer.area;
        let mut page = Page::new(buffer, &self.context, self.started.elapsed());
        let failure = self.screens.iter().find_map(|screen| screen.save_failure());
        let failure = failure.map(|error| page.text.describe(error));
        if let Some(reason) = failure.or_else(|| self.context.store.clone().err()) {
            let notice = wrapped(t!(page.text, "tui-not-saved", reason = reason));
            let rows = (notice.line_count(area.width) as u16).min(area.height / 6).max(1);
            page.top(&mut area, rows, notice.style(page.theme.bad()));
        }
        if area.height > 1 {
            area.height -= 1;
            let everywhere = if screen.takes_text() { &[] } else { &EVERYWHERE[..] };
            page.key_bar(Rect { y: area.bottom(), height: 1, ..area }, &screen.keys(), everywhere);
        }
        screen.draw(&mut page, area);
        self.spots = page.into_spots();
    }
}

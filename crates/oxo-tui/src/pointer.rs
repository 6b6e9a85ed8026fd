//! Choosing a cell: with the arrow keys, by typing its name or with the mouse.

use crossterm::event::KeyCode;
use oxo_rules::{Cell, MAX_SIDE, NotationError, Rules};
use ratatui::text::{Line, Span};

use crate::input::Input;
use crate::theme::Theme;

/// What an input did to the pointer.
pub(crate) enum Pointed {
    /// By a click, or with the cursor.
    Chose(Cell),
    /// By typing its name.
    Named(Cell),
    Misspelt(NotationError),
    Moved,
    /// The input is for the screen.
    Ignored,
}

pub(crate) struct Pointer {
    rules: Rules,
    cursor: Cell,
    typed: String,
    /// A typed cell counts at once, so the Enter that follows from habit must not count again.
    just_typed: bool,
}

impl Pointer {
    pub(crate) fn new(rules: Rules) -> Pointer {
        let cursor =
            rules.cell(rules.width() / 2, rules.height() / 2).or(rules.cells().first()).expect("a board has cells");
        Pointer { rules, cursor, typed: String::new(), just_typed: false }
    }

    pub(crate) fn cursor(&self) -> Cell {
        self.cursor
    }

    /// `words`, then as much of a cell's name as has been typed.
    pub(crate) fn prompt(&self, words: String, theme: Theme) -> Line<'static> {
        let typed = if self.typed.is_empty() { String::new() } else { format!(" {}_", self.typed) };
        Span::raw(words) + Span::styled(typed, theme.accent())
    }

    pub(crate) fn input(&mut self, input: Input) -> Pointed {
        if let Input::Hover(cell) = input {
            return self.go_to(Some(cell));
        }
        let just_typed = std::mem::take(&mut self.just_typed);
        let typed = std::mem::take(&mut self.typed);
        let key = match input {
            Input::Cell(cell) => return self.choose(cell),
            Input::Key(key) => key,
            _ => return Pointed::Ignored,
        };
        match key {
            KeyCode::Left => self.step(-1, 0),
            KeyCode::Right => self.step(1, 0),
            KeyCode::Up => self.step(0, -1),
            KeyCode::Down => self.step(0, 1),
            KeyCode::Enter | KeyCode::Char(' ' | '-' | ',') if !typed.is_empty() => self.read(&typed),
            KeyCode::Enter | KeyCode::Char(' ' | '-' | ',') if just_typed => Pointed::Moved,
            KeyCode::Enter | KeyCode::Char(' ') => self.choose(self.cursor),
            KeyCode::Esc | KeyCode::Backspace if !typed.is_empty() => Pointed::Moved,
            KeyCode::Char(digit @ '0'..='9') => self.digit(format!("{typed}{digit}")),
            KeyCode::Char(letter @ 'a'..='z') if usize::from(letter as u8 - b'a') < MAX_SIDE => {
                self.typed = letter.into();
                self.rules.parse_cell(&typed).map_or(Pointed::Moved, |cell| self.name(cell))
            }
            _ => Pointed::Ignored,
        }
    }

    fn digit(&mut self, typed: String) -> Pointed {
        // On a tall board a1 may yet become a10.
        if self.rules.parse_cell(&format!("{typed}0")).is_ok() {
            let cell = self.rules.parse_cell(&typed).ok();
            self.typed = typed;
            return self.go_to(cell);
        }
        self.just_typed = true;
        self.read(&typed)
    }

    fn read(&mut self, typed: &str) -> Pointed {
        self.rules.parse_cell(typed).map_or_else(Pointed::Misspelt, |cell| self.name(cell))
    }

    fn step(&mut self, right: isize, down: isize) -> Pointed {
        self.go_to(self.rules.beside(self.cursor, right, down))
    }

    fn go_to(&mut self, cell: Option<Cell>) -> Pointed {
        self.cursor = cell.unwrap_or(self.cursor);
        Pointed::Moved
    }

    fn name(&mut self, cell: Cell) -> Pointed {
        self.cursor = cell;
        Pointed::Named(cell)
    }

    fn choose(&mut self, cell: Cell) -> Pointed {
        self.cursor = cell;
        Pointed::Chose(cell)
    }
}

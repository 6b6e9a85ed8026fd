//! What a screen takes in, and the keys that it offers.

use crossterm::event::KeyCode;
use oxo_rules::Cell;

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

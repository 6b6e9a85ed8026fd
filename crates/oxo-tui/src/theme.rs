//! Colours. None carries meaning alone: whatever they tell apart also has a shape of its own.

use oxo_engine::Value;
use oxo_rules::Player;
use ratatui::style::{Color, Style};

/// How much colour the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    /// 256 colours on a background of our own, so the terminal's does not matter.
    Rich,
    /// The terminal's background, and those of its 16 colours that read on both black and white.
    Basic,
    /// No colour.
    Mono,
}

/// The background of a cell that stands out.
#[derive(Clone, Copy)]
pub(crate) enum Tint {
    LastMove,
    Selected,
    Hint,
}

impl Theme {
    /// Chooses from the environment, where `variable` gives an empty string for what is unset.
    pub(crate) fn detect(variable: impl Fn(&str) -> String) -> Theme {
        let term = variable("TERM");
        let many_colours = ["256", "direct", "kitty", "alacritty", "ghostty", "foot"];
        if !variable("NO_COLOR").is_empty() {
            Theme::Mono
        } else if cfg!(windows)
            || !variable("COLORTERM").is_empty()
            || many_colours.iter().any(|name| term.contains(name))
        {
            Theme::Rich
        } else {
            Theme::Basic
        }
    }

    fn ink(self, rich: u8, basic: Color) -> Style {
        match self {
            Theme::Rich => Style::new().fg(Color::Indexed(rich)),
            Theme::Basic => Style::new().fg(basic),
            Theme::Mono => Style::new(),
        }
    }

    /// Among 16 colours bold also means bright, which fades on white.
    fn strong(self) -> Style {
        if self == Theme::Basic { Style::new() } else { Style::new().bold() }
    }

    pub(crate) fn page(self) -> Style {
        match self {
            Theme::Rich => Style::new().fg(Color::Indexed(253)).bg(Color::Indexed(234)),
            _ => Style::new(),
        }
    }

    pub(crate) fn faint(self) -> Style {
        self.ink(246, Color::Reset)
    }

    /// Grid lines, tracks and borders.
    pub(crate) fn rule(self) -> Style {
        self.ink(241, Color::Reset)
    }

    pub(crate) fn accent(self) -> Style {
        self.ink(221, Color::Magenta).patch(self.strong())
    }

    pub(crate) fn good(self) -> Style {
        self.ink(114, Color::Green).patch(self.strong())
    }

    pub(crate) fn bad(self) -> Style {
        self.ink(204, Color::Red).patch(self.strong())
    }

    pub(crate) fn stone(self, player: Player) -> Style {
        match player {
            Player::X => self.ink(209, Color::Red),
            Player::O => self.ink(81, Color::Cyan),
        }
    }

    /// Words or a letter that stand for `player`.
    pub(crate) fn letter(self, player: Player) -> Style {
        self.stone(player).patch(self.strong())
    }

    /// The cells of the line that ended the game.
    pub(crate) fn line(self) -> Style {
        match self {
            Theme::Rich => self.accent().patch(self.tint(Tint::Selected)),
            _ => self.accent().reversed(),
        }
    }

    pub(crate) fn value(self, value: Option<Value>) -> Style {
        match value {
            Some(Value::Win) => self.good(),
            Some(Value::Loss) => self.bad(),
            Some(Value::Draw) => self.ink(253, Color::Reset).bold(),
            None => self.faint(),
        }
    }

    /// The row of a list that the keys act on.
    pub(crate) fn chosen(self) -> Style {
        match self {
            Theme::Rich => Style::new().bg(Color::Indexed(238)).bold(),
            _ => Style::new().reversed(),
        }
    }

    pub(crate) fn tint(self, tint: Tint) -> Style {
        let shade = match (self, tint) {
            (Theme::Rich, Tint::LastMove) => 236,
            (Theme::Rich, Tint::Selected | Tint::Hint) => 238,
            _ => return Style::new(),
        };
        Style::new().bg(Color::Indexed(shade))
    }
}

//! The words that can be typed in place of a move.

use std::io;

use oxo_rules::{Rules, Size};
use oxo_text::{Text, t};

use crate::output::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Undo,
    Redo,
    Hint,
    Analyze,
    Board,
    Resign,
    Draw,
    Accept,
    Decline,
    Review,
    Rematch,
    Skip,
    Help,
    Quit,
}

impl Command {
    /// The English spellings, which work in every language. The first names the command's messages.
    fn spellings(self) -> &'static [&'static str] {
        match self {
            Command::Undo => &["undo"],
            Command::Redo => &["redo"],
            Command::Hint => &["hint"],
            Command::Analyze => &["analyze", "analyse"],
            Command::Board => &["board"],
            Command::Resign => &["resign"],
            Command::Draw => &["draw"],
            Command::Accept => &["accept"],
            Command::Decline => &["decline"],
            Command::Review => &["review"],
            Command::Rematch => &["rematch"],
            Command::Skip => &["skip", "next"],
            Command::Help => &["help", "?"],
            Command::Quit => &["quit", "q", "exit"],
        }
    }

    /// The word for it in the language of `text`.
    fn word(self, text: Text) -> String {
        t!(text, &format!("line-word-{}", self.spellings()[0]))
    }

    /// The one of `offered` that `line` names.
    pub(super) fn read(line: &str, offered: &[Command], text: Text) -> Option<Command> {
        let line = line.to_lowercase();
        let named = |command: &Command| command.spellings().contains(&line.as_str()) || command.word(text) == line;
        offered.iter().copied().find(named)
    }
}

/// The rules, how to write a move, and what each of `offered` does.
pub(super) fn print_help(text: Text, rules: Rules, offered: &[Command]) -> io::Result<()> {
    say!("{}\n{}", text.rules_sentences(rules).join("\n"), t!(text, "line-help-cells"))?;
    if rules.size() == Size::square(3) {
        say!("{}", t!(text, "line-help-digits"))?;
    }
    if rules.movement() != oxo_rules::Movement::None {
        say!("{}", t!(text, "line-help-moves"))?;
    }
    offered.iter().try_for_each(|command| {
        say!("  {}: {}", command.word(text), t!(text, &format!("line-help-{}", command.spellings()[0])))
    })
}

//! Words for presets, players and results.

use oxo_engine::Level;
use oxo_referee::{Seat, Who};
use oxo_rules::{ByPlayer, CellSet, Outcome, Player, Preset};

use crate::{Describe, Text, spaced, t};

impl Describe for Level {
    fn describe(&self, text: Text) -> String {
        t!(text, &format!("level-{self}"))
    }
}

impl Describe for Who {
    fn describe(&self, text: Text) -> String {
        match self {
            Who::Human => t!(text, "who-human"),
            Who::Computer(level) => t!(text, "who-computer", level = level.describe(text)),
        }
    }
}

/// The preset's rule in one sentence. [`Text::preset_title`] is its name.
impl Describe for Preset {
    fn describe(&self, text: Text) -> String {
        t!(text, &format!("preset-{self}"))
    }
}

/// Who won and why, with the players called by their letters.
impl Describe for Outcome {
    fn describe(&self, text: Text) -> String {
        text.outcome(*self, &ByPlayer::from_fn(|player| player.to_string()))
    }
}

impl Text {
    /// A preset's name for people.
    pub fn preset_title(self, preset: Preset) -> String {
        t!(self, &format!("title-{preset}"))
    }

    /// What to call each player: the name or the level with the letter, or the letter alone.
    pub fn players(self, seats: &ByPlayer<Seat>) -> ByPlayer<String> {
        ByPlayer::from_fn(|player: Player| match (seats[player].name(), seats[player].who()) {
            ("", Who::Human) => player.to_string(),
            ("", computer) => format!("{} ({player})", computer.describe(self)),
            (name, _) => format!("{name} ({player})"),
        })
    }

    /// Who won and why, in a sentence, given what to call the players.
    pub fn outcome(self, outcome: Outcome, players: &ByPlayer<String>) -> String {
        let winner = outcome.winner().unwrap_or(Player::X);
        let id = format!("outcome-{}{}", outcome.reason(), if is_square(outcome.line()) { "-square" } else { "" });
        t!(self, &id, winner = &players[winner], loser = &players[!winner], cells = spaced(outcome.line()))
    }
}

/// Whether these are the four corners of an upright square.
fn is_square(cells: CellSet) -> bool {
    let [a, b, c, d] = cells.iter().map(|cell| (cell.column(), cell.row())).collect::<Vec<_>>()[..] else {
        return false;
    };
    (b, c) == ((d.0, a.1), (a.0, d.1)) && d.0 - a.0 == d.1 - a.1
}

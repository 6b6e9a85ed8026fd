//! Words for rules, players and results.

use oxo_engine::Level;
use oxo_referee::{Seat, Who};
use oxo_rules::{ByPlayer, Centre, Movement, Outcome, Player, Preset, Rules};

use crate::{Describe, Text, t};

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

    /// The preset's title, or a short summary of custom rules.
    pub fn rules_title(self, rules: Rules) -> String {
        if let Some(preset) = rules.with_endless(false).preset() {
            return self.preset_title(preset);
        }
        let summary =
            t!(self, "title-custom", size = rules.size().to_string(), stones = rules.stones(), line = rules.line());
        let extras = [
            (rules.movement() != Movement::Jump, format!("short-{}", rules.movement())),
            (rules.misere(), "short-misere".to_owned()),
            (rules.centre() != Centre::Free, format!("short-{}", rules.centre())),
            (!rules.diagonals(), "short-no-diagonals".to_owned()),
            (rules.squares(), "short-squares".to_owned()),
        ];
        extras
            .iter()
            .filter(|(applies, _)| *applies)
            .fold(summary, |title, (_, id)| format!("{title}, {}", t!(self, id)))
    }

    /// The rules in full, a sentence each.
    pub fn rules_sentences(self, rules: Rules) -> Vec<String> {
        let moving = rules.movement() != Movement::None;
        let sentences = [
            (true, "rules-board".to_owned()),
            (true, format!("rules-{}", rules.movement())),
            (true, if rules.misere() { "rules-misere" } else { "rules-normal" }.to_owned()),
            (!rules.diagonals(), "rules-no-diagonals".to_owned()),
            (rules.squares(), "rules-squares".to_owned()),
            (rules.centre() != Centre::Free, format!("rules-{}", rules.centre())),
            (moving && rules.movement() != Movement::Jump, "rules-blocked".to_owned()),
            (moving && !rules.endless(), "rules-repetition".to_owned()),
        ];
        let say =
            |id: &str| t!(self, id, size = rules.size().to_string(), stones = rules.stones(), line = rules.line());
        sentences.iter().filter(|(applies, _)| *applies).map(|(_, id)| say(id)).collect()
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
        let cells: Vec<_> = outcome.line().iter().map(|cell| cell.to_string()).collect();
        let id = format!("outcome-{}", outcome.reason());
        t!(self, &id, winner = &players[winner], loser = &players[!winner], cells = cells.join(" "))
    }
}

//! The rules that a board does not show.

use oxo_rules::{Centre, Preset, Rules};

use crate::{Text, spaced, t};

impl Text {
    /// What would surprise someone who knows tic-tac-toe and sees only the board. It goes beside every board.
    pub fn surprise(self, rules: Rules) -> Option<String> {
        let known_board =
            Preset::ALL.iter().find(|preset| rules.board().is_some() && preset.rules().board() == rules.board());
        let goal = match (rules.misere(), rules.is_drawn()) {
            (true, true) => Some("rules-holding-loses"),
            (true, false) => Some("rules-misere"),
            (false, drawn) => (!drawn && rules.line() != 3).then_some("rules-normal"),
        };
        let lines = match known_board {
            Some(Preset::Rota) => Some("surprise-rim"),
            Some(Preset::Shisima) => Some("surprise-diameters"),
            Some(Preset::AdvancedTeeko) => Some("surprise-corners"),
            None if rules.is_drawn() => Some("rules-listed-lines"),
            None if !rules.listed_lines().is_empty() => Some("rules-added-lines"),
            _ => None,
        };
        let others = [
            (!rules.diagonals(), "rules-no-diagonals"),
            (rules.squares() && lines != Some("surprise-corners"), "rules-squares"),
            (rules.oldest(), "surprise-oldest"),
            (rules.centre() == Centre::Locked, "rules-locked"),
            (rules.centre() == Centre::Late, "rules-late"),
            (!rules.closed().is_empty(), "rules-closed"),
        ];
        let ids =
            goal.into_iter().chain(lines).chain(others.into_iter().filter_map(|(applies, id)| applies.then_some(id)));
        let say =
            |id| t!(self, id, line = rules.line(), lines = self.listed_lines(rules), closed = spaced(rules.closed()));
        Some(spaced(ids.map(say))).filter(|words| !words.is_empty())
    }
}

//! Words for rules, their options and their boards.

use oxo_rules::{Centre, Movement, Player, Position, Preset, PresetGroup, Rules};

use crate::{Describe, Text, listed, printable, spaced, t};

/// The rules spell out this many of a board's own lines.
const LINES_LISTED: usize = 16;

impl Describe for PresetGroup {
    fn describe(&self, text: Text) -> String {
        t!(text, &format!("group-{}", self.name()))
    }
}

impl Text {
    /// What a form calls the option with this name, or the size's `columns` and `rows`.
    pub fn option_label(self, name: &str) -> String {
        t!(self, &format!("label-{name}"))
    }

    /// The preset's title, or a short summary of custom rules.
    pub fn rules_title(self, rules: Rules) -> String {
        if let Some(preset) = rules.with_endless(false).preset() {
            return self.preset_title(preset);
        }
        let summary = match rules.board().map(|board| board.name()) {
            None => {
                t!(self, "title-custom", size = rules.size().to_string(), stones = rules.stones(), line = rules.line())
            }
            Some("") => t!(self, "title-unnamed-board", points = rules.cells().len(), stones = rules.stones()),
            Some(name) => t!(self, "title-board", name = printable(name), stones = rules.stones()),
        };
        let usual = if rules.is_drawn() { Movement::Lines } else { Movement::Jump };
        let extras = [
            (rules.movement() != usual, format!("short-{}", rules.movement())),
            (rules.oldest(), "short-oldest".to_owned()),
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
        let (start, drawn, moving) = (Position::new(rules), rules.is_drawn(), rules.movement() != Movement::None);
        let goals = if drawn { ["holding-wins", "holding-loses"] } else { ["normal", "misere"] };
        let own_lines = match drawn {
            true if rules.board() == Preset::Rota.rules().board() => "wheel-lines",
            true => "listed-lines",
            false => "added-lines",
        };
        let sentences = [
            (start.placed() == 0, if drawn { "points" } else { "board" }),
            (start.placed() > 0, "start"),
            (start.placed() > 0 && start.in_hand(Player::X) > 0, "place-rest"),
            (!(rules.closed() & start.empty_cells()).is_empty() && start.in_hand(Player::X) > 0, "closed"),
            (true, rules.movement().name()),
            (rules.oldest(), "oldest"),
            (true, goals[usize::from(rules.misere())]),
            (!rules.diagonals(), "no-diagonals"),
            (rules.squares(), "squares"),
            (!rules.listed_lines().is_empty(), own_lines),
            (rules.centre() != Centre::Free, rules.centre().name()),
            (
                moving && (rules.movement() != Movement::Jump || (rules.oldest() && rules.centre() == Centre::Locked)),
                "blocked",
            ),
            (moving && !rules.endless(), "repetition"),
        ];
        let say = |id: &str| {
            t!(
                self,
                &format!("rules-{id}"),
                size = rules.size().to_string(),
                points = rules.cells().len(),
                stones = rules.stones(),
                line = rules.line(),
                lines = self.listed_lines(rules),
                closed = spaced(rules.closed()),
                x = spaced(start.stones(Player::X)),
                o = spaced(start.stones(Player::O)),
            )
        };
        sentences.iter().filter(|(applies, _)| *applies).map(|(_, id)| say(id)).collect()
    }

    pub(crate) fn listed_lines(self, rules: Rules) -> String {
        let lines = listed(rules.listed_lines().iter().take(LINES_LISTED).copied().map(spaced));
        match rules.listed_lines().len().saturating_sub(LINES_LISTED) {
            0 => lines,
            count => t!(self, "rules-more-lines", lines = lines, count = count),
        }
    }
}

//! Words for a strategy, its cards and its drill.

use oxo_engine::{Advice, Card, Effect, GoodMoves, Habit, Pattern, Strategy, StrategyError, StrategyKind, Value};
use oxo_referee::{Drill, DrillFeedback};
use oxo_rules::{Movement, Rules};

use crate::{Describe, Text, spaced, t};

impl Text {
    /// The game, and what the strategy does in it.
    pub fn strategy_title(self, strategy: &Strategy) -> String {
        self.about_strategy("strategy-title", strategy)
    }

    /// The two habits, numbered.
    pub fn habits(self, rules: Rules) -> [String; 2] {
        let ids = match rules.movement() {
            _ if rules.misere() => ["habit-win-misere", "habit-safe-misere"],
            Movement::Jump | Movement::None => ["habit-win", "habit-safe"],
            _ => ["habit-win-sliding", "habit-safe"],
        };
        ids.map(|id| t!(self, id))
    }

    /// As in "Card 2 of 4: play b2".
    pub fn card_title(self, strategy: &Strategy, index: usize) -> String {
        let cards = strategy.cards();
        t!(self, "card-title", number = index + 1, count = cards.len(), mv = cards[index].mv.to_string())
    }

    /// How many cards are known.
    pub fn drill_progress(self, drill: &Drill) -> String {
        let known = drill.known().iter().filter(|&&known| known).count();
        t!(self, "drill-progress", known = known, count = drill.known().len())
    }

    /// What the learner can now do, once every card is known.
    pub fn mastery(self, drill: &Drill) -> Option<String> {
        drill.is_mastered().then(|| self.about_strategy("drill-mastered", drill.strategy()))
    }

    fn about_strategy(self, prefix: &str, strategy: &Strategy) -> String {
        let kind = match strategy.kind {
            StrategyKind::Complete => strategy.value.name(),
            StrategyKind::Opening => "opening",
            StrategyKind::Defence => "defence",
        };
        t!(
            self,
            &format!("{prefix}-{kind}"),
            game = self.rules_title(strategy.rules),
            player = strategy.player.to_string(),
            opponent = (!strategy.player).to_string(),
            cards = t!(self, "card-count", count = strategy.cards().len()),
            standing = t!(self, &format!("standing-{}", strategy.value), player = strategy.player.to_string()),
        )
    }

    /// The habit or the card, with its move.
    fn advice(self, advice: &Advice) -> String {
        match advice {
            Advice::Habit(Habit::Win, mv) => t!(self, "drill-first-habit", mv = mv.to_string()),
            Advice::Habit(_, mv) => t!(self, "drill-second-habit", mv = mv.to_string()),
            Advice::Card(index, card) => t!(self, "drill-card", number = index + 1, why = card.describe(self)),
        }
    }
}

/// What it promises, and how to use its cards.
impl Describe for Strategy {
    fn describe(&self, text: Text) -> String {
        let images =
            (self.rules.symmetries().len() > 1 && !self.cards().is_empty()).then(|| t!(text, "strategy-images"));
        spaced([text.about_strategy("strategy", self)].into_iter().chain(images))
    }
}

/// One sentence: what the move does, and how many others would do.
impl Describe for Card {
    fn describe(&self, text: Text) -> String {
        let (mv, player, (slips, replies)) = (self.mv.to_string(), self.position.turn(), self.traps);
        let opponent = (!player).to_string();
        let Some(good) = self.good_moves() else {
            return t!(text, "card-resists", mv = mv, opponent = opponent, slips = slips, replies = replies);
        };
        let others = match good.value {
            Value::Draw if good.count == good.legal && slips > 0 => {
                t!(text, "card-trap", slips = slips, replies = replies)
            }
            _ => good.describe(text),
        };
        let (effect, cells) = match self.effect() {
            Effect::Traps(idea) => return t!(text, "hint-traps-now", mv = mv, idea = text.idea(idea, player)),
            Effect::Blocks(cell) => ("blocks", cell.to_string()),
            Effect::Threatens(cells) => ("threatens", text.all_of(cells)),
            Effect::Quiet => ("quiet", String::new()),
        };
        let wins = text
            .distance(self.verdict())
            .map_or_else(|| t!(text, "card-wins"), |moves| t!(text, "card-wins-in", moves = moves));
        t!(
            text,
            &format!("card-{effect}-{}", good.value),
            mv = mv,
            opponent = opponent,
            cells = cells,
            wins = wins,
            others = others
        )
    }
}

/// A clause, as in "only the corners hold".
impl Describe for GoodMoves {
    fn describe(&self, text: Text) -> String {
        let (named, bad) = (text.all_of(self.named()), self.legal - self.count);
        let (form, moves) = match self.pattern {
            _ if bad == 0 => ("all", named),
            _ if self.count == 1 => ("one", named),
            Some(pattern @ (Pattern::From(_) | Pattern::To(_))) => ("some", pattern.describe(text)),
            Some(pattern) if named.is_empty() => ("some", pattern.describe(text)),
            // With some of its cells taken, a pattern is harder to see than the cells are to read.
            Some(pattern) if self.count == 4 && !matches!(pattern, Pattern::Around(_)) => {
                ("some", format!("{} ({named})", pattern.describe(text)))
            }
            _ if bad < self.count && self.exceptions().next().is_some() => ("but", text.all_of(self.exceptions())),
            _ if named.is_empty() => ("count", named),
            _ => ("some", named),
        };
        t!(
            text,
            &format!("good-{form}-{}", self.value),
            moves = moves,
            good = self.count,
            bad = bad,
            legal = self.legal
        )
    }
}

impl Describe for Pattern {
    fn describe(&self, text: Text) -> String {
        let (id, cell) = match *self {
            Pattern::Corners => ("pattern-corners", None),
            Pattern::Edges => ("pattern-edges", None),
            Pattern::Beside(cell) => ("pattern-beside", Some(cell)),
            Pattern::DiagonalTo(cell) => ("pattern-diagonal", Some(cell)),
            Pattern::Around(cell) => ("pattern-around", Some(cell)),
            Pattern::From(cell) => ("pattern-from", Some(cell)),
            Pattern::To(cell) => ("pattern-to", Some(cell)),
            _ => ("pattern-other", None),
        };
        t!(text, id, cell = spaced(cell))
    }
}

/// Whose move it is, or how this game ended.
impl Describe for Drill {
    fn describe(&self, text: Text) -> String {
        let (game, player) = (self.game(), self.strategy().player);
        match (game.outcome(), game.moves().last()) {
            (Some(outcome), _) => outcome.describe(text),
            _ if self.is_over() => t!(text, "drill-game-over"),
            (None, None) => t!(text, "drill-start", player = player.to_string()),
            (None, Some(mv)) => t!(text, "drill-turn", opponent = (!player).to_string(), mv = mv.to_string()),
        }
    }
}

impl Describe for DrillFeedback {
    fn describe(&self, text: Text) -> String {
        match self {
            DrillFeedback::Right(Advice::Card(index, _)) => t!(text, "drill-right-card", number = index + 1),
            DrillFeedback::Right(Advice::Habit(Habit::Win, _)) => t!(text, "drill-right-first-habit"),
            DrillFeedback::Right(Advice::Habit(..)) => t!(text, "drill-right-second-habit"),
            DrillFeedback::AlsoRight(mv, verdict) => {
                t!(text, &format!("drill-also-{}", verdict.value), mv = mv.to_string())
            }
            DrillFeedback::Wrong(mv, verdict, advice) => {
                let id = format!("drill-wrong-{}", verdict.map_or("habit", |verdict| verdict.value.name()));
                spaced([t!(text, &id, mv = mv.to_string()), text.advice(advice)])
            }
            DrillFeedback::Told(advice) => text.advice(advice),
        }
    }
}

impl Describe for StrategyError {
    fn describe(&self, text: Text) -> String {
        match self {
            StrategyError::NoTable => t!(text, "strategy-no-table"),
            StrategyError::Cancelled(_) => t!(text, "cancelled"),
            StrategyError::Flawed(_) => self.to_string(),
        }
    }
}

//! What the start screen asks, and remembers for the next time.

use oxo_referee::{Referee, Seat, Who};
use oxo_rules::{ByPlayer, Preset, Rules};

use crate::context::Context;

const GAME: &str = "tui.game";
const CUSTOM_RULES: &str = "tui.custom-rules";
const OPPONENT: &str = "tui.opponent";
const STARTS: &str = "tui.starts";
const NAMES: [&str; 2] = ["tui.name", "tui.opponent-name"];

const FIRST_CUSTOM_RULES: &str = "--size 4 --stones 4 --line 3 --movement orthogonal";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Starter {
    You,
    Opponent,
    Either,
}

impl Starter {
    pub(super) const ALL: [Starter; 3] = [Starter::You, Starter::Opponent, Starter::Either];

    pub(super) fn name(self) -> &'static str {
        match self {
            Starter::You => "you",
            Starter::Opponent => "opponent",
            Starter::Either => "either",
        }
    }
}

pub(super) struct Choices {
    /// `None` for the custom rules.
    pub(super) preset: Option<Preset>,
    pub(super) custom: Rules,
    pub(super) opponent: Who,
    pub(super) starter: Starter,
    /// Yours, and that of an opponent who is a person.
    pub(super) names: [String; 2],
}

impl Choices {
    pub(super) fn recall(context: &Context) -> Choices {
        let custom = context.recall(CUSTOM_RULES).and_then(|flags| flags.parse().ok());
        let opponent = context.recall(OPPONENT).and_then(|who| who.parse().ok());
        let starter = context.recall(STARTS).unwrap_or_default();
        Choices {
            preset: context.recall(GAME).map_or(Some(Preset::default()), |name| name.parse().ok()),
            custom: custom.or(FIRST_CUSTOM_RULES.parse().ok()).unwrap_or_default(),
            opponent: opponent.unwrap_or(Who::DEFAULT_OPPONENT),
            starter: Starter::ALL.into_iter().find(|each| each.name() == starter).unwrap_or(Starter::You),
            names: NAMES.map(|key| oxo_records::clean_name(&context.recall(key).unwrap_or_default())),
        }
    }

    pub(super) fn remember(&self, context: &Context) {
        context.remember(GAME, self.preset.map_or("custom", Preset::name));
        context.remember(CUSTOM_RULES, &self.custom.to_string());
        context.remember(OPPONENT, &self.opponent.to_string());
        context.remember(STARTS, self.starter.name());
        NAMES.iter().zip(&self.names).for_each(|(key, name)| context.remember(key, name));
    }

    pub(super) fn rules(&self) -> Rules {
        self.preset.map_or(self.custom, Preset::rules)
    }

    pub(super) fn referee(&self) -> Referee {
        let name = if self.opponent == Who::Human { &self.names[1] } else { "" };
        let mut seats = ByPlayer { x: Seat::human(&self.names[0]), o: Seat::new(self.opponent, name) };
        if self.starter == Starter::Opponent || (self.starter == Starter::Either && rand::random()) {
            seats.swap();
        }
        Referee::new(self.rules(), seats)
    }
}

/// The value `step` places on from `current`, going round.
pub(super) fn cycle<T: Copy + PartialEq>(all: &[T], current: T, step: isize) -> T {
    let index = all.iter().position(|&each| each == current).unwrap_or(0);
    all[(index as isize + step).rem_euclid(all.len() as isize) as usize]
}

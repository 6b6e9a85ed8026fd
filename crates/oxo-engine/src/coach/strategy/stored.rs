//! A strategy as it is sent between workers: with its rules, which a position needs to be read.

use oxo_rules::{Move, Player, Rules};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Card, Strategy, StrategyKind};
use crate::{Value, Verdict};

#[derive(Serialize, Deserialize)]
struct StoredStrategy {
    rules: String,
    player: Player,
    value: Value,
    kind: StrategyKind,
    cards: Vec<StoredCard>,
}

#[derive(Serialize, Deserialize)]
struct StoredCard {
    position: String,
    mv: Move,
    verdicts: Vec<(Move, Verdict)>,
    traps: (usize, usize),
}

impl Serialize for Strategy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Strategy { rules, player, value, kind, .. } = *self;
        let store =
            |Card { position, mv, verdicts, traps }| StoredCard { position: position.to_string(), mv, verdicts, traps };
        let cards = self.cards.iter().cloned().map(store).collect();
        StoredStrategy { rules: rules.to_string(), player, value, kind, cards }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Strategy {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Strategy, D::Error> {
        let StoredStrategy { rules, player, value, kind, cards } = StoredStrategy::deserialize(deserializer)?;
        let rules: Rules = rules.parse().map_err(D::Error::custom)?;
        let read = |StoredCard { position, mv, verdicts, traps }| {
            let card =
                Card { position: rules.parse_position(&position).map_err(D::Error::custom)?, mv, verdicts, traps };
            card.verdict_of(mv).map(|_| card).ok_or_else(|| D::Error::custom("a card's move must have a verdict"))
        };
        Ok(Strategy::new(rules, player, value, kind, cards.into_iter().map(read).collect::<Result<_, _>>()?))
    }
}

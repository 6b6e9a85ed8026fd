//! Finding the strategy for a side.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use oxo_rules::{Player, Position, Rules};

use super::choices::Choices;
use super::fewest::fewest;
use super::{Card, Flaw, Strategy, StrategyKind, check_strategy, first_turns, opening};
use crate::{Cancelled, Engine, Job, Table, Value};

/// More cards than this are too many for a person.
const MOST_CARDS: usize = 100;
const MOST_CACHED: usize = 16;

/// Why there is no strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum StrategyError {
    #[error("a strategy comes from a solved table, and these rules have none")]
    NoTable,
    #[error("the strategy failed its check, which is a bug in oxo: {0}")]
    Flawed(#[from] Flaw),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// The strategies that were found last. Every hint asks for one.
pub(crate) type StrategyCache = Mutex<VecDeque<Arc<Strategy>>>;

impl Engine {
    /// A few cards that, with the two habits, keep what the game is worth to `player`. The same rules give the same
    /// cards, and a complete strategy has been played against every reply.
    #[doc(hidden)]
    pub fn strategy(&self, rules: Rules, player: Player, job: &Job) -> Result<Arc<Strategy>, StrategyError> {
        let rules = rules.with_endless(false);
        let cache = || self.strategies.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(found) = cache().iter().find(|found| (found.rules, found.player) == (rules, player)) {
            return Ok(Arc::clone(found));
        }
        let table = self.tables.quick_table(&Position::new(rules), self.max_wait, job)?;
        let found = Arc::new(find(&*table.ok_or(StrategyError::NoTable)?, player, job)?);
        let mut cache = cache();
        cache.push_front(Arc::clone(&found));
        cache.truncate(MOST_CACHED);
        Ok(found)
    }
}

fn find(table: &Table, player: Player, job: &Job) -> Result<Strategy, StrategyError> {
    let (rules, start) = (table.rules(), Position::new(table.rules()));
    let value = table.verdict(&start).ok_or(StrategyError::NoTable)?.value;
    let value = if start.turn() == player { value } else { !value };
    if let Some(cards) = complete_cards(table, player, value, job)? {
        let strategy = Strategy::new(rules, player, value, StrategyKind::Complete, cards).in_order();
        let moves: Vec<_> = strategy.cards.iter().map(|card| (card.position, card.mv)).collect();
        check_strategy(rules, player, value == Value::Win, &moves)?;
        return Ok(strategy);
    }
    let kind = if value == Value::Loss { StrategyKind::Defence } else { StrategyKind::Opening };
    Ok(Strategy::new(rules, player, value, kind, opening::cards(table, first_turns(rules, player), job)?))
}

/// Cards that keep `value` against every reply, unless the side is lost or they are too many.
fn complete_cards(table: &Table, player: Player, value: Value, job: &Job) -> Result<Option<Vec<Card>>, Cancelled> {
    // A table that has to work out its answers is of a game far too large, and would take minutes to show it.
    if value == Value::Loss || !table.looks_up(0) {
        return Ok(None);
    }
    let Some(choices) = Choices::new(table, first_turns(table.rules(), player), value, job)? else { return Ok(None) };
    let chosen = fewest(&choices, job)?;
    let card =
        |&(node, choice): &(usize, usize)| Card::new(table, choices.positions[node], choices.of[node][choice].mv);
    Ok((chosen.len() <= MOST_CARDS).then(|| chosen.iter().map(card).collect()))
}

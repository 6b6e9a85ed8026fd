//! A way to play that a person can learn: the two [habits](Habit), and a card for each position where neither applies.

mod card;
mod check;
mod choices;
mod fewest;
mod find;
mod opening;
mod stored;

use std::collections::{HashMap, HashSet, VecDeque};

use oxo_rules::{Move, Player, Position, Rules, Symmetry};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

pub use self::card::{Card, Effect};
pub use self::check::{Flaw, check_strategy};
pub(crate) use self::find::StrategyCache;
pub use self::find::StrategyError;
use super::Habit;
use crate::Value;

/// Forced moves can lead far from the cards of a partial strategy, so looking for one stops after this many positions.
const MOST_EXPLORED: usize = 100_000;

/// How much of the game a strategy covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StrategyKind {
    /// It keeps the game's value against every reply.
    Complete,
    /// The whole would be too much to learn, so it has only the first moves.
    Opening,
    /// The side is lost, and these moves give the opponent the most ways to go wrong.
    Defence,
}

/// The cards for one side of a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Strategy {
    /// The game. It is never endless, as a strategy needs no history.
    pub rules: Rules,
    /// The side.
    pub player: Player,
    /// What the game is worth to that side.
    pub value: Value,
    /// How much of the game it covers.
    pub kind: StrategyKind,
    cards: Vec<Card>,
    symmetries: Vec<Symmetry>,
    /// Every image of each card's position, with the index of the card and of the symmetry that gives it.
    images: HashMap<Position, (usize, usize)>,
}

/// What a strategy says about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// A habit gives this move.
    Habit(Habit, Move),
    /// The card at this index applies. It is given turned or mirrored to match.
    Card(usize, Card),
}

impl Advice {
    /// The move to play.
    pub fn mv(&self) -> Move {
        match self {
            Advice::Habit(_, mv) => *mv,
            Advice::Card(_, card) => card.mv,
        }
    }
}

impl Strategy {
    fn new(rules: Rules, player: Player, value: Value, kind: StrategyKind, cards: Vec<Card>) -> Strategy {
        let (symmetries, mut images) = (rules.symmetries(), HashMap::new());
        for (index, card) in cards.iter().enumerate() {
            for (which, symmetry) in symmetries.iter().enumerate() {
                images.entry(symmetry.position(&card.position)).or_insert((index, which));
            }
        }
        Strategy { rules, player, value, kind, cards, symmetries, images }
    }

    /// The cards, in the order in which a game meets them. Each also stands for its images under the rules' symmetries.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// What to play. `None` for a position that a game played by this strategy does not reach, or that it leaves out.
    pub fn advice(&self, position: &Position) -> Option<Advice> {
        match self.images.get(position) {
            Some(&(index, which)) => Some(Advice::Card(index, self.cards[index].image(self.symmetries[which]))),
            None => Habit::at(position).map(|(habit, mv)| Advice::Habit(habit, mv)),
        }
    }

    /// Whether `mv` is the advised move or as good as the same: its mirror image, or another win at once.
    pub fn is_followed_by(&self, position: &Position, mv: Move) -> bool {
        let advised = self.advice(position).and_then(|advice| position.play(advice.mv()).ok());
        let (Some(advised), Ok(next)) = (advised, position.play(mv)) else { return false };
        next.winner() == Some(self.player) || self.symmetries.iter().any(|symmetry| symmetry.position(&advised) == next)
    }

    /// The opponent's move from `position` that leads soonest to a card whose index is `wanted`, if one can still come
    /// up. `seed` chooses among equals, and so how the card is turned.
    pub fn reply_towards(&self, position: &Position, wanted: &dyn Fn(usize) -> bool, seed: u64) -> Option<Move> {
        let mut replies: Vec<_> = position.successors().collect();
        replies.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        let starts = replies.iter().map(|&(_, next)| next).collect();
        self.cards_from(starts).find(|&(_, index, _)| wanted(index)).map(|(start, ..)| replies[start].0)
    }

    /// The cards that can come up from `starts`, the nearest first, each with the index of its start and its own.
    fn cards_from(&self, starts: Vec<Position>) -> impl Iterator<Item = (usize, usize, Card)> {
        let mut seen: HashSet<_> = starts.iter().copied().collect();
        let mut open: VecDeque<_> = starts.into_iter().enumerate().collect();
        std::iter::from_fn(move || {
            while let Some((start, position)) = open.pop_front() {
                let Some(advice) = self.advice(&position) else { continue };
                if self.kind == StrategyKind::Complete || seen.len() < MOST_EXPLORED {
                    let replies = position.play(advice.mv()).ok()?.successors().map(|(_, next)| next);
                    open.extend(replies.filter(|&next| seen.insert(next)).map(|next| (start, next)));
                }
                if let Advice::Card(index, card) = advice {
                    return Some((start, index, card));
                }
            }
            None
        })
    }

    /// The same strategy, with its cards in the order of play and each turned as the earlier ones lead to it.
    fn in_order(&self) -> Strategy {
        let mut met = HashSet::new();
        let cards = self.cards_from(first_turns(self.rules, self.player)).filter(|&(_, index, _)| met.insert(index));
        Strategy::new(self.rules, self.player, self.value, self.kind, cards.map(|(.., card)| card).collect())
    }
}

/// The positions in which `player` can have their first move.
fn first_turns(rules: Rules, player: Player) -> Vec<Position> {
    let start = Position::new(rules);
    if start.turn() == player { vec![start] } else { start.successors().map(|(_, next)| next).collect() }
}

//! The first few cards, where there is no whole strategy to give: the game is too large, or the side is lost.

use std::collections::HashSet;

use oxo_rules::{Move, Position};

use super::card::{Card, traps};
use crate::coach::Habit;
use crate::threats::is_safe;
use crate::{Cancelled, Job, Table, Value};

const MOST_CARDS: usize = 12;
/// It looks this many of the learner's turns into the game, at this many positions of each.
const TURNS: usize = 8;
const WIDTH: usize = 40;

/// Cards for the learner's first turns, which are at `starts`. The opponent's first move may be any, and their later
/// ones are their best. Of each turn's positions, those with the fewest good moves come first.
pub(super) fn cards(table: &Table, starts: Vec<Position>, job: &Job) -> Result<Vec<Card>, Cancelled> {
    let (symmetries, start) = (table.rules().symmetries(), Position::new(table.rules()));
    let (mut cards, mut seen, mut turn) = (Vec::new(), HashSet::new(), starts);
    for _ in 0..TURNS {
        turn.retain(|position| {
            let is_new = !seen.contains(position);
            seen.extend(symmetries.iter().map(|symmetry| symmetry.position(position)));
            is_new
        });
        let (first, mut onward) = (cards.len(), Vec::new());
        for position in turn.into_iter().take(WIDTH) {
            job.check()?;
            let habit = Habit::at(&position).map(|(_, mv)| mv);
            let Some(mv) = habit.or_else(|| best_move(table, &position)) else { continue };
            cards.extend(habit.is_none().then(|| Card::new(table, position, mv)));
            onward.extend(position.play(mv).map(|after| (after, position == start)));
        }
        cards[first..].sort_by_key(|card| card.good_moves().map_or(0, |good| good.count));
        if cards.len() >= MOST_CARDS {
            break;
        }
        turn = onward.iter().flat_map(|(after, any)| replies(table, after, *any)).collect();
    }
    cards.truncate(MOST_CARDS);
    Ok(cards)
}

/// The quickest win, or else the move of the best value that sets the most traps. `None` if all lose to the reply.
fn best_move(table: &Table, position: &Position) -> Option<Move> {
    let rated = table.moves(position)?;
    let best = rated.iter().map(|&(_, verdict)| verdict.value).max()?;
    let good = position.successors().zip(rated).filter(|((_, next), (_, own))| own.value == best && is_safe(next));
    let traps = |next: &Position| if best == Value::Win { 0 } else { traps(table, next).0 };
    good.max_by_key(|((_, next), (_, verdict))| (traps(next), *verdict)).map(|((mv, _), _)| mv)
}

/// Where the opponent's best moves lead, or `any` of their moves.
fn replies(table: &Table, position: &Position, any: bool) -> Vec<Position> {
    let rated = table.moves(position).unwrap_or_default();
    let best = rated.iter().map(|&(_, verdict)| verdict).max();
    let replies = position.successors().zip(rated).filter(|(_, (_, verdict))| any || Some(*verdict) == best);
    replies.map(|((_, next), _)| next).collect()
}

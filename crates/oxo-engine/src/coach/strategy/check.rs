//! Plays a strategy against every reply. It uses `oxo-rules` and nothing of the engine, not even its habits, so that
//! a fault in the solver or the finder cannot hide itself.

use std::collections::{HashMap, HashSet};

use oxo_rules::{Move, Player, Position, Rules};

/// Where a strategy fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Flaw {
    #[error("no habit and no card gives a legal move at {0}")]
    NoMove(Position),
    #[error("the game can end at {0}, which is worse than was promised")]
    BadEnding(Position),
    #[error("the opponent can keep the game going for ever from {0}")]
    NoProgress(Position),
}

/// Whether the two habits and `cards` never lose for `player` or, if they `must_win`, always win with no position
/// repeated.
pub fn check_strategy(rules: Rules, player: Player, must_win: bool, cards: &[(Position, Move)]) -> Result<(), Flaw> {
    let mut after_card = HashMap::new();
    for symmetry in rules.symmetries() {
        for (position, mv) in cards {
            let next = position.play(*mv).map_err(|_| Flaw::NoMove(*position))?;
            after_card.entry(symmetry.position(position)).or_insert(symmetry.position(&next));
        }
    }
    let start = Position::new(rules);
    let (mut onward, mut open) = (HashMap::new(), vec![start]);
    while let Some(position) = open.pop() {
        if onward.contains_key(&position) {
            continue;
        }
        let next: Vec<_> = if position.is_over() {
            let acceptable = position.winner().map_or(!must_win, |winner| winner == player);
            acceptable.then(Vec::new).ok_or(Flaw::BadEnding(position))?
        } else if position.turn() == player {
            vec![after_habit(&position).or(after_card.get(&position).copied()).ok_or(Flaw::NoMove(position))?]
        } else {
            successors(&position).collect()
        };
        open.extend(&next);
        onward.insert(position, next);
    }
    if must_win && !always_ends(&onward) { Err(Flaw::NoProgress(start)) } else { Ok(()) }
}

fn successors(position: &Position) -> impl Iterator<Item = Position> + use<> {
    position.successors().map(|(_, next)| next)
}

fn after_habit(position: &Position) -> Option<Position> {
    let player = position.turn();
    let lost = |position: Position| position.winner() == Some(!player);
    successors(position).find(|next| next.winner() == Some(player)).or_else(|| {
        let safe: Vec<_> = successors(position).filter(|&next| !lost(next) && !successors(&next).any(lost)).collect();
        (safe.len() == 1).then(|| safe[0])
    })
}

/// Whether there is no cycle: taking away the positions that lead only to those already taken leaves none.
fn always_ends(onward: &HashMap<Position, Vec<Position>>) -> bool {
    let mut left: HashSet<_> = onward.keys().collect();
    loop {
        let stays = |position: &&Position| onward[*position].iter().any(|next| left.contains(next));
        let fewer: HashSet<_> = left.iter().copied().filter(stays).collect();
        if fewer.len() == left.len() {
            return left.is_empty();
        }
        left = fewer;
    }
}

//! The two habits, which settle most moves of a small game without any thought.

use oxo_rules::{Move, Position};

use crate::threats::{is_safe, wins_at_once};

/// A rule of thumb that is never wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Habit {
    /// Win at once if you can.
    Win,
    /// If only one move does not lose by the opponent's next, play it.
    OnlySafeMove,
}

impl Habit {
    /// The first habit that applies to the player to move, and a move that follows it.
    pub fn at(position: &Position) -> Option<(Habit, Move)> {
        if let Some(mv) = wins_at_once(position) {
            return Some((Habit::Win, mv));
        }
        let mut safe = position.successors().filter(|(_, next)| is_safe(next));
        let (mv, _) = safe.next()?;
        safe.next().is_none().then_some((Habit::OnlySafeMove, mv))
    }
}

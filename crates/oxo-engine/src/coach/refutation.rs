//! Why a move is wrong.

use oxo_rules::{Game, Move, Player, Position};

use super::Idea;
use crate::{Value, Verdict};

/// The line that shows a move to be wrong, and the idea in it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Refutation {
    /// Who made the wrong move.
    pub player: Player,
    /// The best play, from the position before the wrong move. It is never empty.
    pub line: Vec<Move>,
    /// Whether the line starts with the better move that was missed. If not, it starts with the wrong one.
    pub missed: bool,
    /// What the line's first move is proven to be worth to `player`.
    pub verdict: Option<Verdict>,
    /// What happens in the line, if it has a name.
    pub idea: Option<Idea>,
}

impl Refutation {
    /// Finds the idea in `line`, whose first move from `start` is worth `verdict` in `game`.
    pub(super) fn new(game: &Game, start: &Position, line: Vec<Move>, verdict: Option<Verdict>) -> Refutation {
        let player = start.turn();
        let idea = verdict.and_then(|verdict| match verdict.value {
            Value::Win => Idea::of_win(game, start, &line, player),
            Value::Loss => Idea::of_win(game, start, &line, !player),
            Value::Draw => Idea::of_draw(game, start, &line),
        });
        Refutation { player, line, missed: false, verdict, idea }
    }

    /// How many of the line's moves to show at first: up to its idea, or else to the first move that the player has not
    /// seen.
    pub fn key_ply(&self) -> usize {
        self.idea.map_or(if self.missed { 1 } else { 2 }, |idea| idea.plies).min(self.line.len())
    }
}

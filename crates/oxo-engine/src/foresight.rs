//! What a level knows of how the game stands, for offers of a draw.

use oxo_rules::{Game, Player};

use crate::engine::is_small;
use crate::{Cancelled, Engine, Job, Level, Value};

impl Engine {
    /// Who can force a win, as far as `level` looks ahead.
    pub fn foreseen_winner(&self, game: &Game, level: Level, job: &Job) -> Result<Option<Player>, Cancelled> {
        let farthest = match level {
            Level::Random => return Ok(None),
            Level::Easy => 2,
            Level::Medium => 4,
            Level::Hard => 10,
            Level::Perfect => u32::MAX,
        };
        let habit = level.habit().filter(|_| is_small(game.rules()));
        let farthest = habit.and_then(|habit| habit.horizons.last().copied()).unwrap_or(farthest);
        let seen = self.evaluate(game, job)?.verdict.filter(|verdict| verdict.plies.unwrap_or(u32::MAX) <= farthest);
        let mover = game.position().turn();
        Ok(seen.and_then(|verdict| match verdict.value {
            Value::Win => Some(mover),
            Value::Loss => Some(!mover),
            Value::Draw => None,
        }))
    }
}

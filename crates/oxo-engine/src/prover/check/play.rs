//! Checking a search's verdict under any rules, by playing its moves against every answer.

use std::collections::HashSet;

use oxo_rules::{Game, Move, Movement, Player, Position};

use super::{Checked, require};
use crate::search::{Adviser, with_adviser};
use crate::{Job, ProofError, Value, Verdict};

/// This bounds the memory. What is forgotten is checked again.
const MOST_REMEMBERED: usize = 2_000_000;

/// Checks the value of `mv`, and that a win takes no longer than it says. Returns the positions met.
pub(super) fn check_move(game: &Game, mv: Move, verdict: Verdict, job: &Job) -> Checked<usize> {
    let position = game.position();
    let next = position.play(mv).map_err(|_| ProofError::Unsound)?;
    with_adviser(game, job, |adviser| {
        let mut checker = PlayChecker { game, adviser, job, path: vec![mv], checked: HashSet::new(), steps: 1 };
        if verdict.value == Value::Draw {
            // Only a game that is over, or that must end, can be played out to a draw.
            let must_end = position.rules().movement() == Movement::None;
            let plies = if must_end { next.empty_cells().len() as u32 } else { 0 };
            Player::BOTH.into_iter().try_for_each(|hero| checker.gets(&next, hero, Value::Draw, plies))?;
        } else {
            let winner = if verdict.value == Value::Win { position.turn() } else { !position.turn() };
            let plies = verdict.plies.map_or_else(|| checker.adviser.distance(mv, winner), Ok)?;
            checker.gets(&next, winner, Value::Win, plies.saturating_sub(1))?;
        }
        Ok(checker.steps)
    })
}

struct PlayChecker<'a> {
    game: &'a Game,
    adviser: &'a mut dyn Adviser,
    job: &'a Job,
    /// The moves since the game's position.
    path: Vec<Move>,
    checked: HashSet<(Position, Player, u32)>,
    steps: usize,
}

impl PlayChecker<'_> {
    /// The game ends within `plies`, and `hero` gets `value` or better.
    fn gets(&mut self, position: &Position, hero: Player, value: Value, plies: u32) -> Checked<()> {
        self.job.check()?;
        if let Some(outcome) = position.outcome() {
            return require(Value::of(outcome, hero) >= value);
        } else if self.game.would_draw(position) || plies == 0 {
            return require(self.game.would_draw(position) && value == Value::Draw);
        } else if self.checked.contains(&(*position, hero, plies)) {
            return Ok(());
        }
        let mut moves: Vec<_> = position.successors().collect();
        if position.turn() == hero {
            let winner = if value == Value::Win { hero } else { !hero };
            let advice = match moves.iter().find(|(_, next)| next.winner() == Some(hero)) {
                Some(&(mv, _)) => Some(mv),
                None => self.adviser.advise(&self.path, winner, plies)?,
            };
            moves.retain(|&(mv, _)| Some(mv) == advice);
            require(!moves.is_empty())?;
        }
        for (mv, next) in moves {
            self.path.push(mv);
            self.gets(&next, hero, value, plies - 1)?;
            self.path.pop();
        }
        if self.checked.len() == MOST_REMEMBERED {
            self.checked.clear();
        }
        self.checked.insert((*position, hero, plies));
        self.steps += 1;
        Ok(())
    }
}

//! Checking a sample of a table's values, by means that share no code with the solver.

use std::collections::HashMap;

use oxo_rules::{Phase, Position};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::Table;
use super::plan::Method;
use super::planner::FREE_CELLS_ON_DEMAND;
use crate::sample::random_position;
use crate::{Cancelled, Job, Value};

const AGAINST_SUCCESSORS: u64 = 2_000;
const AGAINST_SEARCH: u64 = 24;
/// On boards with many free cells, the search goes this many placements deep.
const SHALLOW_SEARCH: usize = 3;

/// How many positions were checked in each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Verification {
    /// Against the best of their successors.
    pub successors: usize,
    /// Against a plain alpha-beta search through the rest of the placement phase.
    pub searched: usize,
}

/// Why a table was not verified.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum VerifyError {
    #[error("the table is wrong about {0}")]
    Wrong(Position),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Table {
    /// Checks a sample of the stored values, which `seed` chooses.
    #[doc(hidden)]
    pub fn verify(&self, seed: u64, job: &Job) -> Result<Verification, VerifyError> {
        let last = self.rules().placements();
        let plies: Vec<_> = self.plan.kept_tiers().chain(last..last + 4).collect();
        let searched_plies = match self.plan.method {
            Method::Swept { stored } | Method::Ending { stored } => stored,
            Method::Dense | Method::Listed { .. } => {
                let deep = self.rules().cells().len().saturating_sub(FREE_CELLS_ON_DEMAND);
                deep.max(last / 3).min(last - SHALLOW_SEARCH)
            }
        };
        let started = Position::new(self.rules()).placed();
        let check = |count: u64, plies: &[usize], agrees: fn(&Table, &Position) -> Option<bool>| {
            let sample = (0..count).into_par_iter().filter_map(|number| {
                let mut rng = ChaCha8Rng::seed_from_u64(seed.wrapping_add(number));
                random_position(self.rules(), plies[number as usize % plies.len()].saturating_sub(started), &mut rng)
            });
            let check_one = |position| {
                job.check()?;
                if agrees(self, &position) == Some(true) { Ok(1) } else { Err(VerifyError::Wrong(position)) }
            };
            sample.map(check_one).sum::<Result<usize, VerifyError>>()
        };
        Ok(Verification {
            successors: check(AGAINST_SUCCESSORS, &plies, Table::agrees_with_successors)?,
            searched: check(AGAINST_SEARCH, &[searched_plies], Table::agrees_with_search)?,
        })
    }

    fn agrees_with_successors(&self, position: &Position) -> Option<bool> {
        let stored = self.lookup().get(position)?;
        Some(if self.has_distances(position.placed()) {
            self.moves(position)?.into_iter().map(|(_, verdict)| verdict).max()? == stored
        } else {
            self.values(position)?.into_iter().map(|(_, value)| value).max()? == stored.value
        })
    }

    fn agrees_with_search(&self, position: &Position) -> Option<bool> {
        let stored = self.lookup().get(position)?.value;
        let mut known = HashMap::new();
        let mut reaches = |goal| self.reaches(position, goal, &mut known);
        Some(reaches(Value::Win) == (stored == Value::Win) && reaches(Value::Draw) == (stored >= Value::Draw))
    }

    /// Whether the player to move can force `goal` or better. Only the moving phase is read from the table.
    fn reaches(&self, position: &Position, goal: Value, known: &mut HashMap<(Position, Value), bool>) -> bool {
        if let Some(outcome) = position.outcome() {
            return Value::of(outcome, position.turn()) >= goal;
        }
        if position.phase() == Phase::Moving {
            return self.lookup().get(position).is_some_and(|verdict| verdict.value >= goal);
        }
        if position.successors().any(|(_, next)| next.winner() == Some(position.turn())) {
            return true;
        }
        if let Some(&reached) = known.get(&(*position, goal)) {
            return reached;
        }
        let spoiler = if goal == Value::Win { Value::Draw } else { Value::Win };
        let reached = position.successors().any(|(_, next)| !self.reaches(&next, spoiler, known));
        known.insert((*position, goal), reached);
        reached
    }
}

//! A solved game, as its users see it.

use std::fmt;

use oxo_rules::{Move, Position, Rules};

use super::census::{Census, Countable};
use super::cost::{Cost, Estimate};
use super::error::SolveError;
use super::listed::Listed;
use super::lookup::Lookup;
use super::meter::Meter;
use super::ordered::Ordered;
use super::plan::{Method, Plan};
use super::tiers::Tiers;
use crate::cpu::{Cpu, with_best_cpu};
use crate::{Cancelled, Job, Value, Verdict, search};

/// Runs `$body` with `$word` as the narrowest word that holds the plan's board.
macro_rules! with_word {
    ($plan:expr, $word:ident => $body:expr) => {
        match $plan.rules.cells().len() {
            ..=32 => {
                type $word = u32;
                $body
            }
            33..=64 => {
                type $word = u64;
                $body
            }
            _ => {
                type $word = u128;
                $body
            }
        }
    };
}

enum Contents {
    Dense(Box<dyn Countable>),
    Swept(Tiers<u32>),
}

/// The exact value of every position of one game. [`Engine::solve`](crate::Engine::solve) makes one.
///
/// Distances are known everywhere, except in the placement phase of games as large as `grand`. There, only short ones
/// are given. In those games and some smaller ones, a query about that phase takes hundredths of a second. On a large
/// board whose start position leads to few others, only those are known.
///
/// ```
/// use oxo_engine::{Engine, Job, Value};
/// let rules = oxo_rules::Preset::TicTacToe.rules();
/// let table = Engine::new().solve(rules, &Job::new())?;
/// let verdict = table.verdict(&rules.parse_position("XO./.../... X")?).unwrap();
/// assert_eq!((verdict.value, verdict.plies), (Value::Win, Some(5)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Table {
    pub(crate) plan: Plan,
    contents: Contents,
}

impl Table {
    pub(crate) fn build(plan: Plan, job: &Job) -> Result<Table, SolveError> {
        with_best_cpu!(cpu => Table::build_on(cpu, plan, job))
    }

    pub(super) fn build_on(cpu: impl Cpu, plan: Plan, job: &Job) -> Result<Table, SolveError> {
        let meter = &Meter::new(job, Some(Cost::of(plan.rules).seconds(plan) * 1e9));
        let contents = match plan.method {
            Method::Dense if plan.rules.oldest() => Contents::Dense(match plan.rules.cells().len() {
                ..=64 => Box::new(Ordered::<u64>::solve(cpu, plan.rules, meter)?),
                _ => Box::new(Ordered::<u128>::solve(cpu, plan.rules, meter)?),
            }),
            Method::Dense => {
                with_word!(plan, W => Contents::Dense(Box::new(Tiers::<W>::dense(cpu, plan, meter)?)))
            }
            Method::Listed { .. } => Contents::Dense(Box::new(Listed::solve(plan.rules)?)),
            _ => Contents::Swept(Tiers::swept(cpu, plan, meter)?),
        };
        Ok(Table { plan, contents })
    }

    /// A table of draws, to be read into.
    pub(super) fn blank(plan: Plan) -> Table {
        let contents = with_best_cpu!(cpu => match plan.method {
            Method::Dense if plan.rules.oldest() => Contents::Dense(Box::new(Ordered::<u128>::blank(plan.rules))),
            Method::Dense => with_word!(plan, W => Contents::Dense(Box::new(Tiers::<W>::blank(cpu, plan)))),
            Method::Listed { .. } => Contents::Dense(Box::new(Listed::blank(plan.rules))),
            _ => Contents::Swept(Tiers::blank(cpu, plan)),
        });
        Table { plan, contents }
    }

    pub(super) fn lookup(&self) -> &dyn Lookup {
        match &self.contents {
            Contents::Dense(tiers) => tiers.as_ref(),
            Contents::Swept(tiers) => tiers,
        }
    }

    pub(super) fn lookup_mut(&mut self) -> &mut dyn Lookup {
        match &mut self.contents {
            Contents::Dense(tiers) => tiers.as_mut(),
            Contents::Swept(tiers) => tiers,
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        match self.plan.method {
            Method::Listed { count } => Estimate::of_list(count).memory as usize,
            _ => self.lookup().codes().iter().map(|codes| codes.low.len() + codes.high.len()).sum(),
        }
    }

    /// The rules that it solves. They are never endless, as history plays no part in values.
    pub fn rules(&self) -> Rules {
        self.plan.rules
    }

    pub(crate) fn census(&self, job: &Job) -> Result<Census, Cancelled> {
        match &self.contents {
            Contents::Dense(tiers) => tiers.census(self.plan, job),
            Contents::Swept(_) => unreachable!("`Plan::for_census` gives only dense plans"),
        }
    }

    /// What `position` is worth to the player to move. `None` for a position that it does not know.
    pub fn verdict(&self, position: &Position) -> Option<Verdict> {
        if !self.covers(position) {
            None
        } else if let Some(verdict) = self.lookup().get(position).filter(|_| self.has_distances(position.placed())) {
            Some(verdict)
        } else if let Some(outcome) = position.outcome() {
            Some(Verdict::new(Value::of(outcome, position.turn()), Some(0)))
        } else {
            self.moves(position)?.into_iter().map(|(_, verdict)| verdict).max()
        }
    }

    /// Every legal move, in order, with what it is worth to the player who makes it. `None` for other rules.
    pub fn moves(&self, position: &Position) -> Option<Vec<(Move, Verdict)>> {
        if self.has_distances(position.placed() + 1) {
            self.rate(position, true)
        } else {
            Some(search::add_short_distances(*position, self.values(position)?))
        }
    }

    /// As [`moves`](Table::moves), without spending anything on distances.
    pub(crate) fn values(&self, position: &Position) -> Option<Vec<(Move, Value)>> {
        Some(self.rate(position, false)?.into_iter().map(|(mv, verdict)| (mv, verdict.value)).collect())
    }

    fn rate(&self, position: &Position, distances: bool) -> Option<Vec<(Move, Verdict)>> {
        if !self.covers(position) {
            return None;
        }
        match (self.lookup().get_successors(position), &self.contents) {
            (None, Contents::Swept(tiers)) => tiers.sweep_moves(position, distances),
            (stored, _) => Some(stored?.into_iter().map(|(mv, next)| (mv, next.one_move_earlier())).collect()),
        }
    }

    fn covers(&self, position: &Position) -> bool {
        let too_early = matches!(self.plan.method, Method::Ending { stored } if position.placed() < stored);
        position.rules().with_endless(false) == self.plan.rules && !too_early
    }

    /// Whether verdicts from `placed` stones on, with their distances, take no more than a look-up.
    pub(crate) fn looks_up(&self, placed: usize) -> bool {
        matches!(self.contents, Contents::Dense(_)) || placed >= self.plan.rules.placements()
    }

    pub(super) fn has_distances(&self, placed: usize) -> bool {
        self.plan.distances || placed >= self.plan.rules.placements()
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("plan", &self.plan).finish_non_exhaustive()
    }
}

//! Proving what a position is worth where no table fits.
//!
//! A [`study`] tries each argument that applies: the [`placing`] game, and in misère a [`mirror`] or [`counting`]. The
//! general search, which knows every rule, does the rest. Each makes a [`claim`], which a separate [`check`] can test.
//! Analysis and play use the same arguments for each of a position's [`moves`].

mod check;
mod claim;
mod counting;
mod gaps;
mod mirror;
mod moves;
mod placing;
mod study;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use oxo_rules::{Game, Move, Player};

use self::claim::Claim;
pub(crate) use self::moves::search_and_prove;
use self::placing::Solver;
use self::study::{Prover, Study, WORK_AT_A_TIME};
use crate::budget::{Budget, ClockedLimit, Stop};
use crate::search::{Goal, search};
use crate::{Bounds, Cancelled, Engine, Job, Value, Verdict};

/// The cap on a proof's table, however much memory is free.
const MOST_BYTES: u64 = 2_200_000_000;
/// A win's distance gets as much work as the win did, or this if it is more.
const LEAST_WORK_TO_MEASURE: u64 = 1_000_000;
/// The general search starts with this many nodes, and has four times as many at each try.
const FIRST_SEARCH: u64 = 20_000;

/// How a result was proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Argument {
    /// The game is over.
    Over,
    /// On an empty board, X could steal any winning strategy of O's.
    Stealing,
    /// In misère, a player answers each move with its image.
    Mirror,
    /// In misère, a player always has a move that makes no line.
    Counting,
    /// Stones never move, and a player can block every line.
    Blockade,
    /// A player can block every line and have a stone to spare, which then jumps about for ever.
    Fortress,
    /// Stones never move, and a player holds with the help of their own threats.
    Defence,
    /// A player forces a line while stones are still being placed.
    Attack,
    /// A search of every defence, to the end of the game.
    Search,
}

impl Argument {
    /// Its name in lower case, such as `attack`.
    pub const fn name(self) -> &'static str {
        match self {
            Argument::Over => "over",
            Argument::Stealing => "stealing",
            Argument::Mirror => "mirror",
            Argument::Counting => "counting",
            Argument::Blockade => "blockade",
            Argument::Fortress => "fortress",
            Argument::Defence => "defence",
            Argument::Attack => "attack",
            Argument::Search => "search",
        }
    }
}

/// Why there is no proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum ProofError {
    #[error("nothing was proven in the time")]
    OutOfTime,
    #[error("the checker rejects the proof")]
    Unsound,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// One part of a proof: that `player` gets `value` or better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guarantee {
    /// Whom it is about.
    pub player: Player,
    /// A win, or a draw.
    pub value: Value,
    /// How.
    pub argument: Argument,
}

/// What has been proven about a position, with what it rests on. [`Engine::prove`] makes one.
///
/// ```
/// use oxo_engine::{Argument, Engine, Job, Verdict};
/// let rules: oxo_rules::Rules = "--size 6 --line 5 --movement none".parse()?;
/// let proof = Engine::new().prove(rules, std::time::Duration::MAX, &Job::new())?;
/// assert_eq!((proof.verdict(), proof.argument()), (Some(Verdict::DRAW), Argument::Blockade));
/// proof.verify(&Job::new())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Proof {
    game: Game,
    bounds: Bounds,
    claims: Vec<Claim>,
    /// What it remembers makes the check quicker.
    solver: Option<Arc<dyn Solver>>,
}

impl Engine {
    /// Tries for up to `time`, on every core and with no table, to prove what the game's position is worth. Rules stand
    /// for the start of their game. The job's progress is the time gone.
    ///
    /// If the time runs out with half of the answer, such as that O cannot lose, that is the proof.
    pub fn prove(&self, game: impl Into<Game>, time: Duration, job: &Job) -> Result<Proof, ProofError> {
        let host = self.host();
        let bytes = host.free_memory().map_or(MOST_BYTES / 4, |free| free / 2).min(MOST_BYTES) as usize;
        let proof = prove(game.into(), ClockedLimit::Time(time, host), bytes, host.cores(), &job.timed(host, time));
        job.report(None);
        proof
    }
}

fn prove(game: Game, limit: ClockedLimit, bytes: usize, threads: usize, job: &Job) -> Result<Proof, ProofError> {
    let (position, budget) = (game.position(), &mut Budget::new(limit, u64::MAX, job));
    let mut prover = Prover::new(&position, bytes, threads);
    let mut study = prover.study(&game);
    // A stage that is stopped keeps what it has found.
    if !study.is_settled() {
        budget.allow(0.8);
        prover.prepare_counting(&position, budget);
        prover.try_counting(&mut study, budget).ok();
    }
    budget.allow(if prover.is_complete(&position) { 1.0 } else { 0.7 });
    while prover.try_placing(&mut study, WORK_AT_A_TIME, budget).unwrap_or(false) {}
    budget.allow(1.0);
    let work = budget.spent().max(LEAST_WORK_TO_MEASURE);
    prover.measure(&mut study, &mut budget.rest(work)).ok();
    search_until_settled(&game, &mut study, budget).ok();
    job.check()?;
    let Study { bounds, claims, .. } = study;
    if claims.is_empty() {
        Err(ProofError::OutOfTime)
    } else {
        Ok(Proof { game, bounds, claims, solver: prover.solver })
    }
}

fn search_until_settled(game: &Game, study: &mut Study, budget: &mut Budget) -> Result<(), Stop> {
    let mut nodes = FIRST_SEARCH;
    while !study.is_settled() {
        budget.spend(0)?;
        let report = search(game, Goal::EveryMove, budget.next_limit(nodes), 0, budget.job()).map_err(|_| Stop)?;
        if let Some(verdict) = report.verdict {
            let rated = report.moves.into_iter().filter_map(|(mv, verdict)| Some((mv, verdict?)));
            let needed = rated.filter(|&(mv, _)| verdict.value != Value::Win || Some(mv) == report.best);
            study.add(Claim::Search(needed.collect()));
        }
        budget.spend(nodes as usize)?;
        nodes = nodes.saturating_mul(4);
    }
    Ok(())
}

impl Proof {
    /// The worst and the best that the player to move may still get.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// What the position is worth to the player to move, unless only half of that is proven. A win has its exact
    /// distance where that was quick to find.
    pub fn verdict(&self) -> Option<Verdict> {
        self.bounds.value().map(|value| Verdict::new(value, claim::plies(&self.claims, &self.game.position())))
    }

    /// The argument that did most of the work.
    pub fn argument(&self) -> Argument {
        self.guarantees().into_iter().map(|guarantee| guarantee.argument).max().unwrap_or(Argument::Over)
    }

    /// What each player is sure of, and by which argument.
    pub fn guarantees(&self) -> Vec<Guarantee> {
        let position = self.game.position();
        let guarantee = |player: Player| {
            let value = self.bounds.seen_by(player, position.turn()).worst;
            let gives = |claim: &&Claim| claim.bounds(&position).seen_by(player, position.turn()).worst == value;
            let argument = self.claims.iter().find(gives).filter(|_| value != Value::Loss)?.argument(&position);
            Some(Guarantee { player, value, argument })
        };
        Player::BOTH.into_iter().filter_map(guarantee).collect()
    }

    /// Where the player to move wins: a move that does it, and soonest if the distance is known.
    pub fn first_move(&self) -> Option<Move> {
        self.claims.iter().find_map(Claim::first_move).filter(|_| self.bounds.worst == Value::Win)
    }

    /// For a blockade or a fortress: how many more stones are always enough to block every line.
    pub fn blockers(&self) -> Option<usize> {
        self.claims.iter().filter_map(Claim::blockers).max()
    }

    /// Goes over the whole proof with a checker that is separate from the searches, and returns how many steps it has.
    pub fn verify(&self, job: &Job) -> Result<usize, ProofError> {
        let claimed = (self.bounds, self.verdict().and_then(|verdict| verdict.plies));
        check::check(&self.game, &self.claims, claimed, self.solver.as_deref().map(|solver| solver as _), job)
    }
}

impl fmt::Debug for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Proof").field("bounds", &self.bounds).field("claims", &self.claims).finish_non_exhaustive()
    }
}

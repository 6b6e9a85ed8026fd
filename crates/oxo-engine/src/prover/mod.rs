//! Proving a game's result where no table fits.
//!
//! A draw is proven by a [`blockade`] and a win by an [`attack`], each within its [`scope`]. Both stay in the placement
//! phase. A separate [`check`] goes over what they find.

mod attack;
mod blockade;
mod budget;
mod check;
mod lemma;
mod packed_board;
mod scope;
#[cfg(test)]
mod tests;

use std::time::Duration;

use oxo_rules::{Move, Position, Rules};

use self::attack::Attack;
use self::budget::ProofBudget;
use self::lemma::Lemma;
use self::packed_board::PackedBoard;
use crate::cpu::with_best_cpu;
use crate::{Cancelled, Engine, Host, Job, Value, Verdict};

/// Runs `$body` with the board as a [`PackedBoard`] whose words hold `$bits`, on the best processor.
macro_rules! with_board {
    ($rules:expr, $bits:expr, $cpu:ident, $board:ident => $body:expr) => {
        with_best_cpu!($cpu => if $bits <= 64 {
            let $board = &PackedBoard::<u64>::new($rules);
            $body
        } else {
            let $board = &PackedBoard::<u128>::new($rules);
            $body
        })
    };
}

/// How a result was proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Argument {
    /// X forces a line while stones are still being placed.
    Attack,
    /// Stones never move, and either player can block every line.
    Blockade,
    /// Either player can block every line and have a stone to spare, which then jumps about for ever.
    Fortress,
}

impl Argument {
    /// `attack`, `blockade` or `fortress`.
    pub const fn name(self) -> &'static str {
        match self {
            Argument::Attack => "attack",
            Argument::Blockade => "blockade",
            Argument::Fortress => "fortress",
        }
    }
}

/// Why there is no proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum ProofError {
    #[error("none of oxo's methods of proof can settle these rules")]
    Hopeless,
    #[error("every argument was tried, and none settles these rules")]
    NotFound,
    #[error("nothing was proven in the time")]
    OutOfTime,
    #[error("nothing was proven in the memory available")]
    OutOfMemory,
    #[error("the checker rejects the proof")]
    Unsound,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

#[derive(Clone, Debug)]
enum Evidence {
    Win { moves: usize, first: Move },
    Draw { argument: Argument, lemmas: Vec<Lemma>, stones: usize },
}

/// The result of a game from the empty board, with what it rests on. [`Engine::prove`] makes one.
///
/// ```
/// use oxo_engine::{Argument, Engine, Job, Verdict};
/// let rules = "--size 6 --line 5 --movement none".parse()?;
/// let proof = Engine::new().prove(rules, std::time::Duration::MAX, &Job::new())?;
/// assert_eq!((proof.verdict(), proof.argument()), (Verdict::DRAW, Argument::Blockade));
/// proof.verify(&Job::new())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Proof {
    rules: Rules,
    host: &'static dyn Host,
    evidence: Evidence,
}

impl Engine {
    /// Tries for up to `time` to prove the result of `rules`, with no table. The job's progress is the time gone.
    pub fn prove(&self, rules: Rules, time: Duration, job: &Job) -> Result<Proof, ProofError> {
        let (may_draw, may_win) = (scope::may_draw(rules), scope::may_win(rules));
        if !may_draw && !may_win {
            return Err(ProofError::Hopeless);
        }
        let budget = &mut ProofBudget::new(self.host(), time, job);
        let mut evidence = if may_draw { prove_draw(rules, budget)? } else { None };
        if may_win && evidence.is_none() {
            evidence = prove_win(rules, budget)?;
        }
        Ok(Proof { rules, host: self.host(), evidence: evidence.ok_or(ProofError::NotFound)? })
    }
}

fn prove_draw(rules: Rules, budget: &mut ProofBudget<'_>) -> Result<Option<Evidence>, ProofError> {
    let Some((argument, most)) = scope::draw_by_blocking(rules) else { return Ok(None) };
    let bits = rules.cells().len().max(rules.lines().len());
    let found = with_board!(rules, bits, cpu, board => blockade::prove(cpu, board, most, budget))?;
    Ok(found.map(|(lemmas, stones)| Evidence::Draw { argument, lemmas, stones }))
}

fn prove_win(rules: Rules, budget: &mut ProofBudget<'_>) -> Result<Option<Evidence>, ProofError> {
    let (start, most) = (Position::new(rules), rules.placements().div_ceil(2));
    let found =
        with_board!(rules, rules.cells().len(), cpu, board => Attack::new(cpu, board, &start, budget).shortest(most))?;
    Ok(found.map(|(moves, cell)| Evidence::Win { moves, first: Move::Place(cell) }))
}

impl Proof {
    /// What the empty board is worth to X. A win has its exact distance.
    pub fn verdict(&self) -> Verdict {
        match self.evidence {
            Evidence::Win { moves, .. } => Verdict::new(Value::Win, Some(2 * moves as u32 - 1)),
            Evidence::Draw { .. } => Verdict::DRAW,
        }
    }

    /// How it was proven.
    pub fn argument(&self) -> Argument {
        match self.evidence {
            Evidence::Win { .. } => Argument::Attack,
            Evidence::Draw { argument, .. } => argument,
        }
    }

    /// For a win: a first move that wins soonest.
    pub fn first_move(&self) -> Option<Move> {
        if let Evidence::Win { first, .. } = self.evidence { Some(first) } else { None }
    }

    /// For a draw: how many stones are always enough to block every line.
    pub fn blockers(&self) -> Option<usize> {
        if let Evidence::Draw { stones, .. } = self.evidence { Some(stones) } else { None }
    }

    /// Goes over the whole proof with a checker that is separate from the search, and returns how many steps it has.
    pub fn verify(&self, job: &Job) -> Result<usize, ProofError> {
        let rules = self.rules;
        match &self.evidence {
            &Evidence::Win { moves, .. } => {
                let (start, budget) = (Position::new(rules), &mut ProofBudget::new(self.host, Duration::MAX, job));
                with_board!(rules, rules.cells().len(), cpu, board => {
                    check::win(rules, moves, &mut Attack::new(cpu, board, &start, budget), job)
                })
            }
            Evidence::Draw { argument, lemmas, stones } => {
                let needed = check::blockade(rules, lemmas, job)?;
                let applies =
                    scope::draw_by_blocking(rules).is_some_and(|(own, most)| own == *argument && needed <= most);
                if applies && needed == *stones { Ok(lemmas.len()) } else { Err(ProofError::Unsound) }
            }
        }
    }
}

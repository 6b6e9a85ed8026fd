//! Search, for boards beyond the solver.
//!
//! A selective search ([`alpha_beta`]) chooses the move and proves what wins and losses it can. An exhaustive one
//! ([`proof`]) then adds exact distances and draws.

mod alpha_beta;
mod board;
mod budget;
mod distances;
mod move_list;
mod proof;
mod root;
mod score;
mod tactics;
#[cfg(test)]
mod tests;
mod transpositions;

use oxo_rules::{Game, Move};

pub(crate) use self::budget::Allowance;
use self::budget::Budget;
pub use self::budget::Limit;
pub(crate) use self::distances::add_short_distances;
use self::root::{Candidate, Root};
use crate::{Cancelled, Job, Value, Verdict};

/// While fewer stones than this are on the board, a full search picks among nearly equal moves.
const OPENING_STONES: usize = 2;
const OPENING_WHIM: i32 = 16;

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Choosing a move to play.
    BestMove,
    /// Analysis: effort also goes into proving each move.
    EveryMove,
}

/// What a search found. Verdicts are proven and ignore history; `best` and `outlook` take it into account.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report {
    /// `None` only when the game is over.
    pub(crate) best: Option<Move>,
    pub(crate) verdict: Option<Verdict>,
    /// Every legal move in order, seen by the mover, with plies that count the move.
    pub(crate) moves: Vec<(Move, Option<Verdict>)>,
    /// A guess from -1 to 1, for the mover.
    pub(crate) outlook: f64,
    /// The same for each of `moves`. Only [`Goal::EveryMove`] gives the worse moves more than an upper bound.
    pub(crate) outlooks: Vec<f64>,
    /// How the search expects the game to go on, from `best`. It may stop short of the end.
    pub(crate) line: Vec<Move>,
}

/// How well a player sees on one move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sight {
    /// The plies that it looks ahead, its own move included: at least 1.
    pub(crate) horizon: u32,
    /// The most by which it overrates a move that it cannot see through. A line one stone short is worth 60.
    pub(crate) whim: i32,
    /// The most work that it does, whatever the limit.
    pub(crate) nodes: u64,
}

/// Searches as well as `limit` allows.
pub(crate) fn search(game: &Game, goal: Goal, limit: Allowance, seed: u64, job: &Job) -> Result<Report, Cancelled> {
    job.check()?;
    let position = game.position();
    if let Some(outcome) = game.outcome() {
        let verdict = position.outcome().map(|ended| Verdict::new(Value::of(ended, position.turn()), Some(0)));
        let outlook = Value::of(outcome, position.turn()).outlook();
        return Ok(Report { best: None, verdict, moves: Vec::new(), outlook, outlooks: Vec::new(), line: Vec::new() });
    }
    let whim = if position.placed() < OPENING_STONES { OPENING_WHIM } else { 0 };
    let sight = Sight { horizon: alpha_beta::FARTHEST, whim, nodes: u64::MAX };
    let mut budget = Budget::new(limit, sight.nodes, job);
    let mut root = Root::new(game, sight, seed, &mut budget);
    // A stage that is stopped keeps what it has found, so `Stop` needs no handling.
    if goal == Goal::BestMove {
        root.find_best(1.0).ok();
    } else {
        root.find_best(0.4).ok();
        root.prove_each(0.3).ok();
    }
    let candidates = root.candidates;
    let mut moves: Vec<_> = candidates
        .iter()
        .map(|candidate| (candidate.mv, candidate.proven.map(|value| Verdict::new(value, None))))
        .collect();
    budget.allow(if goal == Goal::BestMove { 0.05 } else { 1.0 });
    proof::measure(position, &mut moves, &mut budget, goal == Goal::BestMove).ok();
    job.check()?;

    if !position.rules().is_plain() {
        moves.iter_mut().for_each(|(_, verdict)| *verdict = None);
    }
    let (best, outlook) = preferred(game, &candidates, &moves);
    let verdict = best_verdict(&moves);
    let mut rated: Vec<_> = moves.into_iter().zip(candidates.iter().map(|candidate| candidate.score)).collect();
    rated.sort_unstable_by_key(|&((mv, _), _)| mv);
    let outlook_of = |&((_, verdict), score): &((Move, Option<Verdict>), _)| {
        verdict.map_or_else(|| score::outlook(score), |verdict| verdict.value.outlook())
    };
    let outlooks = rated.iter().map(outlook_of).collect();
    let moves = rated.into_iter().map(|(rated, _)| rated).collect();
    Ok(Report { best: Some(best), verdict, moves, outlook, outlooks, line: vec![best] })
}

/// The move that a player with this sight would choose, unless the game is over.
pub(crate) fn choose(
    game: &Game,
    sight: Sight,
    limit: Allowance,
    seed: u64,
    job: &Job,
) -> Result<Option<Move>, Cancelled> {
    if game.outcome().is_some() {
        return Ok(None);
    }
    let mut budget = Budget::new(limit, sight.nodes, job);
    let mut root = Root::new(game, sight, seed, &mut budget);
    root.find_best(1.0).ok();
    job.check()?;
    let holds = root.candidates.iter().find(|candidate| candidate.proven != Some(Value::Loss));
    Ok(holds.or(root.candidates.first()).map(|candidate| candidate.mv))
}

/// The move to play and its outlook. `moves` is in the order of `candidates`, which settles whatever proofs do not.
fn preferred(game: &Game, candidates: &[Candidate], moves: &[(Move, Option<Verdict>)]) -> (Move, f64) {
    let in_this_game = |index: usize| {
        let (mv, verdict) = moves[index];
        let repeats = game.position().play(mv).is_ok_and(|next| game.would_draw(&next));
        if repeats { Some(Verdict::DRAW) } else { verdict }
    };
    // Only the selective search knows whether a win survives this game's repetitions.
    let safe = !game.positions().iter().any(|position| game.would_draw(position));
    let rank = |index: usize| match in_this_game(index) {
        Some(won) if won.value == Value::Win => (safe || candidates[index].proven == Some(Value::Win), won),
        verdict => (false, verdict.unwrap_or(Verdict::DRAW)),
    };
    let best = (0..moves.len()).rev().max_by_key(|&index| rank(index)).unwrap_or(0);
    let outlook =
        in_this_game(best).map_or_else(|| score::outlook(candidates[best].score), |verdict| verdict.value.outlook());
    (moves[best].0, outlook)
}

/// The position's verdict: one proven win settles it, and otherwise every move must be proven.
fn best_verdict(moves: &[(Move, Option<Verdict>)]) -> Option<Verdict> {
    let best = moves.iter().filter_map(|&(_, verdict)| verdict).max()?;
    (best.value == Value::Win || moves.iter().all(|(_, verdict)| verdict.is_some())).then_some(best)
}

//! Search, for boards beyond the solver.
//!
//! A selective search ([`alpha_beta`]) chooses the move and proves what wins and losses it can. An exhaustive one
//! ([`exhaustive`]) then adds exact distances and draws.

mod adviser;
mod alpha_beta;
mod board;
mod distances;
mod evaluator;
mod exhaustive;
mod geometry;
#[cfg(feature = "system")]
mod helper;
mod history;
mod key;
mod line;
mod line_counts;
mod move_list;
mod pruning;
mod root;
mod score;
mod sharing;
mod tactics;
#[cfg(test)]
pub(crate) mod tests;
#[cfg(any(test, feature = "training"))]
pub(crate) mod training;
mod transpositions;

use oxo_rules::{Game, Move};

pub(crate) use self::adviser::{Adviser, with_adviser};
use self::alpha_beta::Resources;
pub(crate) use self::distances::add_short_distances;
use self::evaluator::Style;
use self::exhaustive::ExhaustiveSearch;
use self::geometry::Geometry;
use self::root::Root;
use self::sharing::{common_table, own_table};
use crate::budget::{Budget, ClockedLimit};
use crate::{Cancelled, Job, Value, Verdict};

/// While fewer stones than this are on the board, a full search picks among nearly equal moves.
const OPENING_STONES: usize = 2;
const OPENING_RANDOMNESS: i32 = 16;

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Choosing a move to play.
    BestMove,
    /// Analysis: effort also goes into proving each move.
    EveryMove,
}

/// What a search found. Verdicts are proven, in the game where every position already seen twice is a finished draw.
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

/// How far and how accurately one search looks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lookahead {
    /// The plies that it looks ahead, its own move included: at least 1.
    pub(crate) horizon: u32,
    /// The most random noise that is added to the score of an unproven move. 100 is about a quarter of a win.
    pub(crate) randomness: i32,
    /// The most work that it does, whatever the limit.
    pub(crate) nodes: u64,
}

/// Searches as well as `limit` allows.
pub(crate) fn search(game: &Game, goal: Goal, limit: ClockedLimit, seed: u64, job: &Job) -> Result<Report, Cancelled> {
    job.check()?;
    let position = game.position();
    if let Some(outcome) = game.outcome() {
        let verdict = position.outcome().map(|ended| Verdict::new(Value::of(ended, position.turn()), Some(0)));
        let outlook = Value::of(outcome, position.turn()).outlook();
        return Ok(Report { best: None, verdict, moves: Vec::new(), outlook, outlooks: Vec::new(), line: Vec::new() });
    }
    let randomness = if position.placed() < OPENING_STONES { OPENING_RANDOMNESS } else { 0 };
    let lookahead = Lookahead { horizon: alpha_beta::FARTHEST, randomness, nodes: u64::MAX };
    let mut budget = Budget::new(limit, lookahead.nodes, job);
    let (geometry, common) = (Geometry::of(game.rules()), common_table(game, limit));
    #[cfg(feature = "system")]
    let helper = common.as_ref().map(|table| helper::Helper::start(game, lookahead, seed, limit, table));
    let table = common.unwrap_or_else(|| own_table(&budget));
    let resources = Resources { geometry: &geometry, network: Style::of(&position).network(), table: &table };
    let mut root = Root::new(game, lookahead, seed, resources, &mut budget);
    // A stage that is stopped keeps what it has found, so `Stop` needs no handling.
    root.find_best(if goal == Goal::BestMove { 0.97 } else { 0.4 }).ok();
    #[cfg(feature = "system")]
    drop(helper);
    if goal == Goal::EveryMove {
        root.rate_each(0.3).ok();
    }
    let scores: Vec<_> = root.candidates.iter().map(|candidate| candidate.score).collect();
    let proven = |candidate: &root::Candidate| (candidate.mv, candidate.proven.map(|value| Verdict::new(value, None)));
    let mut moves: Vec<_> = root.candidates.iter().map(proven).collect();

    let mut exhaustive = ExhaustiveSearch::new(game, &geometry, table.clone(), &mut budget);
    exhaustive.budget.allow(if goal == Goal::BestMove { 0.03 } else { 0.28 });
    exhaustive.measure(&mut moves, goal == Goal::BestMove).ok();
    // The first of equals, which is the selective search's choice wherever proofs do not settle it.
    let best = (0..moves.len()).rev().max_by_key(|&index| moves[index].1.unwrap_or(Verdict::DRAW)).unwrap_or(0);
    let (first, verdict) = moves[best];
    exhaustive.budget.allow(0.02);
    let exact_line = verdict.and_then(|Verdict { value, plies }| {
        exhaustive.line(first, if value == Value::Win { position.turn() } else { !position.turn() }, plies?).ok()
    });
    let line = exact_line.unwrap_or_else(|| line::expected(board::Board::new(&geometry, game), &table, first));
    job.check()?;

    let outlook_of =
        |index: usize| moves[index].1.map_or_else(|| score::outlook(scores[index]), |verdict| verdict.value.outlook());
    let outlook = outlook_of(best);
    let mut rated: Vec<_> = (0..moves.len()).map(|index| (moves[index], outlook_of(index).min(outlook))).collect();
    rated.sort_by_key(|&((mv, _), _)| mv);
    let (moves, outlooks): (Vec<_>, _) = rated.into_iter().unzip();
    Ok(Report { best: Some(first), verdict: best_verdict(&moves), moves, outlook, outlooks, line })
}

/// The move that a search with this lookahead would choose, unless the game is over.
pub(crate) fn choose(
    game: &Game,
    lookahead: Lookahead,
    limit: ClockedLimit,
    seed: u64,
    job: &Job,
) -> Result<Option<Move>, Cancelled> {
    if game.outcome().is_some() {
        return Ok(None);
    }
    let mut budget = Budget::new(limit, lookahead.nodes, job);
    let (geometry, table) = (Geometry::of(game.rules()), own_table(&budget));
    let resources = Resources { geometry: &geometry, network: Style::of(&game.position()).network(), table: &table };
    let mut root = Root::new(game, lookahead, seed, resources, &mut budget);
    root.find_best(1.0).ok();
    job.check()?;
    let holds = root.candidates.iter().find(|candidate| candidate.proven != Some(Value::Loss));
    Ok(holds.or(root.candidates.first()).map(|candidate| candidate.mv))
}

/// The position's verdict: one proven win settles it, and otherwise every move must be proven.
fn best_verdict(moves: &[(Move, Option<Verdict>)]) -> Option<Verdict> {
    let best = moves.iter().filter_map(|&(_, verdict)| verdict).max()?;
    (best.value == Value::Win || moves.iter().all(|(_, verdict)| verdict.is_some())).then_some(best)
}

//! Distances for moves whose values a table already knows.

use oxo_rules::{Game, Move, Position};

use super::exhaustive::ExhaustiveSearch;
use super::geometry::Geometry;
use super::sharing::own_table;
use crate::budget::{Budget, ClockedLimit};
use crate::{Job, Value, Verdict};

/// Hundredths of a second, and counted in nodes so that a table always gives the same answer.
const NODES: u64 = 60_000;

/// Finds the short wins and losses among `values`. The others keep no distance.
pub(crate) fn add_short_distances(position: Position, values: Vec<(Move, Value)>) -> Vec<(Move, Verdict)> {
    let mut moves: Vec<_> = values.into_iter().map(|(mv, value)| (mv, Some(Verdict::new(value, None)))).collect();
    let (geometry, mut budget) =
        (Geometry::of(position.rules()), Budget::new(ClockedLimit::Nodes(NODES), NODES, &Job::new()));
    let mut exhaustive =
        ExhaustiveSearch::new(&Game::from_position(position), &geometry, own_table(&budget), &mut budget);
    // Running out of budget is the usual way for this to end.
    exhaustive.measure(&mut moves, false).ok();
    moves.into_iter().filter_map(|(mv, verdict)| Some((mv, verdict?))).collect()
}

//! The exhaustive search as the source of the moves that the prover's checker plays.

use oxo_rules::{Game, Move, Player};

use super::exhaustive::ExhaustiveSearch;
use super::geometry::Geometry;
use super::sharing::own_table;
use crate::budget::{Budget, ClockedLimit};
use crate::{Cancelled, Job};

pub(crate) trait Adviser {
    /// After `path`: a move by which `winner` wins within `plies` if they are to move, and otherwise one that stops that.
    fn advise(&mut self, path: &[Move], winner: Player, plies: u32) -> Result<Option<Move>, Cancelled>;

    /// The plies in which `winner` wins after `first`, that move included. If they do not, it never returns.
    fn distance(&mut self, first: Move, winner: Player) -> Result<u32, Cancelled>;
}

pub(crate) fn with_adviser<T>(game: &Game, job: &Job, work: impl FnOnce(&mut dyn Adviser) -> T) -> T {
    let (geometry, mut budget) =
        (Geometry::of(game.rules()), Budget::new(ClockedLimit::Nodes(u64::MAX), u64::MAX, job));
    work(&mut ExhaustiveSearch::new(game, &geometry, own_table(&budget), &mut budget))
}

impl Adviser for ExhaustiveSearch<'_> {
    fn advise(&mut self, path: &[Move], winner: Player, plies: u32) -> Result<Option<Move>, Cancelled> {
        if let Some((&mv, rest)) = path.split_first() {
            return self.after(mv, |search| search.advise(rest, winner, plies));
        }
        let attacking = self.position().turn() == winner;
        for mv in self.likeliest_first(winner) {
            if self.forces_after(mv, winner, plies - 1).map_err(|_| Cancelled)? == attacking {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    fn distance(&mut self, first: Move, winner: Player) -> Result<u32, Cancelled> {
        let mut plies = 1;
        while !self.forces_after(first, winner, plies - 1).map_err(|_| Cancelled)? {
            plies += 1;
        }
        Ok(plies)
    }
}

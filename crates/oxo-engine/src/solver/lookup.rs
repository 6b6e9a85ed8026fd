//! Reading a solved game, whatever its layout and word size.

use oxo_rules::{Move, Position};

use super::codes::Codes;
use crate::Verdict;

pub(super) trait Lookup: Send + Sync {
    /// The stored verdict, if the position's tier is kept. Before the last tier, its distance means nothing unless the
    /// plan has distances.
    fn get(&self, position: &Position) -> Option<Verdict>;
    /// Each legal move with the stored verdict of the position that it leads to.
    fn get_successors(&self, position: &Position) -> Option<Vec<(Move, Verdict)>> {
        position.successors().map(|(mv, next)| Some((mv, self.get(&next)?))).collect()
    }
    /// The kept tiers' codes, from the last tier back.
    fn codes(&self) -> Vec<&Codes>;
    fn codes_mut(&mut self) -> Vec<&mut Codes>;
}

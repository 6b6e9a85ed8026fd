//! Exact solving.
#![allow(missing_docs, dead_code)]
use crate::{Cancelled, Value, Verdict};
use oxo_rules::{Move, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// About how many positions the rules have, symmetry folded. It saturates.
    pub positions: u64,
    /// About how much memory solving takes, in bytes. It saturates.
    pub memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    #[error("too big")]
    TooBig { estimate: Estimate, available: u64 },
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

#[derive(Debug)]
pub struct Table(Rules);

impl Table {
    pub fn rules(&self) -> Rules {
        self.0
    }
    pub fn verdict(&self, _: &Position) -> Option<Verdict> {
        None
    }
    pub fn moves(&self, _: &Position) -> Option<Vec<(Move, Verdict)>> {
        None
    }
    pub(crate) fn values(&self, _: &Position) -> Option<Vec<(Move, Value)>> {
        None
    }
}

//! Where tables are kept.
use crate::*;
use oxo_rules::{Position, Rules};
use std::sync::Arc;
const UNKNOWN: Estimate = Estimate { positions: u64::MAX, memory: u64::MAX };
#[derive(Debug, Default)]
pub(crate) struct Shelf;
impl Shelf {
    pub(crate) fn with_cache(_: std::path::PathBuf) -> Shelf {
        Shelf
    }
    pub(crate) fn readiness(&self, _: Rules) -> Readiness {
        Readiness::TooBig(UNKNOWN)
    }
    pub(crate) fn solve(&self, _: Rules, job: &Job) -> Result<Arc<Table>, SolveError> {
        job.report(None);
        Err(SolveError::TooBig { estimate: UNKNOWN, available: 0 })
    }
    pub(crate) fn quick_table(
        &self,
        _: &Position,
        _: &Job,
    ) -> Result<Option<Arc<Table>>, Cancelled> {
        Ok(None)
    }
}

//! The errands that are out, and what each was for.

use std::collections::BTreeMap;

use oxo_engine::Job;
use oxo_rules::Rules;
use oxo_text::Text;

use super::work::{Errand, ErrandId, ErrandKind, Work};
use crate::request::bodies::NewPuzzle;
use crate::{ServiceError, limits};

/// What to do with an errand's finding.
pub(crate) enum Purpose {
    Tell,
    Move { room: String },
    Set(NewPuzzle),
    Solve,
}

pub(crate) struct Entry {
    pub(crate) purpose: Purpose,
    pub(crate) rules: Rules,
    pub(crate) text: Text,
    pub(crate) job: Job,
    kind: ErrandKind,
    /// The progress of an errand whose job is out of sight.
    reported: Option<f64>,
}

impl Entry {
    pub(crate) fn progress(&self) -> Option<f64> {
        self.reported.or(self.job.progress())
    }
}

#[derive(Default)]
pub(crate) struct Ledger {
    issued: ErrandId,
    out: BTreeMap<ErrandId, Entry>,
    /// Errands that no request waits for, until a driver takes them.
    pub(crate) untaken: Vec<Errand>,
    /// The last long solve, if it failed, and why.
    pub(crate) failed_solve: Option<(Rules, String)>,
}

impl Ledger {
    /// Refuses at once if too much of this kind is out.
    pub(crate) fn issue(&mut self, work: Work, purpose: Purpose, text: Text) -> Result<Errand, ServiceError> {
        let (kind, rules) = (work.kind(), work.rules());
        let most = match kind {
            ErrandKind::Question => limits::QUESTIONS,
            ErrandKind::Solve => 1,
            ErrandKind::Turn => usize::MAX,
        };
        if self.out.values().filter(|entry| entry.kind == kind).count() >= most {
            return Err(ServiceError::Busy);
        }
        let job = if let Work::Turn(turn) = &work { turn.job().clone() } else { Job::new() };
        self.issued = self.issued.wrapping_add(1);
        self.out.insert(self.issued, Entry { purpose, rules, text, job: job.clone(), kind, reported: None });
        Ok(Errand::new(self.issued, work, job, text))
    }

    pub(crate) fn close(&mut self, id: ErrandId) -> Option<Entry> {
        self.out.remove(&id)
    }

    pub(crate) fn report(&mut self, id: ErrandId, progress: Option<f64>) {
        self.out.entry(id).and_modify(|entry| entry.reported = progress);
    }

    pub(crate) fn solving(&self, rules: Rules) -> Option<&Entry> {
        self.out.values().find(|entry| entry.kind == ErrandKind::Solve && entry.rules == rules)
    }

    /// How far any errand is with a table for `rules`.
    pub(crate) fn progress(&self, rules: Rules) -> Option<f64> {
        self.out.values().filter(|entry| entry.rules == rules).find_map(Entry::progress)
    }
}

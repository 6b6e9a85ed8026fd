//! The tasks that have not finished, and what each is for.

use std::collections::BTreeMap;

use oxo_engine::Job;
use oxo_rules::Rules;
use oxo_text::Text;

use super::work::{EngineTask, TaskId, TaskKind, Work};
use crate::request::bodies::NewPuzzle;
use crate::{ServiceError, limits};

/// What to do with a task's result.
pub(crate) enum Purpose {
    Respond,
    Move { room: String },
    Puzzle(NewPuzzle),
    Lesson,
    Solve,
}

pub(crate) struct Entry {
    pub(crate) purpose: Purpose,
    pub(crate) rules: Rules,
    pub(crate) text: Text,
    pub(crate) job: Job,
    kind: TaskKind,
    /// The progress of a task that runs in another worker, where its job cannot be read.
    reported: Option<f64>,
}

impl Entry {
    pub(crate) fn progress(&self) -> Option<f64> {
        self.reported.or(self.job.progress())
    }
}

#[derive(Default)]
pub(crate) struct PendingTasks {
    issued: TaskId,
    running: BTreeMap<TaskId, Entry>,
    /// Tasks that no request waits for, until a driver takes them.
    pub(crate) unstarted: Vec<EngineTask>,
    /// The last long solve, if it failed, and why.
    pub(crate) failed_solve: Option<(Rules, String)>,
}

impl PendingTasks {
    /// Refuses at once if too many tasks of this kind are pending.
    pub(crate) fn issue(&mut self, work: Work, purpose: Purpose, text: Text) -> Result<EngineTask, ServiceError> {
        let (kind, rules) = (work.kind(), work.rules());
        let most = match kind {
            TaskKind::Query => limits::QUERIES,
            TaskKind::Solve => 1,
            TaskKind::Turn => usize::MAX,
        };
        if self.running.values().filter(|entry| entry.kind == kind).count() >= most {
            return Err(ServiceError::Busy);
        }
        let job = if let Work::Turn(turn) = &work { turn.job().clone() } else { Job::new() };
        self.issued = self.issued.wrapping_add(1);
        self.running.insert(self.issued, Entry { purpose, rules, text, job: job.clone(), kind, reported: None });
        Ok(EngineTask::new(self.issued, work, job, text))
    }

    pub(crate) fn close(&mut self, id: TaskId) -> Option<Entry> {
        self.running.remove(&id)
    }

    pub(crate) fn report(&mut self, id: TaskId, progress: Option<f64>) {
        self.running.entry(id).and_modify(|entry| entry.reported = progress);
    }

    pub(crate) fn solving(&self, rules: Rules) -> Option<&Entry> {
        self.running.values().find(|entry| entry.kind == TaskKind::Solve && entry.rules == rules)
    }

    /// The progress of any task that is building a table for `rules`.
    pub(crate) fn progress(&self, rules: Rules) -> Option<f64> {
        self.running.values().filter(|entry| entry.rules == rules).find_map(Entry::progress)
    }
}

//! Whether some rules are solved, and the long job of solving them.

use oxo_engine::{Readiness, SolveError};
use oxo_rules::Rules;
use oxo_text::Text;
use serde::Serialize;

use crate::task::{Purpose, Work};
use crate::{Service, ServiceError, lock};

#[derive(Default, Serialize)]
pub(crate) struct TableView {
    state: &'static str,
    progress: Option<f64>,
    memory: Option<String>,
    time: Option<String>,
    download: Option<String>,
    error: Option<String>,
}

impl Service {
    pub(crate) fn table(&self, rules: Rules, text: Text) -> TableView {
        let view = {
            let pending = lock(&self.tasks);
            if let Some(solving) = pending.solving(rules) {
                return TableView {
                    state: "building",
                    progress: solving.progress().or(Some(0.0)),
                    download: self.tables.download(rules).map(|bytes| text.bytes(bytes)),
                    ..Default::default()
                };
            }
            let failure = pending.failed_solve.as_ref().filter(|(failed, _)| *failed == rules);
            TableView {
                progress: pending.progress(rules),
                error: failure.map(|(_, why)| why.clone()),
                ..Default::default()
            }
        };
        match (self.tables.readiness(rules), self.tables.download(rules)) {
            (Readiness::Ready, _) | (Readiness::Quick, None) => TableView { state: "ready", ..view },
            (_, Some(bytes)) => TableView { state: "offered", download: Some(text.bytes(bytes)), ..view },
            (Readiness::Long(estimate), _) => {
                let (memory, time) = (Some(text.memory(estimate)), Some(text.about(estimate.time())));
                TableView { state: "offered", memory, time, ..view }
            }
            _ => TableView { state: "search", ..view },
        }
    }

    /// Starts the long job for `rules`, unless it is under way or cannot succeed.
    pub(crate) fn build_table(&self, rules: Rules, text: Text) -> Result<TableView, ServiceError> {
        if let (Readiness::TooBig(estimate), None) = (self.tables.readiness(rules), self.tables.download(rules)) {
            let refusal = SolveError::TooBig { estimate, available: self.host.free_memory().unwrap_or_default() };
            return Ok(TableView { error: Some(text.describe(&refusal)), ..self.table(rules, text) });
        }
        let mut pending = lock(&self.tasks);
        if pending.solving(rules).is_none_or(|solving| solving.job.is_cancelled()) {
            let task = pending.issue(Work::Solve(rules), Purpose::Solve, text)?;
            pending.unstarted.push(task);
            pending.failed_solve = None;
        }
        drop(pending);
        Ok(self.table(rules, text))
    }

    pub(crate) fn cancel_table(&self, rules: Rules, text: Text) -> TableView {
        lock(&self.tasks).solving(rules).inspect(|solving| solving.job.cancel());
        self.table(rules, text)
    }
}

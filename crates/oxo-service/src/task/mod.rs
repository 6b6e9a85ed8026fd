//! Tasks for the engine, and the list of those that have not finished.

mod pending;
mod work;

pub(crate) use self::pending::{PendingTasks, Purpose};
pub use self::work::{EngineTask, TaskId, TaskKind, TaskResult};
pub(crate) use self::work::{Output, Work};

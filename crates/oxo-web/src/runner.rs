//! Running the service and its tasks away from the threads that serve connections.

use std::sync::Arc;

use oxo_engine::{Engine, Job};
use oxo_service::{EngineTask, Response, Service, ServiceError, TaskKind};
use tokio::sync::{Semaphore, oneshot};

use crate::limits;

/// Runs what may wait for the disk. It finishes even if the visitor hangs up.
pub(crate) async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, ServiceError> {
    tokio::task::spawn_blocking(work).await.map_err(|_| ServiceError::Internal)
}

/// Calls the service, and runs the tasks that it hands out.
pub(crate) struct Runner {
    service: Service,
    engine: Engine,
    turns: Semaphore,
}

/// The response to a query that the engine is working on. Dropping it cancels the work.
pub(crate) struct PendingResponse {
    job: Job,
    running: tokio::task::JoinHandle<Option<Response>>,
}

impl PendingResponse {
    pub(crate) async fn response(mut self) -> Result<Response, ServiceError> {
        (&mut self.running).await.ok().flatten().ok_or(ServiceError::Internal)
    }
}

impl Drop for PendingResponse {
    fn drop(&mut self) {
        self.job.cancel();
    }
}

impl Runner {
    pub(crate) fn new(service: Service, engine: Engine) -> Arc<Runner> {
        Arc::new(Runner { service, engine, turns: Semaphore::new(limits::COMPUTER_TURNS) })
    }

    /// Calls the service, and then starts the tasks that nobody waits for.
    pub(crate) async fn call<T: Send + 'static>(
        self: &Arc<Runner>,
        call: impl FnOnce(&Arc<Runner>, &Service) -> T + Send + 'static,
    ) -> Result<T, ServiceError> {
        let runner = Arc::clone(self);
        blocking(move || {
            let result = call(&runner, &runner.service);
            runner.service.take_tasks().into_iter().for_each(|task| drop(runner.spawn(task)));
            result
        })
        .await
    }

    pub(crate) fn ask(self: &Arc<Runner>, task: EngineTask) -> PendingResponse {
        PendingResponse { job: task.job().clone(), running: self.spawn(task) }
    }

    fn spawn(self: &Arc<Runner>, task: EngineTask) -> tokio::task::JoinHandle<Option<Response>> {
        tokio::spawn(Arc::clone(self).run(task))
    }

    async fn run(self: Arc<Runner>, task: EngineTask) -> Option<Response> {
        let (id, pause) = (task.id(), tokio::time::sleep(task.pause()));
        let permit = if task.kind() == TaskKind::Turn { self.turns.acquire().await.ok() } else { None };
        let (engine, (sender, receiver)) = (self.engine.clone(), oneshot::channel());
        // If the thread cannot start, or panics, the sender is dropped.
        let _ = std::thread::Builder::new().spawn(move || {
            // People's moves go first. Only on Linux is this the priority of one thread and not of the process.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(5);
            let _ = sender.send(task.run(&engine, task.job()));
        });
        let result = receiver.await;
        drop(permit);
        let Ok(result) = result else {
            self.service.abandon(id);
            return None;
        };
        pause.await;
        self.call(|_, service| service.finish(result)).await.ok()?
    }
}

//! The engine's work: on threads of its own, within limits, and cancelled when nobody waits for it.

use std::sync::{Arc, Mutex};

use oxo_engine::{Engine, Job, Readiness, SolveError};
use oxo_referee::{ComputerTurn, Reply};
use oxo_rules::Rules;
use oxo_text::Text;
use serde::Serialize;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use crate::app::lock;
use crate::error::ApiError;
use crate::limits;

pub(crate) struct Work {
    engine: Engine,
    questions: Arc<Semaphore>,
    turns: Arc<Semaphore>,
    /// The jobs under way, to report on a table that one of them builds.
    running: Mutex<Vec<std::sync::Weak<Watched>>>,
    build: Arc<Mutex<Option<Build>>>,
}

struct Watched {
    rules: Rules,
    job: Job,
}

/// The long job that the host asked for, while it runs and after it has failed.
struct Build {
    rules: Rules,
    job: Job,
    failure: Option<SolveError>,
}

#[derive(Serialize)]
pub(crate) struct TableView {
    state: &'static str,
    progress: Option<f64>,
    memory: Option<String>,
    error: Option<String>,
}

/// Cancels a job if its answer is no longer awaited.
struct Awaited(Option<Job>);

impl Drop for Awaited {
    fn drop(&mut self) {
        self.0.iter().for_each(Job::cancel);
    }
}

impl Work {
    pub(crate) fn new(engine: Engine) -> Work {
        Work {
            engine,
            questions: Arc::new(Semaphore::new(limits::QUESTIONS)),
            turns: Arc::new(Semaphore::new(limits::COMPUTER_TURNS)),
            running: Mutex::default(),
            build: Arc::default(),
        }
    }

    /// Asks the engine something, or refuses at once if it is asked too much.
    pub(crate) async fn ask<T: Send + 'static, E: Into<ApiError> + Send + 'static>(
        &self,
        rules: Rules,
        question: impl FnOnce(&Engine, &Job) -> Result<T, E> + Send + 'static,
    ) -> Result<T, ApiError> {
        let permit = Arc::clone(&self.questions).try_acquire_owned().map_err(|_| ApiError::Busy)?;
        self.run(permit, Watched { rules, job: Job::new() }, question).await?.map_err(Into::into)
    }

    /// The computer's reply, or `None` if the game has moved on.
    pub(crate) async fn think(&self, rules: Rules, turn: ComputerTurn) -> Option<Reply> {
        let permit = Arc::clone(&self.turns).acquire_owned().await.ok()?;
        let watched = Watched { rules, job: turn.job().clone() };
        self.run(permit, watched, |engine, _| turn.think(engine)).await.ok()?.ok()
    }

    async fn run<T: Send + 'static>(
        &self,
        permit: OwnedSemaphorePermit,
        watched: Watched,
        work: impl FnOnce(&Engine, &Job) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let mut awaited = Awaited(Some(watched.job.clone()));
        let (engine, watched) = (self.engine.clone(), Arc::new(watched));
        {
            let mut running = lock(&self.running);
            running.retain(|job| job.strong_count() > 0);
            running.push(Arc::downgrade(&watched));
        }
        let (sender, receiver) = oneshot::channel();
        spawn(move || {
            let answer = work(&engine, &watched.job);
            drop(permit);
            // Failing means that the visitor has left.
            let _ = sender.send(answer);
        })?;
        let answer = receiver.await.map_err(|_| ApiError::Internal)?;
        awaited.0 = None;
        Ok(answer)
    }

    /// Starts the long job for `rules`, if they need one. One runs at a time.
    pub(crate) fn build(&self, rules: Rules) -> Result<(), ApiError> {
        let mut current = lock(&self.build);
        if let Some(build) = current.as_ref().filter(|build| build.failure.is_none()) {
            let same = build.rules == rules && !build.job.is_cancelled();
            return if same { Ok(()) } else { Err(ApiError::Busy) };
        }
        let (engine, slot, job) = (self.engine.clone(), Arc::clone(&self.build), Job::new());
        let build = Build { rules, job: job.clone(), failure: None };
        spawn(move || {
            let failure = engine.solve(rules, &job).err().filter(|_| !job.is_cancelled());
            *lock(&slot) = failure.is_some().then_some(Build { rules, job, failure });
        })?;
        *current = Some(build);
        Ok(())
    }

    pub(crate) fn cancel_build(&self, rules: Rules) {
        lock(&self.build).iter().filter(|build| build.rules == rules).for_each(|build| build.job.cancel());
    }

    pub(crate) fn table(&self, rules: Rules, text: Text) -> TableView {
        let error = match lock(&self.build).as_ref().filter(|build| build.rules == rules) {
            Some(Build { job, failure: None, .. }) => {
                let progress = job.progress().or(Some(0.0));
                return TableView { state: "building", progress, memory: None, error: None };
            }
            build => build.and_then(|build| build.failure.as_ref()).map(|error| text.describe(error)),
        };
        let running: Vec<_> = lock(&self.running).iter().filter_map(std::sync::Weak::upgrade).collect();
        let progress = running.iter().filter(|each| each.rules == rules).find_map(|each| each.job.progress());
        let (state, memory) = match self.engine.readiness(rules) {
            Readiness::Ready | Readiness::Quick => ("ready", None),
            Readiness::Long(estimate) => ("offered", Some(text.bytes(estimate.memory))),
            _ => ("search", None),
        };
        TableView { state, progress, memory, error }
    }
}

fn spawn(work: impl FnOnce() + Send + 'static) -> Result<(), ApiError> {
    let thread = std::thread::Builder::new().spawn(|| {
        // People's moves go first. Only on Linux is this the priority of one thread and not of the process.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(5);
        work();
    });
    thread.map(drop).map_err(|_| ApiError::Busy)
}

#[cfg(test)]
mod tests {
    use oxo_engine::Cancelled;

    use super::*;

    #[test]
    fn questions_past_the_limit_are_refused_and_abandoned_ones_are_cancelled() {
        let work = Arc::new(Work::new(Engine::new()));
        let endless = |_: &Engine, job: &Job| {
            while !job.is_cancelled() {
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
            Err::<(), _>(Cancelled)
        };
        let quick = || work.ask(Rules::default(), |_, _| Ok::<_, Cancelled>(()));
        tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(async {
            let ask = |work: Arc<Work>| tokio::spawn(async move { work.ask(Rules::default(), endless).await });
            let askers: Vec<_> = (0..limits::QUESTIONS).map(|_| ask(Arc::clone(&work))).collect();
            while work.questions.available_permits() > 0 {
                tokio::task::yield_now().await;
            }
            assert!(matches!(quick().await, Err(ApiError::Busy)));
            askers.iter().for_each(|asker| asker.abort());
            drop(work.questions.acquire_many(limits::QUESTIONS as u32).await);
            assert!(quick().await.is_ok());
        });
    }
}

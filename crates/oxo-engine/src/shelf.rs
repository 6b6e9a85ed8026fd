//! The tables at hand: in memory, on disk, or built when that is quick.

use std::io::BufRead;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use oxo_rules::{Position, Rules};

use crate::host::Stopwatch;
use crate::solver::{Cellar, Plan, check_memory, file};
use crate::{Cancelled, Host, Job, Readiness, SolveError, Table};

/// Estimates can be short by half, and nothing that takes over two seconds should start unasked.
const QUICK: Duration = Duration::from_secs(1);
/// A table that takes longer than this to build is kept on disk.
const WORTH_CACHING: Duration = Duration::from_millis(200);
/// Beyond these, the tables that were used longest ago leave memory. The latest always stays.
const MOST_TABLES: usize = 32;
const MOST_BYTES: usize = 500_000_000;
/// How often a thread that waits for another's table looks at its own job.
const PATIENCE: Duration = Duration::from_millis(10);

#[derive(Debug, Default)]
struct State {
    /// The most recently used last.
    tables: Vec<Arc<Table>>,
    underway: Vec<Plan>,
}

#[derive(Debug)]
pub(crate) struct Shelf {
    pub(crate) host: &'static dyn Host,
    state: Mutex<State>,
    finished: Condvar,
    cache: Option<Box<dyn Cellar>>,
}

/// One thread's right to make a table, which others wait for.
struct Claim<'a>(&'a Shelf, Plan);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.state().underway.retain(|&plan| plan != self.1);
        self.0.finished.notify_all();
    }
}

impl Shelf {
    pub(crate) fn new(host: &'static dyn Host, cache: Option<Box<dyn Cellar>>) -> Shelf {
        Shelf { host, cache, state: Mutex::default(), finished: Condvar::new() }
    }

    pub(crate) fn readiness(&self, rules: Rules) -> Readiness {
        let plan = Plan::new(rules);
        if self.state().take_down(|held| held == plan).is_some() || self.on_disk(plan) {
            return Readiness::Ready;
        }
        match plan.estimate(self.host) {
            estimate if check_memory(estimate, self.host).is_err() => Readiness::TooBig(estimate),
            estimate if estimate.time() <= QUICK => Readiness::Quick,
            estimate => Readiness::Long(estimate),
        }
    }

    pub(crate) fn solve(&self, rules: Rules, job: &Job) -> Result<Arc<Table>, SolveError> {
        let plan = Plan::new(rules);
        self.obtain(plan, job, || self.load(plan).map_or_else(|| self.build(plan, job), Ok))
    }

    pub(crate) fn read(&self, rules: Rules, mut file: impl BufRead) -> Result<Arc<Table>, SolveError> {
        let plan = Plan::new(rules);
        self.obtain(plan, &Job::new(), || {
            check_memory(plan.loading(self.host), self.host)?;
            file::read(plan, &mut file).ok_or(SolveError::BadFile)
        })
    }

    /// A table that answers for `position`, unless that would take a long job, or longer than `patience`.
    pub(crate) fn quick_table(
        &self,
        position: &Position,
        patience: Duration,
        job: &Job,
    ) -> Result<Option<Arc<Table>>, Cancelled> {
        let rules = position.rules().with_endless(false);
        if let Some(table) = self.state().take_down(|held| held.rules == rules && held.is_whole()) {
            return Ok(Some(table));
        }
        let plan = Plan::new(rules);
        let unless_cancelled = |result: Result<Arc<Table>, SolveError>| job.check().map(|()| result.ok());
        let is_quick = |plan: &Plan| plan.estimate(self.host).time() <= QUICK.min(patience);
        if is_quick(&plan) {
            return unless_cancelled(self.solve(rules, job));
        }
        if self.on_disk(plan)
            && let Ok(table) = self.obtain(plan, job, || self.load(plan).ok_or(Cancelled))
        {
            return Ok(Some(table));
        }
        let Some(ending) = plan.ending(position.placed()).filter(is_quick) else {
            return Ok(None);
        };
        unless_cancelled(self.obtain(ending, job, || self.build(ending, job)))
    }

    /// The plan's table from memory, or from `make`. If another thread is making it, waits for that one instead.
    fn obtain<E: From<Cancelled>>(
        &self,
        plan: Plan,
        job: &Job,
        make: impl FnOnce() -> Result<Table, E>,
    ) -> Result<Arc<Table>, E> {
        let mut state = self.state();
        while state.underway.contains(&plan) {
            job.check()?;
            state = self.finished.wait_timeout(state, PATIENCE).unwrap_or_else(PoisonError::into_inner).0;
        }
        if let Some(table) = state.take_down(|held| held == plan) {
            return Ok(table);
        }
        state.underway.push(plan);
        drop(state);
        let _claim = Claim(self, plan);
        let table = Arc::new(make()?);
        self.state().put_up(Arc::clone(&table));
        Ok(table)
    }

    fn build(&self, plan: Plan, job: &Job) -> Result<Table, SolveError> {
        check_memory(plan.estimate(self.host), self.host)?;
        let started = Stopwatch::start(self.host);
        let table = Table::build(plan, job)?;
        if let Some(cache) = self.cache.as_ref().filter(|_| plan.is_whole() && started.elapsed() > WORTH_CACHING) {
            // The table is as good without its copy; `DiskCache::holds` tells whoever wants to know.
            let _ = cache.save(&table);
        }
        Ok(table)
    }

    fn load(&self, plan: Plan) -> Option<Table> {
        self.cache.as_ref().filter(|_| check_memory(plan.loading(self.host), self.host).is_ok())?.load(plan)
    }

    fn on_disk(&self, plan: Plan) -> bool {
        self.cache.as_ref().is_some_and(|cache| cache.holds(plan.rules))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn take_down(&mut self, wanted: impl Fn(Plan) -> bool) -> Option<Arc<Table>> {
        let at = self.tables.iter().rposition(|table| wanted(table.plan))?;
        self.tables[at..].rotate_left(1);
        self.tables.last().cloned()
    }

    fn put_up(&mut self, table: Arc<Table>) {
        let bytes = |tables: &[Arc<Table>]| tables.iter().map(|table| table.bytes()).sum::<usize>();
        while !self.tables.is_empty() && (self.tables.len() >= MOST_TABLES || bytes(&self.tables) > MOST_BYTES) {
            self.tables.remove(0);
        }
        self.tables.push(table);
    }
}

//! Gets a table from memory, from disk, or by building it.

use std::io::BufRead;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use oxo_rules::{Position, Rules};

#[cfg(feature = "system")]
use crate::DiskCache;
use crate::host::Stopwatch;
use crate::solver::{Method, Plan, check_memory, file};
use crate::{Cancelled, Host, Job, Readiness, SolveError, Table};

/// A table estimated at this or less is built without asking. The real time can be twice the estimate.
const QUICK: Duration = Duration::from_secs(1);
/// A table that takes longer than this to build is kept on disk.
const WORTH_CACHING: Duration = Duration::from_millis(200);
/// Beyond these, the tables that were used longest ago leave memory. The latest always stays.
const MOST_TABLES: usize = 32;
const MOST_BYTES: usize = 500_000_000;
/// How often a thread that waits for another's table checks whether its own job was cancelled.
const POLL_INTERVAL: Duration = Duration::from_millis(10);

#[derive(Debug, Default)]
struct State {
    /// The most recently used last.
    tables: Vec<Arc<Table>>,
    underway: Vec<Plan>,
}

#[derive(Debug)]
pub(crate) struct TableCache {
    pub(crate) host: &'static dyn Host,
    state: Mutex<State>,
    finished: Condvar,
    disk: Option<DiskCache>,
}

/// The WebAssembly build has no on-disk cache, so there this type has no values.
#[cfg(not(feature = "system"))]
#[derive(Debug)]
enum DiskCache {}

#[cfg(not(feature = "system"))]
impl DiskCache {
    fn holds(&self, _: Rules) -> bool {
        match *self {}
    }

    fn load(&self, _: Plan) -> Option<Table> {
        match *self {}
    }

    fn save(&self, _: &Table) -> std::io::Result<()> {
        match *self {}
    }
}

/// Marks a table as being made by one thread. Dropping it wakes the threads that wait for that table.
struct Claim<'a>(&'a TableCache, Plan);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.state().underway.retain(|&plan| plan != self.1);
        self.0.finished.notify_all();
    }
}

impl TableCache {
    pub(crate) fn new(host: &'static dyn Host) -> TableCache {
        TableCache { host, disk: None, state: Mutex::default(), finished: Condvar::new() }
    }

    #[cfg(feature = "system")]
    pub(crate) fn with_disk(host: &'static dyn Host, disk: DiskCache) -> TableCache {
        TableCache { disk: Some(disk), ..TableCache::new(host) }
    }

    pub(crate) fn readiness(&self, rules: Rules) -> Readiness {
        let plan = Plan::new(rules);
        if self.state().get(|held| held == plan).is_some() || self.on_disk(plan) {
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

    /// A table that answers for `position`, unless that would take a long job, or longer than `max_wait`.
    pub(crate) fn quick_table(
        &self,
        position: &Position,
        max_wait: Duration,
        job: &Job,
    ) -> Result<Option<Arc<Table>>, Cancelled> {
        let rules = position.rules().with_endless(false);
        if let Some(table) = self.state().get(|held| held.rules == rules && held.is_whole()) {
            return Ok(Some(table));
        }
        let plan = Plan::new(rules);
        let unless_cancelled = |result: Result<Arc<Table>, SolveError>| job.check().map(|()| result.ok());
        let is_quick = |plan: &Plan| plan.estimate(self.host).time() <= QUICK.min(max_wait);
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

    /// As [`quick_table`](TableCache::quick_table), but only a table that stores every verdict, and so answers at once.
    pub(crate) fn quick_dense_table(
        &self,
        position: &Position,
        max_wait: Duration,
        job: &Job,
    ) -> Result<Option<Arc<Table>>, Cancelled> {
        let rules = position.rules().with_endless(false);
        let in_memory = self.state().get(|held| held.rules == rules && held.method == Method::Dense);
        if in_memory.is_some() || Plan::new(rules).method != Method::Dense {
            return Ok(in_memory);
        }
        self.quick_table(position, max_wait, job)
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
            state = self.finished.wait_timeout(state, POLL_INTERVAL).unwrap_or_else(PoisonError::into_inner).0;
        }
        if let Some(table) = state.get(|held| held == plan) {
            return Ok(table);
        }
        state.underway.push(plan);
        drop(state);
        let _claim = Claim(self, plan);
        let table = Arc::new(make()?);
        self.state().insert(Arc::clone(&table));
        Ok(table)
    }

    fn build(&self, plan: Plan, job: &Job) -> Result<Table, SolveError> {
        check_memory(plan.estimate(self.host), self.host)?;
        let started = Stopwatch::start(self.host);
        let table = Table::build(plan, job)?;
        if let Some(disk) = self.disk.as_ref().filter(|_| plan.is_whole() && started.elapsed() > WORTH_CACHING) {
            // Failing to cache the table is no reason to fail the solve. Drivers warn by asking `DiskCache::holds`.
            let _ = disk.save(&table);
        }
        Ok(table)
    }

    fn load(&self, plan: Plan) -> Option<Table> {
        self.disk.as_ref().filter(|_| check_memory(plan.loading(self.host), self.host).is_ok())?.load(plan)
    }

    fn on_disk(&self, plan: Plan) -> bool {
        self.disk.as_ref().is_some_and(|disk| disk.holds(plan.rules))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// Finds a table, and marks it as the most recently used.
    fn get(&mut self, wanted: impl Fn(Plan) -> bool) -> Option<Arc<Table>> {
        let at = self.tables.iter().rposition(|table| wanted(table.plan))?;
        self.tables[at..].rotate_left(1);
        self.tables.last().cloned()
    }

    fn insert(&mut self, table: Arc<Table>) {
        let bytes = |tables: &[Arc<Table>]| tables.iter().map(|table| table.bytes()).sum::<usize>();
        while !self.tables.is_empty() && (self.tables.len() >= MOST_TABLES || bytes(&self.tables) > MOST_BYTES) {
            self.tables.remove(0);
        }
        self.tables.push(table);
    }
}

//! The engine: one interface over the solver and the search.

use std::io::BufRead;
use std::sync::Arc;
use std::time::Duration;

use oxo_rules::{Game, Move, Rules};

use crate::budget::ClockedLimit;
use crate::coach::StrategyCache;
use crate::prover::search_and_prove;
use crate::search::Goal;
use crate::solver::Plan;
use crate::table_cache::TableCache;
use crate::values::{RatedMoves, Values};
use crate::{Analysis, Cancelled, Census, Estimate, Host, Job, Limit, SolveError, Table};

const THINKING_TIME: Duration = Duration::from_secs(1);
/// About as much work as [`THINKING_TIME`].
const THINKING_NODES: u64 = 1_000_000;
/// Even under a shorter time limit, the engine waits this long for a table: it makes the rest of the game exact.
const LEAST_WAIT: Duration = Duration::from_millis(400);

/// Whether the engine can be exact about every position of some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Readiness {
    /// The table is in memory or on disk.
    Ready,
    /// The table takes about a second at most, and is built when it is first needed.
    Quick,
    /// The table is a long job, which only [`Engine::solve`] starts. Until then the engine searches.
    Long(Estimate),
    /// The table does not fit in the memory available. The engine searches.
    TooBig(Estimate),
}

/// Analysis, opponents and coaching for any rules. Clones are cheap and share their tables.
#[derive(Clone, Debug)]
pub struct Engine {
    pub(crate) tables: Arc<TableCache>,
    pub(crate) strategies: Arc<StrategyCache>,
    limit: Limit,
    /// The longest estimate at which it builds a table without being told to solve.
    pub(crate) max_wait: Duration,
}

#[cfg(feature = "system")]
impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}

impl Engine {
    /// An engine that keeps its tables in memory only, and searches for a second.
    #[cfg(feature = "system")]
    pub fn new() -> Engine {
        Engine::on(crate::System::prepared())
    }

    /// As [`new`](Engine::new), with the time and the memory limit of `host`.
    pub fn on(host: &'static dyn Host) -> Engine {
        Engine::over(TableCache::new(host))
    }

    /// An engine that also keeps, in `folder`, the tables that take over a fifth of a second to build. Past 1 GB,
    /// those that were used longest ago are deleted.
    #[cfg(feature = "system")]
    pub fn with_cache(folder: impl Into<std::path::PathBuf>) -> Engine {
        Engine::over(TableCache::with_disk(crate::System::prepared(), crate::DiskCache::new(folder)))
    }

    fn over(tables: TableCache) -> Engine {
        let (tables, strategies) = (Arc::new(tables), Arc::default());
        Engine { tables, strategies, limit: Limit::Time(THINKING_TIME), max_wait: Duration::MAX }
    }

    /// The host that it runs on.
    pub fn host(&self) -> &'static dyn Host {
        self.tables.host
    }

    /// This engine, with another limit on each search. Unless told to solve, it then builds no table that takes much
    /// longer.
    pub fn with_limit(&self, limit: Limit) -> Engine {
        let max_wait = match limit {
            Limit::Time(time) => time.max(LEAST_WAIT),
            Limit::Nodes(_) => self.max_wait,
        };
        Engine { limit, max_wait, ..self.clone() }
    }

    /// This engine, counting nodes instead of time, so that a seed decides its moves.
    pub fn repeatable(&self) -> Engine {
        match self.limit {
            Limit::Time(time) => {
                self.with_limit(Limit::Nodes((time.div_duration_f64(THINKING_TIME) * THINKING_NODES as f64) as u64))
            }
            Limit::Nodes(_) => self.clone(),
        }
    }

    /// Whether these rules are solved, or what solving them would take. It answers at once.
    #[doc(hidden)]
    pub fn readiness(&self, rules: Rules) -> Readiness {
        self.tables.readiness(rules)
    }

    /// What building the table of these rules takes, whether or not it has been built.
    pub fn estimate(&self, rules: Rules) -> Estimate {
        Plan::new(rules).estimate(self.host())
    }

    /// The table of every position, from memory, from the cache, or built now, however long that takes.
    pub fn solve(&self, rules: Rules, job: &Job) -> Result<Arc<Table>, SolveError> {
        self.tables.solve(rules, job)
    }

    /// Solves `rules` and counts their positions. Games as large as `grand` are refused at once.
    ///
    /// ```
    /// use oxo_engine::{Engine, Job};
    /// let census = Engine::new().census(oxo_rules::Preset::TicTacToe.rules(), &Job::new())?;
    /// assert_eq!((census.reachable, census.longest), (5478, 5));
    /// # Ok::<(), oxo_engine::SolveError>(())
    /// ```
    pub fn census(&self, rules: Rules, job: &Job) -> Result<Census, SolveError> {
        Ok(self.dense_table(rules, job)?.census(job)?)
    }

    /// A table that keeps every position, if there is memory to go through them too.
    pub(crate) fn dense_table(&self, rules: Rules, job: &Job) -> Result<Arc<Table>, SolveError> {
        let usual = Plan::new(rules);
        let plan = usual.for_census(self.host())?;
        if plan == usual { self.solve(rules, job) } else { Table::build(plan, job).map(Arc::new) }
    }

    /// Takes the table of `rules` from a file that [`Table::write`] wrote, in place of solving them.
    pub fn load(&self, rules: Rules, file: impl BufRead) -> Result<Arc<Table>, SolveError> {
        self.tables.read(rules, file)
    }

    /// The value of the game's position and of every legal move, and the best line.
    ///
    /// They hold in this game: a position that it has seen twice counts as a finished draw.
    pub fn analyze(&self, game: &Game, job: &Job) -> Result<Analysis, Cancelled> {
        let mut analysis = self.evaluate(game, job)?;
        if let Some(&best) = analysis.best.first()
            && let Some(line) = self.solved_line(game, best, job)?
        {
            analysis.line = line;
        }
        Ok(analysis)
    }

    /// As [`analyze`](Engine::analyze), with a line only where a search gives one anyway.
    pub(crate) fn evaluate(&self, game: &Game, job: &Job) -> Result<Analysis, Cancelled> {
        let position = game.position();
        if let Some(outcome) = game.outcome() {
            return Ok(Analysis::finished(position, outcome));
        }
        Ok(match self.solved_moves(game, job)? {
            Some((_, moves)) => Analysis::solved(position, moves),
            None => {
                Analysis::searched(position, search_and_prove(game, Goal::EveryMove, self.clocked_limit(), 0, job)?)
            }
        })
    }

    /// The best line that starts with `first`, if there is a table to tell it.
    pub(crate) fn solved_line(&self, game: &Game, first: Move, job: &Job) -> Result<Option<Vec<Move>>, Cancelled> {
        let table = self.tables.quick_table(&game.position(), self.max_wait, job)?;
        table.map(|table| Values::new(&table, game, job).line(&game.position(), first, usize::MAX)).transpose()
    }

    /// This engine, with its limit divided among `parts` searches.
    pub(crate) fn sharing_limit(&self, parts: usize) -> Engine {
        let limit = match self.limit {
            Limit::Time(time) => Limit::Time(time / parts.try_into().unwrap_or(u32::MAX)),
            Limit::Nodes(nodes) => Limit::Nodes(nodes / parts as u64),
        };
        Engine { limit, ..self.clone() }
    }

    pub(crate) fn clocked_limit(&self) -> ClockedLimit {
        match self.limit {
            Limit::Time(time) => ClockedLimit::Time(time, self.host()),
            Limit::Nodes(nodes) => ClockedLimit::Nodes(nodes),
        }
    }

    /// A table for the game, if one is quick to get, with the verdict of each legal move.
    pub(crate) fn solved_moves(&self, game: &Game, job: &Job) -> Result<Option<(Arc<Table>, RatedMoves)>, Cancelled> {
        let Some(table) = self.tables.quick_table(&game.position(), self.max_wait, job)? else { return Ok(None) };
        let moves = Values::new(&table, game, job).moves(&game.position())?;
        Ok(moves.map(|moves| (table, moves)))
    }
}

//! The engine's long calls, which release the GIL and honour Ctrl-C. `oxo/_engine.py` gives them their public form.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;
use std::{panic, process, thread};

use oxo_engine::{Engine, Job, Level, Limit, Verdict};
use oxo_records::Home;
use oxo_rules::{IllegalMove, Position};
use pyo3::prelude::*;

use crate::game::Game;
use crate::rules::Rules;
use crate::solving::solve_error;
use crate::words::{runtime_error, value_error};

const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);
const MOST_SECONDS: f64 = 86_400.0;

/// One for the process, so that a table is built once. It shares the `oxo` program's cached tables.
pub(crate) static ENGINE: LazyLock<Engine> =
    LazyLock::new(|| Home::locate().map_or_else(Engine::new, |home| Engine::with_cache(home.tables())));

/// A value's name and its plies.
type Rating = (Option<&'static str>, Option<u32>);

fn rating(verdict: Option<Verdict>) -> Rating {
    (verdict.map(|verdict| verdict.value.name()), verdict.and_then(|verdict| verdict.plies))
}

pub(crate) fn duration(seconds: f64) -> PyResult<Duration> {
    if seconds > 0.0 && seconds <= MOST_SECONDS {
        Ok(Duration::from_secs_f64(seconds))
    } else {
        Err(value_error(format!("seconds must be above 0 and at most {MOST_SECONDS}")))
    }
}

pub(crate) fn engine_for(seconds: f64) -> PyResult<Engine> {
    Ok(ENGINE.with_limit(Limit::Time(duration(seconds)?)))
}

/// Runs `work` on another thread while this one, without the GIL, waits and looks for signals.
///
/// Python runs signal handlers only on its main thread, and only when asked to: the work itself cannot see Ctrl-C.
pub(crate) fn interruptibly<T: Send>(py: Python<'_>, work: impl FnOnce(&Job) -> T + Send) -> PyResult<T> {
    let job = &Job::new();
    py.detach(|| {
        thread::scope(|scope| {
            let (running, finished) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _running = running;
                with_live_pool(|| work(job))
            })?;
            while finished.recv_timeout(SIGNAL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                // No interpreter to attach to means that Python is exiting under a daemon thread.
                Python::try_attach(|py| py.check_signals())
                    .unwrap_or_else(|| Err(runtime_error("Python is exiting")))
                    .inspect_err(|_| job.cancel())?;
            }
            worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
        })
    })
}

/// A process forked by `multiprocessing` inherits rayon's global pool without its threads, and would wait for ever.
fn with_live_pool<T: Send>(work: impl FnOnce() -> T + Send) -> PyResult<T> {
    static FIRST_USER: OnceLock<u32> = OnceLock::new();
    if *FIRST_USER.get_or_init(process::id) == process::id() {
        Ok(work())
    } else {
        Ok(rayon::ThreadPoolBuilder::new().build().map_err(runtime_error)?.install(work))
    }
}

/// A copy, so that other threads may go on using the game while the engine works.
pub(crate) fn snapshot(game: &Bound<'_, Game>) -> PyResult<oxo_rules::Game> {
    Ok(game.try_borrow()?.0.clone())
}

#[pyfunction]
pub(crate) fn computer_move(game: &Bound<'_, Game>, level: &str, seconds: f64, seed: Option<u64>) -> PyResult<String> {
    let level: Level = level.parse().map_err(value_error)?;
    let (py, game, engine) = (game.py(), snapshot(game)?, engine_for(seconds)?);
    let choice = interruptibly(py, |job| match seed {
        Some(seed) => engine.repeatable().choose(&game, level, seed, job),
        None => engine.choose(&game, level, rand::random(), job),
    })?;
    let choice = choice.map_err(runtime_error)?.ok_or_else(|| value_error(IllegalMove::GameOver))?;
    Ok(choice.mv.to_string())
}

/// The position, its rating, its best moves, each move's rating and the best line.
type Analysis = (String, Rating, Vec<String>, Vec<(String, Rating)>, Vec<String>);

#[pyfunction]
pub(crate) fn analyze(game: &Bound<'_, Game>, seconds: f64) -> PyResult<Analysis> {
    let (py, game, engine) = (game.py(), snapshot(game)?, engine_for(seconds)?);
    let analysis = interruptibly(py, |job| engine.analyze(&game, job))?.map_err(runtime_error)?;
    Ok((
        analysis.position.to_string(),
        rating(analysis.verdict),
        analysis.best.iter().map(ToString::to_string).collect(),
        analysis.moves.iter().map(|rated| (rated.mv.to_string(), rating(rated.verdict))).collect(),
        analysis.line.iter().map(ToString::to_string).collect(),
    ))
}

#[pyfunction]
pub(crate) fn solve(py: Python<'_>, rules: &Rules) -> PyResult<Rating> {
    let rules = rules.0;
    let table = interruptibly(py, |job| ENGINE.solve(rules, job))?.map_err(solve_error)?;
    Ok(rating(table.verdict(&Position::new(rules))))
}

//! Labelled positions in bulk, and scoring an agent on them. `oxo/_data.py` gives them their public form.

use numpy::IntoPyArray;
use oxo_engine::{Encoding, Job, Labels, Positions, Verdict};
use oxo_rules::Position;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::arrays::{Array, require_numpy};
use crate::engine::{ENGINE, interruptibly};
use crate::game::{Game, IllegalMoveError};
use crate::rules::Rules;
use crate::solving::solve_error;

/// An illegal action's value. It is below a loss, so that the best action is the greatest.
const ILLEGAL: i8 = -2;
/// A draw's distance.
const NO_PLIES: i16 = -1;

/// The positions of a dataset's rows. Their notation is made only on request.
#[pyclass(module = "oxo._native", frozen)]
pub(crate) struct RowPositions(Vec<Position>);

#[pymethods]
impl RowPositions {
    fn notation(&self) -> Vec<String> {
        self.0.iter().map(Position::to_string).collect()
    }
}

/// The rows' data, flat.
#[derive(Default)]
struct Columns {
    positions: Vec<Position>,
    observations: Vec<i8>,
    action_values: Vec<i8>,
    values: Vec<i8>,
    plies: Vec<i16>,
}

impl Columns {
    /// What a row takes, with the `legal` that Python adds.
    fn row_bytes(encoding: Encoding) -> u64 {
        (size_of::<Position>() + encoding.observation_len() + 2 * encoding.action_count() + 3) as u64
    }

    /// Labels the positions that have no labels yet.
    fn label(&mut self, source: &Positions, encoding: Encoding) {
        let (done, rows) = (self.values.len(), self.positions.len());
        let (width, actions) = (encoding.observation_len(), encoding.action_count());
        self.observations.resize(rows * width, 0);
        self.action_values.resize(rows * actions, ILLEGAL);
        self.values.resize(rows, 0);
        self.plies.resize(rows, 0);
        let observations = self.observations[done * width..].par_chunks_mut(width);
        let action_values = self.action_values[done * actions..].par_chunks_mut(actions);
        let rows =
            (&self.positions[done..], observations, action_values, &mut self.values[done..], &mut self.plies[done..]);
        rows.into_par_iter().for_each(|(position, observation, action_values, value, plies)| {
            let Labels { verdict, actions } = source.labels(position);
            encoding.observe(position, position.turn(), observation);
            actions.into_iter().for_each(|(action, verdict)| action_values[action] = verdict.value.sign());
            (*value, *plies) = (verdict.value.sign(), verdict.plies.map_or(NO_PLIES, |plies| plies as i16));
        });
    }
}

fn solve(py: Python<'_>, rules: oxo_rules::Rules) -> PyResult<Positions> {
    interruptibly(py, |job| ENGINE.positions(rules, job))?.map_err(solve_error)
}

fn shuffle_seed(sample: Option<usize>, seed: Option<u64>) -> Option<u64> {
    sample.map(|_| seed.unwrap_or_else(rand::random))
}

/// The positions; then the observations, the actions' values, the values and the plies, each flat.
type Dataset<'py> = (RowPositions, Array<'py, i8>, Array<'py, i8>, Array<'py, i8>, Array<'py, i16>);

#[pyfunction]
pub(crate) fn dataset<'py>(
    py: Python<'py>,
    rules: &Rules,
    sample: Option<usize>,
    seed: Option<u64>,
    up_to_symmetry: bool,
) -> PyResult<Dataset<'py>> {
    require_numpy(py)?;
    let (source, encoding, most) = (solve(py, rules.0)?, Encoding::of(rules.0), sample.unwrap_or(usize::MAX));
    let (rows, row_bytes) = (source.rough_count(up_to_symmetry).min(most as u64), Columns::row_bytes(encoding));
    if let Some(fit) = ENGINE.host().free_memory().map(|free| free / row_bytes).filter(|&fit| fit < rows) {
        let message = format!("about {rows} positions would not fit in memory; give a `sample` of {fit} or fewer");
        return Err(PyMemoryError::new_err(message));
    }
    let columns = interruptibly(py, |job: &Job| {
        let mut columns = Columns::default();
        for batch in source.batches(shuffle_seed(sample, seed), up_to_symmetry) {
            columns.positions.extend(batch.into_iter().take(most - columns.positions.len()));
            columns.label(&source, encoding);
            if columns.positions.len() == most || job.is_cancelled() {
                break;
            }
        }
        columns
    })?;
    let Columns { positions, observations, action_values, values, plies } = columns;
    let [observations, action_values, values] = [observations, action_values, values].map(|flat| flat.into_pyarray(py));
    Ok((RowPositions(positions), observations, action_values, values, plies.into_pyarray(py)))
}

/// A position, the move chosen there, the position's value and the move's, and the best moves.
type Mistake = (String, String, &'static str, &'static str, Vec<String>);

/// How many positions `agent` was asked about, in how many it kept the value, and its `worst` mistakes.
#[pyfunction]
pub(crate) fn accuracy(
    agent: &Bound<'_, PyAny>,
    rules: &Rules,
    sample: Option<usize>,
    seed: Option<u64>,
    up_to_symmetry: bool,
    worst: usize,
) -> PyResult<(u64, u64, Vec<Mistake>)> {
    let (py, encoding) = (agent.py(), Encoding::of(rules.0));
    let source = solve(py, rules.0)?;
    let labelled =
        source.iter(shuffle_seed(sample, seed), up_to_symmetry).map(|position| (position, source.labels(&position)));
    let (mut asked, mut right, mut mistakes) = (0, 0, Vec::new());
    for (position, labels) in labelled.filter(|(_, labels)| labels.choice_matters()).take(sample.unwrap_or(usize::MAX))
    {
        py.check_signals()?;
        let mut game = Game(oxo_rules::Game::from_position(position));
        let choice = agent.call1((game.clone(),))?;
        game.play_any(&choice).map_err(|error| {
            IllegalMoveError::new_err(format!("the agent chose {choice:?} in '{position}': {}", error.value(py)))
        })?;
        let moves = labels
            .actions
            .iter()
            .filter_map(|&(action, verdict)| Some((encoding.move_of(&position, action)?, verdict)));
        let (played, after) = moves.clone().find(|(mv, _)| game.0.moves() == [*mv]).expect("a legal move was played");
        asked += 1;
        if after.value == labels.verdict.value {
            right += 1;
            continue;
        }
        let best = moves.filter(|(_, verdict)| *verdict == labels.verdict).map(|(mv, _)| mv.to_string()).collect();
        let severity = severity(labels.verdict, after);
        let mistake = (position.to_string(), played.to_string(), labels.verdict.value.name(), after.value.name(), best);
        mistakes.insert(mistakes.partition_point(|(other, _)| *other <= severity), (severity, mistake));
        mistakes.truncate(worst);
    }
    Ok((asked, right, mistakes.into_iter().map(|(_, mistake)| mistake).collect()))
}

/// The worst is least: it gives away the most, and after that it overlooks the nearest win or loss.
fn severity(before: Verdict, after: Verdict) -> (i8, Option<u32>) {
    (after.value.sign() - before.value.sign(), before.plies.into_iter().chain(after.plies).min())
}

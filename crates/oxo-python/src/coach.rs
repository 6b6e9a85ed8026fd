//! Hints, reviews, puzzles and diagrams, as JSON with their sentences. `oxo/_coach.py` gives them their public form.

use oxo_engine::Refutation;
use oxo_referee::{Attempt, Course, PuzzleRun, read_move};
use oxo_rules::IllegalMove;
use oxo_text::{Describe, Text};
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::engine::{ENGINE, engine_for, interruptibly, snapshot};
use crate::game::{Game, IllegalMoveError};
use crate::rules::Rules;
use crate::words::{runtime_error, text_in, value_error};

fn worded(mut view: Value, subject: &impl Describe, text: Text) -> Value {
    view["text"] = json!(text.describe(subject));
    view
}

fn refutation(refutation: Option<&Refutation>, text: Text) -> Value {
    json!(refutation.map(|refutation| worded(json!(refutation), refutation, text)))
}

#[pyfunction]
pub(crate) fn hint(game: &Bound<'_, Game>, seconds: f64, language: &str) -> PyResult<String> {
    let (py, game, engine, text) = (game.py(), snapshot(game)?, engine_for(seconds)?, text_in(Some(language))?);
    let hint = interruptibly(py, |job| engine.hint(&game, job))?.map_err(runtime_error)?;
    let hint = hint.ok_or_else(|| value_error(IllegalMove::GameOver))?;
    Ok(worded(json!(hint), &hint, text).to_string())
}

#[pyfunction]
pub(crate) fn review(game: &Bound<'_, Game>, seconds: f64, language: &str) -> PyResult<String> {
    let (py, game, engine, text) = (game.py(), snapshot(game)?, engine_for(seconds)?, text_in(Some(language))?);
    let review = interruptibly(py, |job| engine.review(&game, job))?.map_err(runtime_error)?;
    let moves = review.moves.iter().map(|reviewed| {
        let mut view = worded(json!(reviewed), reviewed, text);
        view["refutation"] = refutation(reviewed.refutation.as_ref(), text);
        view
    });
    let (moves, remarks): (Value, Value) =
        (moves.collect(), review.remarks.iter().map(|remark| text.describe(remark)).collect());
    Ok(json!({"moves": moves, "graph": review.graph, "exact": review.exact, "remarks": remarks}).to_string())
}

#[pyfunction]
pub(crate) fn diagram(game: &Bound<'_, Game>, strip: bool, values: bool, language: &str) -> PyResult<String> {
    let (py, game, engine, text) = (game.py(), snapshot(game)?, ENGINE.repeatable(), text_in(Some(language))?);
    let svg = interruptibly(py, |job| match (strip, values) {
        (true, true) => engine.review(&game, job).map(|review| text.strip(&game, Some(&review))),
        (true, false) => Ok(text.strip(&game, None)),
        (false, true) => engine.analyze(&game, job).map(|analysis| text.diagram(&game, Some(&analysis))),
        (false, false) => Ok(text.diagram(&game, None)),
    });
    svg?.map_err(runtime_error)
}

/// A run of puzzles. It reads and writes none of the user's saved ones.
#[pyclass(module = "oxo._native")]
pub(crate) struct Puzzles {
    course: Course,
    run: PuzzleRun,
    text: Text,
}

fn next_run(py: Python<'_>, course: &Course, run: Option<PuzzleRun>, text: Text) -> PyResult<PuzzleRun> {
    let wish = course.wish(run.as_ref(), None, ENGINE.host());
    let puzzle = interruptibly(py, |job| ENGINE.next_puzzle(course.rules, &wish, job))?;
    Ok(course.set(run, puzzle.map_err(|error| value_error(text.describe(&error)))?, None))
}

#[pymethods]
impl Puzzles {
    #[new]
    fn new(
        py: Python<'_>,
        rules: &Rules,
        seed: Option<u64>,
        length: Option<usize>,
        day: Option<i64>,
        language: &str,
    ) -> PyResult<Self> {
        let (mut course, text) = (Course::new(rules.0), text_in(Some(language))?);
        (course.seed, course.length, course.day) = (seed, length, day);
        Ok(Puzzles { run: next_run(py, &course, None, text)?, course, text })
    }

    #[staticmethod]
    fn today() -> i64 {
        Course::today(ENGINE.host())
    }

    #[getter]
    fn game(&self) -> Game {
        Game(self.run.game().clone())
    }

    #[getter]
    fn task(&self) -> String {
        self.text.describe(&self.run)
    }

    #[getter]
    fn streak(&self) -> u32 {
        self.run.streak()
    }

    #[getter]
    fn solved(&self) -> bool {
        self.run.is_solved()
    }

    fn play(&mut self, entry: &str) -> PyResult<String> {
        let attempt = read_move(self.run.game(), entry).and_then(|mv| self.run.enter(&mv.to_string()));
        let (reply, wrong) = match attempt.map_err(|refusal| IllegalMoveError::new_err(self.text.describe(&refusal)))? {
            Attempt::Right { reply } => (Some(reply), None),
            Attempt::Wrong(mv) => (None, self.run.refutation(mv)),
            Attempt::Solved | Attempt::Selecting => (None, None),
        };
        Ok(json!({"reply": reply, "refutation": refutation(wrong, self.text)}).to_string())
    }

    fn solution(&mut self) -> Vec<String> {
        self.run.solution().iter().map(ToString::to_string).collect()
    }

    fn next(&mut self, py: Python<'_>) -> PyResult<()> {
        self.run = next_run(py, &self.course, Some(self.run.clone()), self.text)?;
        Ok(())
    }
}

//! Hints, reviews, strategies, puzzles and diagrams, as JSON with their sentences. `oxo/_coach.py` gives them their public form.

use oxo_engine::Refutation;
use oxo_referee::{Attempt, PuzzleProgress, PuzzleSchedule, PuzzleSession, read_move};
use oxo_rules::{IllegalMove, Player};
use oxo_text::{Describe, DiagramLayout, Text};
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
pub(crate) fn diagram(
    game: &Bound<'_, Game>,
    strip: bool,
    values: bool,
    bare: bool,
    language: &str,
) -> PyResult<String> {
    let (py, game, text) = (game.py(), snapshot(game)?, text_in(Some(language))?);
    let layout = DiagramLayout { strip, bare };
    if !values {
        return Ok(text.diagram(&game, layout));
    }
    interruptibly(py, |job| text.diagram_with_values(&game, layout, &ENGINE, job))?.map_err(runtime_error)
}

#[pyfunction]
pub(crate) fn strategy(py: Python<'_>, rules: &Rules, player: &str, language: &str) -> PyResult<String> {
    let player = player.parse().ok().and_then(Player::from_letter).ok_or_else(|| value_error("a player is X or O"))?;
    let (rules, text) = (rules.0, text_in(Some(language))?);
    let found = interruptibly(py, |job| ENGINE.strategy(rules, player, job))?;
    let found = found.map_err(|error| value_error(text.describe(&error)))?;
    let cards =
        found.cards().iter().map(|card| worded(json!({"position": card.position, "move": card.mv}), card, text));
    let view = json!({
        "player": player,
        "value": found.value,
        "kind": found.kind,
        "habits": text.habits(rules),
        "cards": cards.collect::<Value>(),
        "sheet": text.strategy_sheet(&found),
    });
    Ok(worded(view, &*found, text).to_string())
}

/// A session of puzzles. It reads and writes none of the user's saved ones.
#[pyclass(module = "oxo._native")]
pub(crate) struct Puzzles {
    session: PuzzleSession,
    text: Text,
}

impl Puzzles {
    fn current(&self) -> &PuzzleProgress {
        self.session.current().expect("`new` sets a puzzle")
    }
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
        let session = PuzzleSession::new(PuzzleSchedule { seed, length, day, ..PuzzleSchedule::new(rules.0) }, None);
        let mut puzzles = Puzzles { session, text: text_in(Some(language))? };
        puzzles.next(py).map(|()| puzzles)
    }

    #[staticmethod]
    fn today() -> i64 {
        PuzzleSchedule::today(ENGINE.host())
    }

    #[getter]
    fn game(&self) -> Game {
        Game(self.current().game().clone())
    }

    #[getter]
    fn task(&self) -> String {
        self.text.describe(self.current())
    }

    #[getter]
    fn streak(&self) -> u32 {
        self.session.streak()
    }

    #[getter]
    fn solved(&self) -> bool {
        self.current().is_solved()
    }

    fn play(&mut self, entry: &str) -> PyResult<String> {
        let attempt = read_move(self.current().game(), entry).and_then(|mv| self.session.enter(&mv.to_string()));
        let (reply, wrong) = match attempt.map_err(|refusal| IllegalMoveError::new_err(self.text.describe(&refusal)))? {
            Attempt::Right { reply } => (Some(reply), None),
            Attempt::Wrong(mv) => (None, self.current().refutation(mv)),
            Attempt::Solved | Attempt::Selecting => (None, None),
        };
        Ok(json!({"reply": reply, "refutation": refutation(wrong, self.text)}).to_string())
    }

    fn solution(&mut self) -> Vec<String> {
        self.session.solution().iter().map(ToString::to_string).collect()
    }

    fn next(&mut self, py: Python<'_>) -> PyResult<()> {
        let found = interruptibly(py, |job| self.session.next(&ENGINE, job).map(drop))?;
        found.map_err(|error| value_error(self.text.describe(&error)))
    }
}

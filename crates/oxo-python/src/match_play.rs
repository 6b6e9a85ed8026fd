//! A match in which Python functions may play. `oxo/_match.py` gives it its public form.

use oxo_engine::Engine;
use oxo_rules::{ByPlayer, Player};
use pyo3::prelude::*;
use serde_json::json;

use crate::engine::{engine_for, interruptibly};
use crate::game::{Game, IllegalMoveError};
use crate::words::{runtime_error, value_error};

#[pyclass(module = "oxo._native")]
pub(crate) struct Match {
    play: oxo_referee::Match,
    engine: Engine,
}

#[pymethods]
impl Match {
    /// A side with no level is played by the caller.
    #[new]
    fn new(start: &Game, levels: [Option<String>; 2], games: u32, seed: Option<u64>, seconds: f64) -> PyResult<Self> {
        let [x, o] = levels.map(|level| level.map(|level| level.parse()).transpose().map_err(value_error));
        let play = oxo_referee::Match::new(start.0.clone(), ByPlayer { x: x?, o: o? }, games, seed).graded();
        Ok(Match { play, engine: engine_for(seconds)? })
    }

    /// A copy of the game being played.
    #[getter]
    fn game(&self) -> Game {
        Game(self.play.game().clone())
    }

    /// Plays on until the caller is to move for a side, whose index it gives, or until the match is over.
    fn run(&mut self, py: Python<'_>) -> PyResult<Option<usize>> {
        let entrant = interruptibly(py, |job| self.play.run(&self.engine, job))?.map_err(runtime_error)?;
        Ok(entrant.map(|entrant| entrant as usize))
    }

    fn play(&mut self, text: &str) -> PyResult<()> {
        let refuse = IllegalMoveError::new_err::<String>;
        let mv = self.play.game().position().parse_move(text).map_err(|error| refuse(error.to_string()))?;
        self.play.play(mv).map_err(|error| refuse(error.to_string()))
    }

    /// The result, as JSON.
    fn result(&self) -> String {
        let result = self.play.result();
        let scores = Player::BOTH.map(|entrant| {
            let own = &result.entrants[entrant];
            let share = (own.decisions > 0).then(|| own.right_decisions as f64 / own.decisions as f64);
            json!({
                "wins": own.wins(),
                "moves": own.moves,
                "perfect": share.filter(|_| result.graded),
                "decisions": result.graded.then_some(own.decisions),
                "distinct": result.graded.then_some(own.decided_in.len()),
                "wins_as_x": own.wins_as.x,
                "wins_as_o": own.wins_as.o,
            })
        });
        json!({"scores": scores, "draws": result.draws, "stopped": result.stopped}).to_string()
    }
}

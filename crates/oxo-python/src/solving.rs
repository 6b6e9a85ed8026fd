//! Proofs and the census. `oxo/_solving.py` gives them their public form.

use oxo_engine::{Bounds, ProofError, SolveError};
use oxo_text::Text;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::engine::{ENGINE, duration, interruptibly, snapshot};
use crate::game::Game;
use crate::rules::Rules;
use crate::words::runtime_error;

pub(crate) fn solve_error(error: SolveError) -> PyErr {
    match error {
        SolveError::TooBig { .. } | SolveError::CensusTooBig { .. } | SolveError::NoCensus => {
            PyMemoryError::new_err(Text::default().describe(&error))
        }
        error => runtime_error(error),
    }
}

/// The reachable positions, wins, losses and draws; the longest distance and its position; the counts by distance.
type Census = ((u64, u64, u64, u64), u32, Option<String>, Vec<[u64; 2]>);

#[pyfunction]
pub(crate) fn census(py: Python<'_>, rules: &Rules) -> PyResult<Census> {
    let rules = rules.0;
    let census = interruptibly(py, |job| ENGINE.census(rules, job))?.map_err(solve_error)?;
    let position = census.longest_position.map(|position| position.to_string());
    Ok(((census.reachable, census.wins, census.losses, census.draws), census.longest, position, census.distances))
}

/// The names of the worst and the best value, the plies, and the argument's name.
type Proof = ((&'static str, &'static str), Option<u32>, &'static str);

#[pyfunction]
pub(crate) fn prove(game: &Bound<'_, Game>, seconds: f64, verify: bool) -> PyResult<Option<Proof>> {
    let (py, game, time) = (game.py(), snapshot(game)?, duration(seconds)?);
    let proof = interruptibly(py, |job| {
        let proof = ENGINE.prove(game, time, job)?;
        if verify { proof.verify(job).map(|_| proof) } else { Ok(proof) }
    })?;
    match proof {
        Ok(proof) => {
            let (Bounds { worst, best }, plies) = (proof.bounds(), proof.verdict().and_then(|verdict| verdict.plies));
            Ok(Some(((worst.name(), best.name()), plies, proof.argument().name())))
        }
        Err(error @ ProofError::Unsound) => Err(runtime_error(error)),
        Err(_) => Ok(None),
    }
}

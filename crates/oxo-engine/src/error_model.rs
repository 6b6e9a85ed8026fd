//! How a fallible player chooses a move. The levels play this way, and `perfect` expects it of its opponent.

use oxo_rules::{CellSet, Move, Position};

use crate::Verdict;

/// How far a fallible player looks, and which cells it favours.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ErrorModel {
    /// How many plies it may look ahead, its own move included, in rising order. One is drawn for each move, so its
    /// mistakes are oversights and the deepest are the commonest.
    pub(crate) horizons: &'static [u32],
    /// The power to which the [`MovePrior`] is raised: how strongly it prefers cells with many open lines.
    pub(crate) centre_bias: i32,
}

impl ErrorModel {
    /// How likely it is to play each of `rated`, which are all of `position`'s moves.
    pub(crate) fn chances(self, position: &Position, rated: &[(Move, Verdict)], prior: &MovePrior) -> Vec<f64> {
        let weights = self.weights(position, rated, prior);
        let mut chances = vec![0.0; rated.len()];
        for &horizon in self.horizons {
            let best = best_within(horizon, rated);
            let whole = self.horizons.len() as f64 * best.clone().map(|index| weights[index]).sum::<f64>();
            best.for_each(|index| chances[index] += weights[index] / whole);
        }
        chances
    }

    /// The relative chance of each of `rated`, among moves that look equally good.
    pub(crate) fn weights(self, position: &Position, rated: &[(Move, Verdict)], prior: &MovePrior) -> Vec<f64> {
        rated.iter().map(|&(mv, _)| prior.of(position, mv).powi(self.centre_bias)).collect()
    }
}

/// The indices of the moves that look best to a player who takes any result beyond `horizon` plies for a draw.
pub(crate) fn best_within(horizon: u32, rated: &[(Move, Verdict)]) -> impl Iterator<Item = usize> + Clone {
    let seen = move |index: usize| match rated[index].1 {
        verdict if verdict.plies.is_some_and(|plies| plies <= horizon) => verdict,
        _ => Verdict::DRAW,
    };
    let best = (0..rated.len()).map(seen).max();
    (0..rated.len()).filter(move |&index| Some(seen(index)) == best)
}

/// How good a move looks without looking ahead. It holds the board's lines, or none in misère.
pub(crate) struct MovePrior(Vec<CellSet>);

impl MovePrior {
    pub(crate) fn new(position: &Position) -> MovePrior {
        MovePrior(if position.rules().misere() { Vec::new() } else { position.rules().lines() })
    }

    /// One more than the lines through the move's cell that hold no stone of the opponent's.
    fn of(&self, position: &Position, mv: Move) -> f64 {
        let theirs = position.stones(!position.turn());
        1.0 + self.0.iter().filter(|&&line| line.contains(mv.to()) && (line & theirs).is_empty()).count() as f64
    }
}

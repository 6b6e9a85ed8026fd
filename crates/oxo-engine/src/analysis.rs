//! What is known about a position and each of its moves.

use std::cmp::Reverse;

use oxo_rules::{Move, Outcome, Position};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::search::Report;
use crate::{Value, Verdict};

/// A legal move, as the player who makes it sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RatedMove {
    /// The move.
    pub mv: Move,
    /// Its value, with a distance that counts the move itself. `None` where a search proved nothing.
    pub verdict: Option<Verdict>,
}

/// What is known about a position. It serializes as `oxo analyze --json` prints it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The position.
    pub position: Position,
    /// Its proven value for the player to move. `None` where a search proved nothing.
    pub verdict: Option<Verdict>,
    /// Every move known to keep the value and the distance; where nothing was proven, the search's preference.
    pub best: Vec<Move>,
    /// Every legal move, by name. See [`ranked`](Analysis::ranked) for the best first.
    pub moves: Vec<RatedMove>,
    /// From -1 (lost) to 1 (won) for the player to move. A guess unless there is a verdict.
    pub outlook: f64,
}

impl Analysis {
    pub(crate) fn finished(position: Position, outcome: Outcome) -> Analysis {
        Analysis::new(position, Some(Verdict::new(Value::of(outcome, position.turn()), Some(0))), Vec::new())
    }

    pub(crate) fn solved(position: Position, moves: Vec<(Move, Verdict)>) -> Analysis {
        let verdict = moves.iter().map(|&(_, verdict)| verdict).max();
        Analysis::new(position, verdict, moves.into_iter().map(|(mv, verdict)| (mv, Some(verdict))).collect())
    }

    pub(crate) fn searched(position: Position, report: Report) -> Analysis {
        let mut analysis = Analysis::new(position, report.verdict, report.moves);
        if analysis.best.is_empty() {
            analysis.best.extend(report.best);
        }
        if analysis.verdict.is_none() {
            analysis.outlook = report.outlook;
        }
        analysis
    }

    fn new(position: Position, verdict: Option<Verdict>, moves: Vec<(Move, Option<Verdict>)>) -> Analysis {
        let mut moves: Vec<_> = moves.into_iter().map(|(mv, verdict)| RatedMove { mv, verdict }).collect();
        moves.sort_by_cached_key(|rated| rated.mv.to_string());
        let keeps = |rated: &&RatedMove| match (verdict, rated.verdict) {
            (Some(whole), Some(own)) => whole.value == own.value && (whole.plies.is_none() || whole.plies == own.plies),
            _ => false,
        };
        let best = moves.iter().filter(keeps).map(|rated| rated.mv).collect();
        Analysis { position, verdict, best, moves, outlook: verdict.map_or(0.0, |verdict| verdict.value.outlook()) }
    }

    /// Whether the position's value is proven.
    pub fn is_exact(&self) -> bool {
        self.verdict.is_some()
    }

    /// Every legal move in the order to show them: the best, then wins, unproven moves, draws and losses.
    ///
    /// An unproven move may still win, so only a proven win comes before it. Equal moves keep their order.
    pub fn ranked(&self) -> Vec<RatedMove> {
        let mut moves = self.moves.clone();
        moves.sort_by_cached_key(|&RatedMove { mv, verdict }| {
            let wins = verdict.is_some_and(|verdict| verdict.value == Value::Win);
            Reverse((self.best.contains(&mv), wins, verdict.is_none(), verdict))
        });
        moves
    }

    /// The verdict of one legal move.
    pub fn verdict_of(&self, mv: Move) -> Option<Verdict> {
        self.moves.iter().find(|rated| rated.mv == mv)?.verdict
    }
}

fn serialize_verdict<S: SerializeStruct>(object: &mut S, verdict: Option<Verdict>) -> Result<(), S::Error> {
    object.serialize_field("value", &verdict.map(|verdict| verdict.value))?;
    object.serialize_field("plies", &verdict.and_then(|verdict| verdict.plies))
}

impl Serialize for RatedMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("RatedMove", 3)?;
        object.serialize_field("move", &self.mv)?;
        serialize_verdict(&mut object, self.verdict)?;
        object.end()
    }
}

impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Analysis", 6)?;
        object.serialize_field("position", &self.position)?;
        serialize_verdict(&mut object, self.verdict)?;
        object.serialize_field("exact", &self.is_exact())?;
        object.serialize_field("best", &self.best)?;
        object.serialize_field("moves", &self.moves)?;
        object.end()
    }
}

#[cfg(test)]
mod tests {
    use oxo_rules::Rules;

    use super::*;

    fn order(moves: &[(&str, Option<Verdict>)], preferred: &str) -> String {
        let moves = moves.iter().map(|&(mv, verdict)| (mv.parse().unwrap(), verdict)).collect();
        let mut analysis = Analysis::new(Position::new(Rules::default()), None, moves);
        analysis.best.push(preferred.parse().unwrap());
        analysis.ranked().iter().map(|rated| rated.mv.to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn unproven_moves_rank_between_wins_and_draws() {
        let [win, loss] = [Value::Win, Value::Loss].map(|value| move |plies| Some(Verdict::new(value, plies)));
        let moves =
            [("a1", loss(Some(2))), ("a2", loss(None)), ("a3", Some(Verdict::DRAW)), ("b1", None), ("b2", None)];
        assert_eq!(order(&moves, "b2"), "b2 b1 a3 a2 a1");
        let wins = [("c1", win(None)), ("c2", win(Some(5))), ("c3", win(Some(3)))];
        assert_eq!(order(&[&moves[..], &wins].concat(), "c3"), "c3 c2 c1 b1 b2 a3 a2 a1");
    }
}

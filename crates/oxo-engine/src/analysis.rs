//! What is known about a position and each of its moves.

use std::cmp::Reverse;

use oxo_rules::{Move, Outcome, Position};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::search::Report;
use crate::value::rank;
use crate::values::RatedMoves;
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
    /// Both players' best moves from here: to the end of a proven win, and otherwise a few.
    pub line: Vec<Move>,
    /// The search's outlook for each move; empty where a table answered.
    outlooks: Vec<(Move, f64)>,
}

impl Analysis {
    pub(crate) fn finished(position: Position, outcome: Outcome) -> Analysis {
        Analysis::new(position, Some(Verdict::new(Value::of(outcome, position.turn()), Some(0))), Vec::new())
    }

    pub(crate) fn solved(position: Position, moves: RatedMoves) -> Analysis {
        Analysis::new(position, best_verdict(&moves), moves)
    }

    pub(crate) fn searched(position: Position, report: Report) -> Analysis {
        let outlooks = report.moves.iter().map(|&(mv, _)| mv).zip(report.outlooks).collect();
        let analysis =
            Analysis { line: report.line, outlooks, ..Analysis::new(position, report.verdict, report.moves) };
        analysis.or_guess(report.best, report.outlook)
    }

    /// This analysis with what `after`, that of the position after `mv`, proves about that move.
    pub(crate) fn knowing(self, mv: Move, after: &Analysis) -> Analysis {
        let (Some(proven), None) = (after.verdict.map(Verdict::one_move_earlier), self.verdict_of(mv)) else {
            return self;
        };
        let rate = |rated: &RatedMove| (rated.mv, if rated.mv == mv { Some(proven) } else { rated.verdict });
        let moves: RatedMoves = self.moves.iter().map(rate).collect();
        let mut analysis = Analysis::new(self.position, self.verdict.or(best_verdict(&moves)), moves);
        let playable = self.outlooks.iter().filter(|&&(other, _)| other != mv || proven.value != Value::Loss);
        let next_best = playable.max_by(|a, b| a.1.total_cmp(&b.1));
        analysis = match next_best.filter(|_| self.best == [mv]) {
            Some(&(best, outlook)) => analysis.or_guess(Some(best), outlook),
            None => analysis.or_guess(self.best.first().copied(), self.outlook),
        };
        analysis.line = match analysis.best.first() {
            _ if analysis.best.contains(&mv) => [&[mv], &after.line[..]].concat(),
            _ if self.line.first().is_some_and(|first| analysis.best.contains(first)) => self.line,
            first => Vec::from_iter(first.copied()),
        };
        Analysis { outlooks: self.outlooks, ..analysis }
    }

    /// Uses the search's best move and outlook wherever nothing is proven.
    fn or_guess(mut self, best: Option<Move>, outlook: f64) -> Analysis {
        if self.best.is_empty() {
            self.best.extend(best);
        }
        if self.verdict.is_none() {
            self.outlook = outlook;
        }
        self
    }

    fn new(position: Position, verdict: Option<Verdict>, moves: RatedMoves) -> Analysis {
        let mut moves: Vec<_> = moves.into_iter().map(|(mv, verdict)| RatedMove { mv, verdict }).collect();
        moves.sort_by_cached_key(|rated| rated.mv.to_string());
        let keeps = |rated: &&RatedMove| match (verdict, rated.verdict) {
            (Some(whole), Some(own)) => whole.value == own.value && (whole.plies.is_none() || whole.plies == own.plies),
            _ => false,
        };
        let best = moves.iter().filter(keeps).map(|rated| rated.mv).collect();
        let outlook = verdict.map_or(0.0, |verdict| verdict.value.outlook());
        Analysis { position, verdict, best, moves, outlook, line: Vec::new(), outlooks: Vec::new() }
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
        moves.sort_by_key(|rated| Reverse((self.best.contains(&rated.mv), rank(rated.verdict))));
        moves
    }

    /// The verdict of one legal move.
    pub fn verdict_of(&self, mv: Move) -> Option<Verdict> {
        self.moves.iter().find(|rated| rated.mv == mv)?.verdict
    }
}

/// The position's verdict. While a move is unproven only a win is certain, and not its distance: that move may win
/// sooner.
fn best_verdict(moves: &RatedMoves) -> Option<Verdict> {
    let best = moves.iter().filter_map(|&(_, verdict)| verdict).max()?;
    if moves.iter().all(|(_, verdict)| verdict.is_some()) {
        return Some(best);
    }
    (best.value == Value::Win).then(|| Verdict::new(Value::Win, best.plies.filter(|&plies| plies == 1)))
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
        let mut object = serializer.serialize_struct("Analysis", 7)?;
        object.serialize_field("position", &self.position)?;
        serialize_verdict(&mut object, self.verdict)?;
        object.serialize_field("exact", &self.is_exact())?;
        object.serialize_field("best", &self.best)?;
        object.serialize_field("moves", &self.moves)?;
        object.serialize_field("line", &self.line)?;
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

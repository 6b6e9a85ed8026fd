//! Going over a game to find where its result changed.

use oxo_rules::{Game, Move, Outcome, Player};

use crate::{Analysis, Cancelled, Engine, Job, Value, Verdict};

/// A review that has to search spends this many searches' worth on the whole game.
const SEARCHES_A_REVIEW: usize = 4;

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mark {
    /// It is proven to have changed the result.
    Mistake,
    /// A search proved that it loses, or that another move won, but not that the result changed.
    Doubtful,
}

/// One move of a reviewed game.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Who moved.
    pub player: Player,
    /// The move.
    #[serde(rename = "move")]
    pub mv: Move,
    /// What the position was worth to that player.
    pub before: Option<Verdict>,
    /// What the move was worth to that player.
    pub after: Option<Verdict>,
    /// What is wrong with it.
    pub mark: Option<Mark>,
    /// The best moves, if this one is marked.
    pub better: Vec<Move>,
}

/// A game, gone over move by move.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Review {
    /// Every move. `Game::truncated(index)` is the game just before one.
    pub moves: Vec<ReviewedMove>,
    /// Who was winning at the start and after each move: from 1 for X to -1 for O.
    pub graph: Vec<f64>,
    /// Whether every value is proven.
    pub exact: bool,
}

impl Engine {
    /// Marks each move that changed the result, with what was better.
    pub fn review(&self, game: &Game, job: &Job) -> Result<Review, Cancelled> {
        let engine = self.sharing_limit(game.positions().len().div_ceil(SEARCHES_A_REVIEW));
        let analyze = |&position| engine.analyze(&Game::from_position(position), job);
        let mut review = Review { moves: Vec::new(), graph: Vec::new(), exact: true };
        let mut before = analyze(&game.positions()[0])?;
        review.plot(&before);
        for (ply, (&mv, position)) in (1..).zip(game.moves().iter().zip(&game.positions()[1..])) {
            job.check()?;
            let after = match game.outcome() {
                Some(Outcome::Repetition) if ply == game.moves().len() => {
                    Analysis::finished(*position, Outcome::Repetition)
                }
                _ => analyze(position)?,
            };
            review.moves.push(judge(&before, mv, &after));
            review.plot(&after);
            before = after;
        }
        Ok(review)
    }
}

impl Review {
    fn plot(&mut self, analysis: &Analysis) {
        self.exact &= analysis.is_exact();
        // Subtracting from zero keeps a draw from printing as -0.
        self.graph.push(if analysis.position.turn() == Player::X { analysis.outlook } else { 0.0 - analysis.outlook });
    }
}

fn judge(before: &Analysis, mv: Move, after: &Analysis) -> ReviewedMove {
    let played = after.verdict.map(Verdict::one_move_earlier).or(before.verdict_of(mv));
    let better: Vec<_> = before.best.iter().copied().filter(|&best| best != mv).collect();
    let mark = match (before.verdict.map(|verdict| verdict.value), played.map(|verdict| verdict.value)) {
        (Some(had), Some(kept)) if kept < had => Some(Mark::Mistake),
        (Some(Value::Win), None) | (None, Some(Value::Loss)) if !before.best.contains(&mv) => Some(Mark::Doubtful),
        _ => None,
    };
    let better = if mark.is_some() { better } else { Vec::new() };
    ReviewedMove { player: before.position.turn(), mv, before: before.verdict, after: played, mark, better }
}

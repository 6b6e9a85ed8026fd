//! Going over a game to find where its result changed.

use oxo_rules::{Game, Move, Outcome, Player};

use super::Refutation;
use crate::threats::wins_at_once;
use crate::{Analysis, Cancelled, Engine, Job, Value, Verdict};

/// With no table, a review of a whole game takes as long as this many searches.
const SEARCHES_A_REVIEW: usize = 4;
/// At most this many unproven positions that come just before a proven one get another half a search.
const SECOND_LOOKS: usize = 6;
/// Where nothing is proven, a move is doubtful if the search's outlook falls by this much.
const CLEAR_FALL: f64 = 0.4;

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mark {
    /// It is proven to have changed the result.
    Mistake,
    /// A search proved that it loses, or that another move won, but not that the result changed. Where it proved
    /// neither, its score fell sharply.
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
    /// The best moves, if this one has a refutation.
    pub better: Vec<Move>,
    /// Why it is wrong. Every marked move has one, and so has a move that missed a win in one but still wins.
    pub refutation: Option<Refutation>,
}

/// Something about a game that belongs to none of its moves. Each verdict is for the player named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "`player` and `verdict` mean the same in every variant")]
pub enum Remark {
    /// The player lost a game that was lost before its first move, and nobody made a mistake.
    LostFromStart { player: Player, verdict: Verdict },
    /// The player resigned.
    Resigned { player: Player, verdict: Option<Verdict> },
    /// The player agreed to a draw in a won position.
    AgreedWhenWinning { player: Player, verdict: Verdict },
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
    /// How the game began and ended, where that is worth saying.
    pub remarks: Vec<Remark>,
}

impl Engine {
    /// Marks each move that changed the result, with what was better and why.
    ///
    /// It goes from the last move to the first, so that what a search proves late in the game serves earlier too.
    /// Its searches count nodes and not time, so the same game gets the same review.
    pub fn review(&self, game: &Game, job: &Job) -> Result<Review, Cancelled> {
        let whole = self.repeatable();
        let engine = whole.sharing_limit(game.positions().len().div_ceil(SEARCHES_A_REVIEW));
        let mut review = Review { moves: Vec::new(), graph: Vec::new(), exact: true, remarks: Vec::new() };
        let mut earlier = game.truncated(game.moves().len());
        let mut after = engine.evaluate(&earlier, job)?;
        let last_remark = game.outcome().and_then(|outcome| remark_on_ending(outcome, &after));
        let mut second_looks = if game.positions().len() > 2 * SEARCHES_A_REVIEW { SECOND_LOOKS } else { 0 };
        review.plot(&after);
        while let Some(mv) = earlier.undo() {
            job.check()?;
            let mut before = engine.evaluate(&earlier, job)?.knowing(mv, &after);
            if !before.is_exact() && after.is_exact() && second_looks > 0 {
                second_looks -= 1;
                before = whole.sharing_limit(2).evaluate(&earlier, job)?.knowing(mv, &after);
            }
            review.moves.push(self.review_move(&earlier, &before, mv, &after, job)?);
            review.plot(&before);
            after = before;
        }
        review.moves.reverse();
        review.graph.reverse();
        let faultless = !after.moves.is_empty() && review.moves.iter().all(|reviewed| reviewed.mark.is_none());
        let winner = game.outcome().and_then(Outcome::winner);
        let lost = side_with(Value::Loss, &after).filter(|&(player, _)| faultless && winner == Some(!player));
        review.remarks.extend(lost.map(|(player, verdict)| Remark::LostFromStart { player, verdict }));
        review.remarks.extend(last_remark);
        Ok(review)
    }

    /// Reviews `mv`. `game` is the game just before it.
    fn review_move(
        &self,
        game: &Game,
        before: &Analysis,
        mv: Move,
        after: &Analysis,
        job: &Job,
    ) -> Result<ReviewedMove, Cancelled> {
        let (position, played) = (&before.position, before.verdict_of(mv));
        let value = |verdict: Option<Verdict>| verdict.map(|verdict| verdict.value);
        let mark = match (value(before.verdict), value(played)) {
            _ if before.best.is_empty() || before.best.contains(&mv) => None,
            (Some(had), Some(kept)) => (kept < had).then_some(Mark::Mistake),
            (Some(Value::Win), None) | (None, Some(Value::Loss)) => Some(Mark::Doubtful),
            (None, _) => (before.outlook + after.outlook >= CLEAR_FALL).then_some(Mark::Doubtful),
            _ => None,
        };
        let missed_win = wins_at_once(position).filter(|_| after.position.winner() != Some(position.turn()));
        let repeats = game.would_draw(&after.position);
        let refutation = if let Some(win) = missed_win {
            let verdict = Some(Verdict::new(Value::Win, Some(1)));
            Some(Refutation { missed: true, ..Refutation::new(game, position, vec![win], verdict) })
        } else if mark.is_none() {
            None
        } else if value(before.verdict) == Some(Value::Win) && value(played) != Some(Value::Loss) && !repeats {
            let best = before.line.first().unwrap_or(&before.best[0]);
            Some(Refutation { missed: true, ..self.explain(game, before, *best, job)? })
        } else {
            let line = self.solved_line(game, mv, job)?.unwrap_or_else(|| [&[mv], &after.line[..]].concat());
            Some(Refutation::new(game, position, line, played))
        };
        let better = if refutation.is_some() { before.best.clone() } else { Vec::new() };
        Ok(ReviewedMove {
            player: position.turn(),
            mv,
            before: before.verdict,
            after: played,
            mark,
            better,
            refutation,
        })
    }
}

impl Review {
    fn plot(&mut self, analysis: &Analysis) {
        self.exact &= analysis.is_exact();
        // Subtracting from zero keeps a draw from printing as -0.
        self.graph.push(if analysis.position.turn() == Player::X { analysis.outlook } else { 0.0 - analysis.outlook });
    }
}

/// What the position is worth to `player`, whoever is to move.
fn verdict_for(player: Player, analysis: &Analysis) -> Option<Verdict> {
    let Verdict { value, plies } = analysis.verdict?;
    Some(Verdict { value: if player == analysis.position.turn() { value } else { !value }, plies })
}

fn side_with(value: Value, analysis: &Analysis) -> Option<(Player, Verdict)> {
    let sides = Player::BOTH.into_iter().filter_map(|player| Some((player, verdict_for(player, analysis)?)));
    sides.into_iter().find(|(_, verdict)| verdict.value == value)
}

fn remark_on_ending(outcome: Outcome, last: &Analysis) -> Option<Remark> {
    match outcome {
        Outcome::Resignation { winner } => {
            Some(Remark::Resigned { player: !winner, verdict: verdict_for(!winner, last) })
        }
        Outcome::Agreement => {
            side_with(Value::Win, last).map(|(player, verdict)| Remark::AgreedWhenWinning { player, verdict })
        }
        _ => None,
    }
}

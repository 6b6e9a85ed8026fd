//! A good move, and why it is good.

use oxo_rules::{CellSet, Game, Move, Position};

use crate::{Analysis, Cancelled, Engine, Job, Level, Value, Verdict};

/// Why a hint's move is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// It ends the game with a win.
    WinsNow,
    /// It threatens a line on two cells, and the opponent can stop only one.
    DoubleThreat,
    /// It takes the cell on which the opponent would make a line.
    Blocks,
    /// It forces a win.
    ForcesWin,
    /// Every other move loses.
    OnlyMove,
    /// It keeps the draw, by force or by repetition.
    Holds,
    /// The game is lost against perfect play, and this lasts longest.
    Resists,
    /// Nothing is proven: the search prefers it.
    Promising,
}

/// A good move, and why it is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    #[serde(rename = "move")]
    pub mv: Move,
    /// Why.
    pub reason: Reason,
    /// What the move is proven to be worth.
    pub verdict: Option<Verdict>,
}

impl Engine {
    /// A hint for the player to move, or `None` once the game is over.
    pub fn hint(&self, game: &Game, job: &Job) -> Result<Option<Hint>, Cancelled> {
        let Some(choice) = self.choose(game, Level::Perfect, 0, job)? else { return Ok(None) };
        let Ok(next) = game.position().play(choice.mv) else { return Ok(None) };
        // The search has had its time on the choice; explaining it needs less.
        let analysis = self.sharing_limit(4).analyze(game, job)?;
        let verdict = if game.would_draw(&next) { Some(Verdict::DRAW) } else { analysis.verdict_of(choice.mv) };
        Ok(Some(Hint { mv: choice.mv, reason: reason(&analysis, choice.mv, &next, verdict), verdict }))
    }
}

fn reason(analysis: &Analysis, mv: Move, next: &Position, verdict: Option<Verdict>) -> Reason {
    let position = &analysis.position;
    let loses = |verdict: Option<Verdict>| verdict.is_some_and(|verdict| verdict.value == Value::Loss);
    let others_lose = analysis.moves.iter().all(|rated| rated.mv == mv || loses(rated.verdict));
    match verdict.map(|verdict| (verdict.value, verdict.plies)) {
        _ if next.winner() == Some(position.turn()) => Reason::WinsNow,
        Some((Value::Win, Some(3))) if is_double_threat(next) => Reason::DoubleThreat,
        _ if blocks(position, mv, next) => Reason::Blocks,
        Some((Value::Win, _)) => Reason::ForcesWin,
        Some((Value::Loss, _)) => Reason::Resists,
        Some((Value::Draw, _)) if others_lose && analysis.moves.len() > 1 => Reason::OnlyMove,
        Some((Value::Draw, _)) => Reason::Holds,
        None => Reason::Promising,
    }
}

/// The cells on which the player to move can win with a line.
fn winning_cells(position: &Position) -> CellSet {
    let mover = position.turn();
    let wins = |next: &Position| next.winner() == Some(mover) && next.rules().has_line(next.stones(mover));
    position.successors().filter(|(_, next)| wins(next)).map(|(mv, _)| mv.to()).collect()
}

/// Whether every reply leaves a line to be made, and some reply leaves two.
fn is_double_threat(next: &Position) -> bool {
    let left: Vec<_> = next.successors().map(|(_, after)| winning_cells(&after)).collect();
    left.iter().all(|cells| !cells.is_empty()) && left.into_iter().flatten().collect::<CellSet>().len() > 1
}

fn blocks(position: &Position, mv: Move, next: &Position) -> bool {
    winning_cells(next).is_empty() && position.successors().any(|(_, other)| winning_cells(&other).contains(mv.to()))
}

//! A good move, and why it is good.

use oxo_rules::{CellSet, Game, Move, Player, Position};

use super::{Advice, GoodMoves, Habit, Idea, Motif, Refutation, StrategyError, is_small};
use crate::perfect::last_block;
use crate::threats::{threats, winning_cells};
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
    /// Whom it is for.
    pub player: Player,
    /// What the position is proven to be worth to them.
    pub standing: Option<Verdict>,
    /// The winner's idea in the best line from the move, or the repetition with which it draws at once.
    pub idea: Option<Idea>,
    /// The cells on which the move threatens a line.
    pub threats: CellSet,
    /// After a move that draws, how many of the opponent's replies are proven to lose, and how many there are.
    pub traps: Option<(usize, usize)>,
    /// In a drawn position, the move that loses least obviously, and what it runs into.
    pub pitfall: Option<(Move, Motif)>,
    /// The cells on which the opponent threatens a line, before the move.
    pub dangers: CellSet,
    /// Whether no other move is legal.
    pub forced: bool,
    /// The habit that gives the move.
    pub habit: Option<Habit>,
    /// The card of the player's strategy that gives it, counted from 1.
    pub card: Option<usize>,
    /// The moves that are worth as much, if every move is proven and this one does not lose.
    pub good: Option<GoodMoves>,
}

impl Engine {
    /// A hint for the player to move, or `None` once the game is over.
    pub fn hint(&self, game: &Game, job: &Job) -> Result<Option<Hint>, Cancelled> {
        let Some(choice) = self.choose(game, Level::Perfect, 0, job)? else { return Ok(None) };
        // Explaining the move gets a quarter of the time that choosing it had.
        let analysis = self.sharing_limit(4).evaluate(game, job)?;
        let value = |mv| analysis.verdict_of(mv).map(|verdict| verdict.value);
        let sound = match analysis.verdict {
            Some(standing) => value(choice.mv) == Some(standing.value),
            None => value(choice.mv) != Some(Value::Loss) || last_block(game, 0).is_some(),
        };
        let mv = if sound { choice.mv } else { analysis.best.first().copied().unwrap_or(choice.mv) };
        let card = self.card(game, job)?.filter(|&(_, own)| analysis.verdict_of(own) == analysis.verdict_of(mv));
        let (position, mv) = (game.position(), card.map_or(mv, |(_, own)| own));
        let Ok(next) = position.play(mv) else { return Ok(None) };
        let (verdict, drawn) = (analysis.verdict_of(mv), value(mv) == Some(Value::Draw));
        let idea =
            if drawn { Idea::of_draw(game, &position, &[mv]) } else { self.explain(game, &analysis, mv, job)?.idea };
        let goes_on = !next.is_over() && !game.would_draw(&next);
        // The habits know nothing of a draw by repetition.
        let can_repeat = position.successors().any(|(_, next)| game.would_draw(&next));
        let habit = Habit::at(&position).filter(|&(habit, own)| match habit {
            Habit::Win => next.winner() == Some(position.turn()),
            Habit::OnlySafeMove => own == mv && !can_repeat,
        });
        let values: Option<Vec<_>> = analysis.moves.iter().map(|rated| Some((rated.mv, value(rated.mv)?))).collect();
        Ok(Some(Hint {
            mv,
            reason: reason(&analysis, mv, &next, idea),
            verdict,
            player: position.turn(),
            standing: analysis.verdict,
            idea,
            threats: if goes_on { threats(&next) } else { CellSet::EMPTY },
            traps: if drawn && goes_on { self.traps(game, mv, job)? } else { None },
            pitfall: if drawn { self.pitfall(game, &analysis, job)? } else { None },
            dangers: threats(&position),
            forced: analysis.moves.len() == 1,
            habit: habit.map(|(habit, _)| habit),
            card: card.map(|(index, _)| index + 1),
            good: values.and_then(|values| GoodMoves::new(&position, &values, value(mv)?)),
        }))
    }

    /// The index and the move of the card for the game's position. Only a small game's strategy is quick enough to find.
    fn card(&self, game: &Game, job: &Job) -> Result<Option<(usize, Move)>, Cancelled> {
        let (position, rules) = (game.position(), game.rules().with_endless(false));
        if !is_small(rules) || Habit::at(&position).is_some() {
            return Ok(None);
        }
        let strategy = match self.strategy(rules, position.turn(), job) {
            Err(StrategyError::Cancelled(cancelled)) => return Err(cancelled),
            found => found.ok(),
        };
        let position = rules.parse_position(&position.to_string()).ok();
        Ok(match strategy.zip(position).and_then(|(strategy, position)| strategy.advice(&position)) {
            Some(Advice::Card(index, card)) => Some((index, card.mv)),
            _ => None,
        })
    }

    /// The best line that starts with `mv`, and the idea in it.
    pub(super) fn explain(
        &self,
        game: &Game,
        analysis: &Analysis,
        mv: Move,
        job: &Job,
    ) -> Result<Refutation, Cancelled> {
        let searched = || if analysis.line.first() == Some(&mv) { analysis.line.clone() } else { vec![mv] };
        let line = self.solved_line(game, mv, job)?.unwrap_or_else(searched);
        Ok(Refutation::new(game, &analysis.position, line, analysis.verdict_of(mv)))
    }

    fn traps(&self, game: &Game, mv: Move, job: &Job) -> Result<Option<(usize, usize)>, Cancelled> {
        let mut after = game.clone();
        let Ok(()) = after.play(mv) else { return Ok(None) };
        let replies = self.sharing_limit(8).evaluate(&after, job)?.moves;
        let losing = replies.iter().filter(|reply| loses(reply.verdict)).count();
        Ok((losing > 0).then_some((losing, replies.len())))
    }

    fn pitfall(&self, game: &Game, analysis: &Analysis, job: &Job) -> Result<Option<(Move, Motif)>, Cancelled> {
        let Some(losing) = analysis.ranked().into_iter().find(|rated| loses(rated.verdict)) else { return Ok(None) };
        Ok(self.explain(game, analysis, losing.mv, job)?.idea.map(|idea| (losing.mv, idea.motif)))
    }
}

fn loses(verdict: Option<Verdict>) -> bool {
    verdict.is_some_and(|verdict| verdict.value == Value::Loss)
}

fn reason(analysis: &Analysis, mv: Move, next: &Position, idea: Option<Idea>) -> Reason {
    let position = &analysis.position;
    let others_lose = analysis.moves.iter().all(|rated| rated.mv == mv || loses(rated.verdict));
    match analysis.verdict_of(mv).map(|verdict| verdict.value) {
        _ if next.winner() == Some(position.turn()) => Reason::WinsNow,
        _ if idea.is_some_and(|idea| (idea.motif, idea.plies) == (Motif::DoubleThreat, 1)) => Reason::DoubleThreat,
        _ if winning_cells(next).is_empty() && threats(position).contains(mv.to()) => Reason::Blocks,
        Some(Value::Win) => Reason::ForcesWin,
        Some(Value::Loss) => Reason::Resists,
        Some(Value::Draw) if others_lose && analysis.moves.len() > 1 => Reason::OnlyMove,
        Some(Value::Draw) => Reason::Holds,
        None => Reason::Promising,
    }
}

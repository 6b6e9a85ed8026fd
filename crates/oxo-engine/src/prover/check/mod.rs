//! Checking a proof. This module knows the rules and the [claims](super::claim), and believes nothing that a search says.

mod misere;
mod placing;
mod play;

use std::collections::HashMap;

use oxo_rules::{Game, Move, Player, Position};

use self::placing::PlacingChecker;
pub(super) use self::placing::{Advice, Step};
use super::ProofError;
use super::claim::{ATTACKER, Claim, DEFENDER, Kind, Question, can_steal, is_opening_restricted};
use crate::{Bounds, Job, Value, Verdict};

type Checked<T> = Result<T, ProofError>;

fn require(condition: bool) -> Checked<()> {
    if condition { Ok(()) } else { Err(ProofError::Unsound) }
}

/// Checks each claim, and that together they give `bounds` and `plies`. Returns how many steps that took.
pub(super) fn check(
    game: &Game,
    claims: &[Claim],
    (bounds, plies): (Bounds, Option<u32>),
    advice: Option<&dyn Advice>,
    job: &Job,
) -> Checked<usize> {
    let (position, mut steps, mut shown) = (game.position(), 0, Bounds::UNKNOWN);
    for claim in claims {
        steps += check_claim(game, claim, advice, job)?;
        shown = shown.and(claim.bounds(&position));
    }
    require(shown == bounds && bounds.worst <= bounds.best && plies == super::claim::plies(claims, &position))?;
    Ok(steps)
}

fn check_claim(game: &Game, claim: &Claim, advice: Option<&dyn Advice>, job: &Job) -> Checked<usize> {
    let position = game.position();
    require(game.outcome().is_some() == matches!(claim, Claim::Over(_)))?;
    match claim {
        &Claim::Over(value) => {
            require(game.outcome().map(|outcome| Value::of(outcome, position.turn())) == Some(value)).map(|()| 1)
        }
        &Claim::Placing { question, attacker_wins, first, .. } => {
            let hero = if attacker_wins { ATTACKER } else { DEFENDER };
            check_placing(&position, question, hero, first.map(Move::Place), advice.ok_or(ProofError::Unsound)?, job)
        }
        Claim::Stealing => require(can_steal(&position)).map(|()| 1),
        &Claim::Mirror { symmetry, first } => {
            let start = first.map_or(Ok(position), |mv| position.play(mv)).map_err(|_| ProofError::Unsound)?;
            require(!start.rules().has_line(start.stones(!start.turn())))?;
            misere::mirror(&start, symmetry).map(|()| 1)
        }
        Claim::Counting { player, regions, gaps } => misere::counting(&position, *player, regions, gaps, job),
        Claim::Search(moves) => {
            let wins = |&(_, verdict): &(Move, Verdict)| verdict.value == Value::Win;
            let is_rated = |mv| moves.iter().any(|&(rated, _)| rated == mv);
            require(moves.iter().any(wins) || position.legal_moves().all(is_rated))?;
            moves.iter().map(|&(mv, verdict)| play::check_move(game, mv, verdict, job)).sum()
        }
    }
}

fn check_placing(
    position: &Position,
    question: Question,
    hero: usize,
    first: Option<Move>,
    advice: &dyn Advice,
    job: &Job,
) -> Checked<usize> {
    let (rules, one_sided) = (position.rules(), question.kind == Kind::Block);
    let (lines, mut symmetries) = (rules.lines(), rules.all_symmetries());
    symmetries.retain(|symmetry| {
        Player::BOTH.iter().all(|&player| symmetry.cells(position.stones(player)) == position.stones(player))
    });
    let game = question.game(position, &lines).ok_or(ProofError::Unsound)?;
    let (lines, symmetries, zones) = (&lines[..], &symmetries[..], HashMap::new());
    let mut checker = PlacingChecker { lines, symmetries, advice, one_sided, job, hero, zones, steps: 1 };
    // The first move is played here if it is named, or if the placing game would allow one that the rules do not.
    let openings = match first {
        _ if game.live[ATTACKER].is_empty() => None,
        Some(mv) if game.mover == hero => {
            Some(position.check(mv).map(|()| mv.to().into()).map_err(|_| ProofError::Unsound)?)
        }
        _ => is_opening_restricted(position).then(|| position.placements()),
    };
    let Some(mut openings) = openings else { return checker.zone(game, 0).map(|_| checker.steps) };
    while let Some(cell) = openings.first() {
        let completes = rules.has_line(position.stones(position.turn()) | cell);
        require(game.stones[game.mover] > 0 && (!completes || game.mover == hero))?;
        if !completes {
            checker.zone(game.play(cell, lines), 1)?;
        }
        openings = symmetries.iter().fold(openings, |left, symmetry| left - symmetry.cell(cell));
    }
    Ok(checker.steps)
}

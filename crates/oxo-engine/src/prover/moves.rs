//! The prover in analysis and play: it adds to a search's report what it can prove about each move.

use oxo_rules::{Game, Move, Phase};

use super::study::{Prover, Study};
use crate::budget::{Budget, ClockedLimit, Stop};
use crate::search::{Goal, Report, search};
use crate::{Bounds, Cancelled, Job, Value, Verdict};

const MOST_BYTES: usize = 32_000_000;
/// About a tenth of a millisecond.
const WORK_AT_A_TIME: u64 = 200;

/// Searches as well as `limit` allows, and then proves what it can.
pub(crate) fn search_and_prove(
    game: &Game,
    goal: Goal,
    limit: ClockedLimit,
    seed: u64,
    job: &Job,
) -> Result<Report, Cancelled> {
    let position = game.position();
    let applies = game.outcome().is_none() && (position.rules().misere() || position.phase() == Phase::Placing);
    let prover = applies.then(|| Prover::new(&position, MOST_BYTES, 1));
    // On an open board the search sees further than the prover, which in play would only take time from it.
    let pays =
        |prover: &Prover| goal == Goal::EveryMove || prover.solver.as_ref().is_none_or(|solver| solver.is_narrow());
    let Some(mut prover) = prover.filter(pays) else { return search(game, goal, limit, seed, job) };
    let share = if goal == Goal::EveryMove { 0.3 } else { 0.15 };
    let report = search(game, goal, limit.share(1.0 - share), seed, job)?;
    let is_done = match goal {
        Goal::BestMove => report.verdict.is_some(),
        Goal::EveryMove => report.moves.iter().all(|(_, verdict)| verdict.is_some()),
    };
    if is_done {
        return Ok(report);
    }
    let mut rating = Rating::new(game, &prover, &report);
    // A stage that is stopped keeps what it has found.
    rating.improve(game, goal, &mut prover, &mut Budget::new(limit.share(share), u64::MAX, job)).ok();
    job.check()?;
    Ok(rating.added_to(report))
}

struct Rating {
    whole: Study,
    /// The position after each move, the search's favourites first, with the moves that are images of that one.
    moves: Vec<(Vec<Move>, Study)>,
}

impl Rating {
    fn new(game: &Game, prover: &Prover, report: &Report) -> Rating {
        let mut rated: Vec<_> = report.moves.iter().zip(&report.outlooks).collect();
        rated.sort_by(|a, b| (Some(b.0.0) == report.best).cmp(&(Some(a.0.0) == report.best)).then(b.1.total_cmp(a.1)));
        let (mut moves, mut game) = (Vec::<(Vec<Move>, Study)>::new(), game.clone());
        for (&(mv, verdict), _) in rated {
            // Once stones move, the game's history can tell a move from its image.
            let is_image = |first: Move| {
                mv.from().is_none() && prover.symmetries.iter().any(|symmetry| symmetry.cell(first.to()) == mv.to())
            };
            let at = moves.iter().position(|(alike, _)| is_image(alike[0])).unwrap_or_else(|| {
                game.play(mv).expect("the search rates legal moves");
                moves.push((Vec::new(), prover.study(&game)));
                game.undo();
                moves.len() - 1
            });
            let (alike, study) = &mut moves[at];
            alike.push(mv);
            study.bounds = verdict.map_or(study.bounds, |verdict| Bounds::exactly(!verdict.value));
        }
        Rating { whole: prover.study(&game), moves }
    }

    fn improve(&mut self, game: &Game, goal: Goal, prover: &mut Prover, budget: &mut Budget) -> Result<(), Stop> {
        budget.allow(0.6);
        prover.prepare_counting(&game.position(), budget);
        budget.allow(1.0);
        prover.try_counting(&mut self.whole, budget)?;
        self.moves.iter_mut().try_for_each(|(_, study)| prover.try_counting(study, budget))?;
        // The position itself gets as much work as all of its moves.
        for turn in 0.. {
            let mut any = prover.try_placing(&mut self.whole, WORK_AT_A_TIME, budget)?;
            self.share_out();
            let mut open =
                self.moves.iter_mut().map(|(_, study)| study).filter(|study| study.bounds.worst != Value::Win);
            let open: Vec<_> = match goal {
                Goal::BestMove => open.next().into_iter().filter(|study| study.is_open()).collect(),
                Goal::EveryMove => open.filter(|study| study.is_open()).collect(),
            };
            let count = open.len().max(1);
            if let Some(study) = open.into_iter().nth(turn % count) {
                any |= prover.try_placing(study, WORK_AT_A_TIME, budget)?;
            }
            if !any {
                break;
            }
        }
        Ok(())
    }

    /// Tells the moves what is known about the position: none is better than it, and one may be as good.
    fn share_out(&mut self) {
        for (alike, study) in &mut self.moves {
            let mut bounds = Bounds { best: self.whole.bounds.best, ..Bounds::UNKNOWN };
            for claim in
                self.whole.claims.iter().filter(|claim| claim.first_move().is_some_and(|mv| alike.contains(&mv)))
            {
                bounds = bounds.and(claim.bounds(&self.whole.position));
            }
            study.bounds = study.bounds.and(!bounds);
        }
    }

    fn added_to(mut self, mut report: Report) -> Report {
        self.share_out();
        let bounds_of = |mv: Move| {
            self.moves.iter().find(|(alike, _)| alike.contains(&mv)).map_or(Bounds::UNKNOWN, |(_, study)| !study.bounds)
        };
        for ((mv, verdict), outlook) in report.moves.iter_mut().zip(&mut report.outlooks) {
            *verdict = verdict.or(bounds_of(*mv).value().map(|value| Verdict::new(value, None)));
            *outlook = verdict.map_or(*outlook, |verdict| verdict.value.outlook());
        }
        // The search's favourite stands unless another move is surely better. In misère, where a search sees few wins
        // coming, a move that is safe is better than one that may not be.
        let misere = self.whole.position.rules().misere();
        let best = self.moves.iter().flat_map(|(alike, _)| alike).copied().reduce(|best, mv| {
            let (held, other) = (bounds_of(best), bounds_of(mv));
            let is_safer = other.worst > held.worst && (misere || other.worst >= held.best);
            if is_safer || (held.best == Value::Loss && other.best != Value::Loss) { mv } else { best }
        });
        if best != report.best {
            (report.best, report.line) = (best, best.into_iter().collect());
        }
        let known = self.moves.iter().map(|(_, study)| !study.bounds).reduce(Bounds::better).unwrap_or(Bounds::UNKNOWN);
        let value = known.and(self.whole.bounds).value();
        report.verdict = report.verdict.or(value.map(|value| Verdict::new(value, None)));
        report.outlook = value.map_or(report.outlook, Value::outlook);
        report
    }
}

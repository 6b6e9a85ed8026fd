//! Working on one position, a little at a time: which arguments are tried, in what order, and for how long.

use std::sync::Arc;

use oxo_rules::{Cell, CellSet, Game, Movement, Phase, Player, Position, Symmetry};

use super::claim::{ATTACKER, Claim, Kind, Placing, Question, can_steal, is_opening_restricted};
use super::counting::Counting;
use super::mirror;
use super::placing::{self, Solver};
use crate::budget::{Budget, Stop};
use crate::{Bounds, Value};

/// A blockade is likely where the sum of 2^-lacking over the attacker's lines is under this, and then gets [`LIKELY`]
/// times the work of any other question. For five in a row on 8x8 the sum is 3.
const LOW_POTENTIAL: f64 = 3.5;
const LIKELY: u64 = 32;
/// About five milliseconds.
pub(super) const WORK_AT_A_TIME: u64 = 10_000;
/// A wide solver's work takes this many times as long.
const WIDE_COST: u64 = 4;
/// Small proofs stay on one thread, and so come out the same every time.
const WORK_ON_ONE_THREAD: u64 = 50_000;

/// What the studies of a position, and of those that follow from it, have in common.
pub(super) struct Prover {
    lines: Vec<CellSet>,
    /// The rules' symmetries, and those of them that keep the position.
    all_symmetries: Vec<Symmetry>,
    pub(super) symmetries: Vec<Symmetry>,
    mirrors: Vec<Symmetry>,
    counting: Option<Counting>,
    pub(super) solver: Option<Arc<dyn Solver>>,
    threads: usize,
}

/// What is known about a position, and what is still being asked.
pub(super) struct Study {
    pub(super) position: Position,
    pub(super) bounds: Bounds,
    pub(super) claims: Vec<Claim>,
    inquiries: Vec<Inquiry>,
}

/// A question about placing that is being worked on.
struct Inquiry {
    question: Question,
    /// The games left to solve, the next last: the position's, or else those after each first move.
    games: Vec<(Option<Cell>, Placing)>,
    mover_attacks: bool,
    blockers: u8,
    share: u64,
}

impl Prover {
    pub(super) fn new(position: &Position, most_bytes: usize, threads: usize) -> Prover {
        let (rules, placing) = (position.rules(), position.phase() == Phase::Placing);
        let (lines, all_symmetries) = (rules.lines(), rules.all_symmetries());
        let symmetries: Vec<_> =
            all_symmetries.iter().copied().filter(|symmetry| symmetry.position(position) == *position).collect();
        let solver =
            (placing && !rules.misere()).then(|| placing::solver(position, &lines, &symmetries, most_bytes, threads));
        let mirrors = mirror::mirrors(rules, &all_symmetries);
        Prover { lines, all_symmetries, symmetries, mirrors, counting: None, solver: solver.flatten(), threads }
    }

    /// Gets ready to count, which can take all of the budget.
    pub(super) fn prepare_counting(&mut self, position: &Position, budget: &mut Budget) {
        self.counting = Counting::new(position, &self.all_symmetries, budget).ok().flatten();
    }

    /// Starts on a position with the arguments that take no search.
    pub(super) fn study(&self, game: &Game) -> Study {
        let position = game.position();
        let mut study = Study { position, bounds: Bounds::UNKNOWN, claims: Vec::new(), inquiries: Vec::new() };
        if let Some(outcome) = game.outcome() {
            study.add(Claim::Over(Value::of(outcome, position.turn())));
            return study;
        }
        can_steal(&position).then_some(Claim::Stealing).into_iter().for_each(|claim| study.add(claim));
        mirror::claims(game, &self.mirrors).into_iter().for_each(|claim| study.add(claim));
        for attacker in [position.turn(), !position.turn()] {
            let questions = [Kind::Block, Kind::Attack].map(|kind| Question { attacker, kind });
            study.inquiries.extend(questions.into_iter().filter_map(|question| self.inquiry(&position, question)));
        }
        study
    }

    pub(super) fn try_counting(&mut self, study: &mut Study, budget: &mut Budget) -> Result<(), Stop> {
        for player in Player::BOTH {
            if let Some(counting) = self.counting.as_mut().filter(|_| study.may_win(!player)) {
                counting.claim(&study.position, player, budget)?.into_iter().for_each(|claim| study.add(claim));
            }
        }
        Ok(())
    }

    /// Gives each open question about placing its share of `work`. Returns whether there was one.
    pub(super) fn try_placing(&self, study: &mut Study, work: u64, budget: &mut Budget) -> Result<bool, Stop> {
        let mut inquiries = std::mem::take(&mut study.inquiries);
        let (any, mut result) = (!inquiries.is_empty(), budget.spend(0));
        inquiries.retain_mut(|inquiry| {
            if !study.may_win(inquiry.question.attacker) {
                return false;
            } else if result.is_err() {
                return true;
            }
            let claim = self.pursue(inquiry, work * inquiry.share, budget, &mut result);
            claim.map(|claim| study.add(claim)).is_none()
        });
        study.inquiries = inquiries;
        result.map(|()| any)
    }

    /// Finds how few moves a win by placing takes.
    pub(super) fn measure(&self, study: &mut Study, budget: &mut Budget) -> Result<(), Stop> {
        let winner = study.claims.iter().find_map(|claim| match *claim {
            Claim::Placing { question, attacker_wins: true, .. } => Some(question.attacker),
            _ => None,
        });
        let Some(attacker) = winner else { return Ok(()) };
        let mut too_few = None;
        for moves in 1..=study.position.in_hand(attacker) as u8 {
            let question = Question { attacker, kind: Kind::Within(moves) };
            let Some(claim) = self.answer(&study.position, question, budget)? else { break };
            if matches!(claim, Claim::Placing { attacker_wins: true, .. }) {
                study.claims = [claim].into_iter().chain(too_few).collect();
                break;
            }
            too_few = Some(claim);
        }
        Ok(())
    }

    /// Works on one question to its end, if it can be asked.
    pub(super) fn answer(
        &self,
        position: &Position,
        question: Question,
        budget: &mut Budget,
    ) -> Result<Option<Claim>, Stop> {
        let Some(mut inquiry) = self.inquiry(position, question) else { return Ok(None) };
        let mut spent = Ok(());
        loop {
            match self.pursue(&mut inquiry, WORK_AT_A_TIME, budget, &mut spent) {
                Some(claim) => return Ok(Some(claim)),
                None => spent?,
            }
        }
    }

    fn inquiry(&self, position: &Position, question: Question) -> Option<Inquiry> {
        let game = question.game(position, &self.lines).filter(|_| self.solver.is_some())?;
        let lacking = game.live[ATTACKER].iter().map(|&line| (self.lines[usize::from(line)] & game.empty).len());
        let potential: f64 = lacking.map(|lacking| 0.5f64.powi(lacking as i32)).sum();
        let share = if question.kind == Kind::Block && potential < LOW_POTENTIAL { LIKELY } else { 1 };
        let mover_attacks = game.mover == ATTACKER;
        let games = if is_opening_restricted(position) && game.stones[game.mover] > 0 {
            let is_first =
                |cell: &Cell| self.symmetries.iter().all(|symmetry| symmetry.cell(*cell).index() >= cell.index());
            let mut cells: Vec<_> = position.placements().iter().filter(is_first).collect();
            cells.sort_by_key(|&cell| self.lines.iter().filter(|line| line.contains(cell)).count());
            cells.into_iter().map(|cell| (Some(cell), game.play(cell, &self.lines))).collect()
        } else {
            vec![(None, game)]
        };
        Some(Inquiry { question, games, mover_attacks, blockers: 0, share })
    }

    /// Works on a question for a while. `spent` is set if the budget runs out, which it may do along with an answer.
    fn pursue(
        &self,
        inquiry: &mut Inquiry,
        work: u64,
        budget: &mut Budget,
        spent: &mut Result<(), Stop>,
    ) -> Option<Claim> {
        let (solver, question) = (self.solver.as_ref()?, inquiry.question);
        let cost = if solver.is_narrow() { 1 } else { WIDE_COST };
        while let Some((opening, game)) = inquiry.games.last() {
            let threads = if budget.spent() < WORK_ON_ONE_THREAD { 1 } else { self.threads };
            let (answer, done) = solver.search(game, question.kind == Kind::Block, work.div_ceil(cost), threads);
            *spent = budget.spend((done * cost) as usize);
            let answer = answer?;
            let blockers = answer.blockers + u8::from(opening.is_some() && !inquiry.mover_attacks);
            inquiry.blockers = inquiry.blockers.max(blockers);
            if answer.attacker_wins == inquiry.mover_attacks {
                let first = opening.or(answer.best);
                return Some(Claim::Placing { question, attacker_wins: answer.attacker_wins, first, blockers });
            }
            inquiry.games.pop();
        }
        Some(Claim::Placing {
            question,
            attacker_wins: !inquiry.mover_attacks,
            first: None,
            blockers: inquiry.blockers,
        })
    }

    /// Whether the questions about placing settle the position, given time.
    pub(super) fn is_complete(&self, position: &Position) -> bool {
        self.solver.is_some() && position.rules().movement() == Movement::None
    }
}

impl Study {
    /// Keeps `claim`, if it says anything new.
    pub(super) fn add(&mut self, claim: Claim) {
        let own = claim.bounds(&self.position);
        if self.bounds.and(own) != self.bounds {
            self.bounds = self.bounds.and(own);
            self.claims.retain(|earlier| own.and(earlier.bounds(&self.position)) != own);
            self.claims.push(claim);
        }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.bounds.value().is_some()
    }

    /// Whether some question about placing could still tell more.
    pub(super) fn is_open(&self) -> bool {
        self.inquiries.iter().any(|inquiry| self.may_win(inquiry.question.attacker))
    }

    fn may_win(&self, player: Player) -> bool {
        !self.is_settled() && self.bounds.seen_by(player, self.position.turn()).best == Value::Win
    }
}

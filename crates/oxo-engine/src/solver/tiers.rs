//! The solved tiers of one game: building them, and reading positions from them.

use oxo_rules::{Move, Movement, Position};

use super::SolveError;
use super::board::Board;
use super::codes::{Code, Codes};
use super::cpu::{Cpu, Portable, with_best_cpu};
use super::meter::Meter;
use super::plan::{Method, Plan};
use super::sweep::{Stones, Sweep};
use super::tier::Tier;
use super::word::Word;
use super::{moving, placing};
use crate::{Job, Value, Verdict};

pub(super) struct Tiers<W> {
    pub(super) board: Board<W>,
    /// By the number of stones on the board. `None` where the plan keeps no tier.
    pub(super) by_placed: Vec<Option<Tier<W>>>,
}

/// [`Tiers`] of any word size.
pub(super) trait Lookup: Send + Sync {
    /// What a kept tier says. Before the last tier, a swept game's distances mean nothing.
    fn get(&self, position: &Position) -> Option<Verdict>;
    /// The kept tiers' codes, from the last tier back.
    fn codes(&self) -> Vec<&Codes>;
    fn codes_mut(&mut self) -> Vec<&mut Codes>;
}

impl<W: Word> Tiers<W> {
    fn without_tiers(plan: Plan) -> Tiers<W> {
        Tiers { board: Board::new(plan.rules), by_placed: (0..=plan.rules.placements()).map(|_| None).collect() }
    }

    /// The plan's tiers, all draws, to be read into.
    pub(super) fn blank(cpu: impl Cpu, plan: Plan) -> Tiers<W> {
        let mut tiers = Tiers::without_tiers(plan);
        for placed in plan.kept_tiers() {
            tiers.by_placed[placed] = Some(Tier::new(cpu, &tiers.board, placed, tiers.tier(placed + 1)));
        }
        tiers
    }

    /// Solves the last tier alone.
    pub(super) fn ending(cpu: impl Cpu, plan: Plan, meter: &Meter) -> Result<Tiers<W>, SolveError> {
        let mut tiers = Tiers::without_tiers(plan);
        tiers.by_placed[plan.rules.placements()] = Some(match plan.rules.movement() {
            Movement::None => placing::final_tier(cpu, &tiers.board, meter)?,
            _ => moving::solve(cpu, &tiers.board, meter)?,
        });
        Ok(tiers)
    }

    /// Solves every tier.
    pub(super) fn dense(cpu: impl Cpu, plan: Plan, meter: &Meter) -> Result<Tiers<W>, SolveError> {
        Tiers::ending(cpu, plan, meter)?.solve_before(cpu, plan.rules.placements(), meter)
    }

    pub(super) fn solve_before(mut self, cpu: impl Cpu, solved: usize, meter: &Meter) -> Result<Tiers<W>, SolveError> {
        for placed in (0..solved).rev() {
            let next = self.tier(placed + 1).expect("tiers are solved from the last");
            self.by_placed[placed] = Some(placing::tier_before(cpu, &self.board, placed, next, meter)?);
        }
        Ok(self)
    }

    pub(super) fn tier(&self, placed: usize) -> Option<&Tier<W>> {
        self.by_placed.get(placed)?.as_ref()
    }

    fn stones(&self, position: &Position) -> (W, W) {
        (self.board.pack(position.stones(position.turn())), self.board.pack(position.stones(!position.turn())))
    }
}

impl Tiers<u32> {
    /// Solves what a plan that is not dense keeps.
    pub(super) fn swept(cpu: impl Cpu, plan: Plan, meter: &Meter) -> Result<Tiers<u32>, SolveError> {
        let mut tiers = Tiers::ending(cpu, plan, meter)?;
        let Method::Swept { stored } = plan.method else { return Ok(tiers) };
        let mut sweep = tiers.sweep(cpu, Stones::default());
        sweep.back_to(stored, meter)?;
        let tier = Tier::new(cpu, &tiers.board, stored, None);
        tier.fill(
            cpu,
            meter,
            #[inline(always)]
            |mover, waiter| match sweep.value(mover, waiter) {
                Value::Win => Code::win(0),
                Value::Draw => Code::DRAW,
                Value::Loss => Code::loss(0),
            },
        )?;
        drop(sweep);
        tiers.by_placed[stored] = Some(tier);
        tiers.solve_before(cpu, stored, meter)
    }

    pub(super) fn sweep<C: Cpu>(&self, cpu: C, base: Stones) -> Sweep<'_, C> {
        let last = self.tier(self.board.rules.placements()).expect("every plan keeps the last tier");
        Sweep::new(cpu, &self.board, last, base)
    }

    /// What each placement is worth to the player who makes it, by sweeping the rest of the game.
    pub(super) fn sweep_moves(&self, position: &Position) -> Option<Vec<(Move, Value)>> {
        let base = Stones::from_fn(|player| self.board.pack(position.stones(player)));
        with_best_cpu!(cpu => {
            let mut sweep = self.sweep(cpu, base);
            sweep.back_to(position.placed() + 1, &Meter::new(&Job::new(), None)).ok()?;
            let value = |(mover, waiter)| !sweep.value(mover, waiter);
            Some(position.successors().map(|(mv, next)| (mv, value(self.stones(&next)))).collect())
        })
    }
}

impl<W: Word> Lookup for Tiers<W> {
    fn get(&self, position: &Position) -> Option<Verdict> {
        let (mover, waiter) = self.stones(position);
        self.tier(position.placed())?.get(Portable, &self.board, mover, waiter).map(Code::verdict)
    }

    fn codes(&self) -> Vec<&Codes> {
        self.by_placed.iter().rev().flatten().map(|tier| &tier.codes).collect()
    }

    fn codes_mut(&mut self) -> Vec<&mut Codes> {
        self.by_placed.iter_mut().rev().flatten().map(|tier| &mut tier.codes).collect()
    }
}

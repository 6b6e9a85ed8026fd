//! The solved tiers of one game: building them, and reading positions from them.

use oxo_rules::{Move, Movement, Position};

use super::board::{Board, pack};
use super::codes::{Code, Codes};
use super::cost::Cost;
use super::error::SolveError;
use super::lookup::Lookup;
use super::meter::Meter;
use super::plan::Plan;
use super::tier::Tier;
use super::{moving, placing};
use crate::Verdict;
use crate::cpu::{Cpu, with_best_cpu};
use crate::word::Word;

pub(super) struct Tiers<W> {
    pub(super) board: Board<W>,
    /// By the number of stones on the board. `None` where the plan keeps no tier.
    pub(super) by_placed: Vec<Option<Tier<W>>>,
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
        let (mut tiers, last) = (Tiers::without_tiers(plan), plan.rules.placements());
        let work = Cost::of(plan.rules).tier(last);
        tiers.by_placed[last] = Some(match plan.rules.movement() {
            Movement::None => placing::solve(cpu, &tiers.board, last, None, work, meter)?,
            _ => moving::solve(cpu, &tiers.board, work, meter)?,
        });
        Ok(tiers)
    }

    /// Solves every tier.
    pub(super) fn dense(cpu: impl Cpu, plan: Plan, meter: &Meter) -> Result<Tiers<W>, SolveError> {
        Tiers::ending(cpu, plan, meter)?.solve_before(cpu, plan.rules.placements(), meter)
    }

    pub(super) fn solve_before(mut self, cpu: impl Cpu, solved: usize, meter: &Meter) -> Result<Tiers<W>, SolveError> {
        let cost = Cost::of(self.board.rules);
        for placed in (0..solved).rev() {
            let tier = placing::solve(cpu, &self.board, placed, self.tier(placed + 1), cost.tier(placed), meter)?;
            self.by_placed[placed] = Some(tier);
        }
        Ok(self)
    }

    pub(super) fn tier(&self, placed: usize) -> Option<&Tier<W>> {
        self.by_placed.get(placed)?.as_ref()
    }

    pub(super) fn stones(&self, position: &Position) -> (W, W) {
        (self.board.pack(position.stones(position.turn())), self.board.pack(position.stones(!position.turn())))
    }
}

impl<W: Word> Lookup for Tiers<W> {
    fn get(&self, position: &Position) -> Option<Verdict> {
        let (tier, cells) = (self.tier(position.placed())?, position.rules().cells());
        let [mover, waiter] = [position.stones(position.turn()), position.stones(!position.turn())];
        let code = with_best_cpu!(cpu => cpu.run(#[inline(always)] || {
            tier.get(cpu, &self.board, pack(cpu, cells, mover), pack(cpu, cells, waiter))
        }));
        code.map(Code::verdict)
    }

    /// The successors have the same stones to move, so they share a row. Their places in it are all worked out before
    /// any is read, which lets the cache misses overlap.
    fn get_successors(&self, position: &Position) -> Option<Vec<(Move, Verdict)>> {
        let Some((_, first)) = position.successors().next() else { return Some(Vec::new()) };
        let (tier, cells, turn) = (self.tier(first.placed())?, position.rules().cells(), position.turn());
        with_best_cpu!(cpu => cpu.run(#[inline(always)] || {
            let class = tier.layout.movers.find(&self.board, pack(cpu, cells, position.stones(!turn)))?;
            let mut indices = Vec::with_capacity(self.board.cell_count);
            for (mv, next) in position.successors() {
                indices.push((mv, tier.index(cpu, &self.board, &class, pack(cpu, cells, next.stones(turn)))));
            }
            Some(indices.iter().map(|&(mv, index)| (mv, tier.codes.get(index).verdict())).collect())
        }))
    }

    fn codes(&self) -> Vec<&Codes> {
        self.by_placed.iter().rev().flatten().map(|tier| &tier.codes).collect()
    }

    fn codes_mut(&mut self) -> Vec<&mut Codes> {
        self.by_placed.iter_mut().rev().flatten().map(|tier| &mut tier.codes).collect()
    }
}

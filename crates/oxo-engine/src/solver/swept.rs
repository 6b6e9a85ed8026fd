//! Values and distances from a [`Sweep`], which says only yes or no.
//!
//! Two runs, one for each player's win, give the values. Distances take one more for each ply at which a game can end:
//! a position is as far from the end as the first limit that its winner can meet.

use oxo_rules::{Move, Player, Position};
use rayon::prelude::*;

use super::codes::Code;
use super::error::SolveError;
use super::goal::{Goal, can_end, turn_after};
use super::meter::Meter;
use super::plan::{Method, Plan};
use super::sweep::{Stones, Sweep};
use super::tier::Tier;
use super::tiers::Tiers;
use crate::cpu::{Cpu, with_best_cpu};
use crate::word::Word;
use crate::{Cancelled, Job, Verdict};

const POSITIONS_A_TASK: usize = 1 << 12;

/// Some positions with the same number of stones, and what is asked about them.
struct Query<F> {
    /// The stones that they all share.
    base: Stones,
    placed: usize,
    count: usize,
    /// Each one's (mover, waiter), by its number.
    position: F,
    distances: bool,
}

impl Tiers<u32> {
    /// Solves what a plan that is not dense keeps.
    pub(super) fn swept(cpu: impl Cpu, plan: Plan, meter: &Meter) -> Result<Tiers<u32>, SolveError> {
        let mut tiers = Tiers::ending(cpu, plan, meter)?;
        let Method::Swept { stored } = plan.method else { return Ok(tiers) };
        tiers.by_placed[stored] = Some(tiers.sweep_tier(cpu, stored, plan.distances, meter)?);
        tiers.solve_before(cpu, stored, meter)
    }

    /// Solves the tier with `placed` stones down, from the last one. Without `distances`, all are given as 0.
    pub(super) fn sweep_tier(
        &self,
        cpu: impl Cpu,
        placed: usize,
        distances: bool,
        meter: &Meter,
    ) -> Result<Tier<u32>, SolveError> {
        let mut tier = Tier::new(cpu, &self.board, placed, None);
        let (layout, patterns) = (&tier.layout, tier.layout.waiters.all::<u32>());
        let position = |index: usize| {
            let mover = layout.movers.representatives[index / layout.width];
            (mover, patterns[index % layout.width].deposit(!mover, cpu))
        };
        let query = Query { base: Stones::default(), placed, count: layout.len(), position, distances };
        let codes = self.answer(cpu, query, meter)?;
        tier.longest = codes.iter().filter_map(|code| code.plies()).max().unwrap_or(0);
        tier.codes.widen_for(tier.longest);
        codes.into_iter().enumerate().for_each(|(index, code)| tier.codes.set(index, code));
        Ok(tier)
    }

    /// What each placement is worth to the player who makes it, by sweeping the rest of the game.
    pub(super) fn sweep_moves(&self, position: &Position, distances: bool) -> Option<Vec<(Move, Verdict)>> {
        let successors: Vec<_> = position.successors().map(|(_, next)| self.stones(&next)).collect();
        let query = Query {
            base: Stones::from_fn(|player| self.board.pack(position.stones(player))),
            placed: position.placed() + 1,
            count: successors.len(),
            position: |number: usize| successors[number],
            distances,
        };
        let codes = with_best_cpu!(cpu => self.answer(cpu, query, &Meter::new(&Job::new(), None))).ok()?;
        Some(position.legal_moves().zip(codes).map(|(mv, code)| (mv, code.verdict().one_move_earlier())).collect())
    }

    fn answer(
        &self,
        cpu: impl Cpu,
        Query { base, placed, count, position, distances }: Query<impl Fn(usize) -> (u32, u32) + Sync>,
        meter: &Meter,
    ) -> Result<Vec<Code>, Cancelled> {
        let rules = self.board.rules;
        let last = self.tier(rules.placements()).expect("every plan keeps the last tier");
        let (mut sweep, mut codes) = (Sweep::new(cpu, &self.board, last, base, placed), vec![Code::DRAW; count]);
        // Changes `old` codes to `new` where the goal can be forced, and counts them.
        let mut mark = |goal: Goal, old: Code, new: Code| -> Result<usize, Cancelled> {
            sweep.run(goal, meter)?;
            let waiter_wins = turn_after(placed) != goal.winner;
            let task = |(task, codes): (usize, &mut [Code])| {
                cpu.run(
                    #[inline(always)]
                    || {
                        let mut marked = 0usize;
                        for (number, code) in (task * POSITIONS_A_TASK..).zip(codes).filter(|(_, code)| **code == old) {
                            let (mover, waiter) = position(number);
                            if sweep.waiter_succeeds(mover, waiter) == waiter_wins {
                                (*code, marked) = (new, marked + 1);
                            }
                        }
                        marked
                    },
                )
            };
            Ok(codes.par_chunks_mut(POSITIONS_A_TASK).enumerate().map(task).sum())
        };
        for winner in Player::BOTH {
            let code = if turn_after(placed) == winner { Code::win } else { Code::loss };
            let unmeasured = code(if distances { Code::FARTHEST } else { 0 });
            let mut left = mark(Goal::sooner_or_later(winner), Code::DRAW, unmeasured)?;
            for goal in (placed..).map(|by| Goal { winner, by }).filter(|&goal| can_end(rules, goal)) {
                if left == 0 || !distances {
                    break;
                }
                left -= mark(goal, unmeasured, code((goal.by - placed) as u32))?;
            }
        }
        Ok(codes)
    }
}

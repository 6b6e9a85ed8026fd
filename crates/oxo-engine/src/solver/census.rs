//! Counting the positions that a game can reach, by value and distance.
//!
//! Most games need no traversal to tell what is reachable. While stones are placed, every position is reachable in
//! which nobody had a line before the last stone. That covers X's turns in the moving phase too, and O's are those one
//! move after them. Games with a start position, closed points or an order of stones are traversed.

use std::collections::{HashSet, VecDeque};

use oxo_rules::{ByPlayer, Movement, Player, Position, Rules, Setup};

use super::board::Board;
use super::codes::Code;
use super::listed::Listed;
use super::lookup::Lookup;
use super::meter::Meter;
use super::ordered::Ordered;
use super::plan::Plan;
use super::tier::Tier;
use super::tiers::Tiers;
use super::traversal::traverse;
use crate::cpu::{Cpu, Portable, with_best_cpu};
use crate::word::Word;
use crate::{Cancelled, Job, Value, Verdict};

/// Every position that a game can reach, finished ones included, with no symmetry folded. Results are the mover's.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Census {
    /// All of them.
    pub reachable: u64,
    /// Those that the player to move wins.
    pub wins: u64,
    /// Those that the player to move loses.
    pub losses: u64,
    /// Those that neither player can win.
    pub draws: u64,
    /// The plies of the longest forced win, by either player.
    pub longest: u32,
    /// A position that is so far from the end. `None` if every position is a draw.
    pub longest_position: Option<Position>,
    /// The wins and the losses at each distance, from 0 plies to the longest.
    pub distances: Vec<[u64; 2]>,
}

impl Census {
    /// `position` is asked for only if it is the farthest so far.
    #[inline(always)]
    fn count(&mut self, verdict: Verdict, times: u64, position: impl FnOnce() -> Option<Position>) {
        let Some(plies) = verdict.plies else { return self.draws += times };
        if plies as usize >= self.distances.len() {
            self.distances.resize(plies as usize + 1, [0; 2]);
            self.longest_position = position();
        }
        self.distances[plies as usize][usize::from(verdict.value == Value::Loss)] += times;
    }

    /// Adds the counts of `other`, and works out the totals.
    fn and(mut self, other: Census) -> Census {
        if other.distances.len() > self.distances.len() {
            return other.and(self);
        }
        for (own, [wins, losses]) in self.distances.iter_mut().zip(other.distances) {
            *own = [own[0] + wins, own[1] + losses];
        }
        let [wins, losses] = [0, 1].map(|side| self.distances.iter().map(|counts| counts[side]).sum());
        let (draws, longest) = (self.draws + other.draws, self.distances.len().saturating_sub(1) as u32);
        Census { reachable: wins + losses + draws, wins, losses, draws, longest, ..self }
    }
}

/// A solved game whose positions can be counted, if it keeps every tier.
pub(super) trait Countable: Lookup {
    fn census(&self, plan: Plan, job: &Job) -> Result<Census, Cancelled>;
}

impl<W: Word> Countable for Ordered<W> {
    fn census(&self, plan: Plan, job: &Job) -> Result<Census, Cancelled> {
        let mut seen: Vec<_> = self.tiers.iter().map(|tier| vec![[false; 2]; tier.low.len()]).collect();
        let is_new = |position: &Position| {
            !std::mem::replace(&mut seen[position.placed()][self.number(position)][position.turn() as usize], true)
        };
        walk(self, plan.rules, is_new, job)
    }
}

impl Countable for Listed {
    fn census(&self, plan: Plan, job: &Job) -> Result<Census, Cancelled> {
        let mut seen = HashSet::new();
        walk(self, plan.rules, |&position| seen.insert(position), job)
    }
}

impl<W: Word> Countable for Tiers<W> {
    fn census(&self, plan: Plan, job: &Job) -> Result<Census, Cancelled> {
        if !plan.places_freely() {
            let mut census = Census::default();
            let count = |code: Code, turn, mover, waiter| {
                census.count(code.verdict(), 1, || position(&self.board, turn, mover, waiter));
            };
            with_best_cpu!(cpu => cpu.run(#[inline(always)] || traverse(cpu, self, job, count)))?;
            return Ok(census.and(Census::default()));
        }
        let tiers = || self.by_placed.iter().flatten();
        let meter = Meter::new(job, Some(tiers().map(|tier| tier.layout.len() as f64).sum()));
        tiers().enumerate().try_fold(Census::default(), |census, (placed, tier)| {
            Ok(census.and(count_tier(&self.board, placed, tier, &meter)?))
        })
    }
}

/// Visits every position once. `is_new` says yes to each the first time only.
fn walk(
    table: &impl Lookup,
    rules: Rules,
    mut is_new: impl FnMut(&Position) -> bool,
    job: &Job,
) -> Result<Census, Cancelled> {
    let mut census = Census::default();
    let mut waiting: VecDeque<_> = Some(Position::new(rules)).into_iter().filter(&mut is_new).collect();
    while let Some(position) = waiting.pop_front() {
        job.check()?;
        census.count(table.get(&position).expect("every position is kept"), 1, || Some(position));
        waiting.extend(position.successors().map(|(_, next)| next).filter(&mut is_new));
    }
    Ok(census.and(Census::default()))
}

fn count_tier<W: Word>(
    board: &Board<W>,
    placed: usize,
    Tier { layout, codes, .. }: &Tier<W>,
    meter: &Meter,
) -> Result<Census, Cancelled> {
    let (turn, patterns) = (Player::BOTH[placed % 2], layout.waiters.all::<W>());
    let moving = placed == board.rules.placements() && board.rules.movement() != Movement::None;
    let mut bundles: Vec<_> = layout.bundles().map(|rows| (rows, Census::default())).collect();
    layout.in_parallel(&mut bundles, |(rows, census), ()| {
        for row in rows.clone() {
            let mover = layout.movers.representatives[row];
            let own_images = board.images(mover)[..board.symmetries].iter().filter(|&&set| set == mover).count();
            let images = (board.symmetries / own_images) as u64;
            for (index, pattern) in (row * layout.width..).zip(&patterns) {
                let (code, waiter) = (codes.get(index), pattern.deposit(!mover, Portable));
                let x = if turn == Player::X { mover } else { waiter };
                if (placed == 0 || x & board.openings != W::ZERO) && follows_placing(board, waiter, code) {
                    census.count(code.verdict(), images, || position(board, turn, mover, waiter));
                }
                if moving && follows_moving(board, mover, waiter) {
                    census.count(code.verdict(), images, || position(board, Player::O, mover, waiter));
                }
            }
        }
        meter.advance((rows.len() * layout.width) as f64)
    })?;
    Ok(bundles.into_iter().fold(Census::default(), |all, (_, census)| all.and(census)))
}

#[inline(always)]
fn follows_placing<W: Word>(board: &Board<W>, waiter: W, code: Code) -> bool {
    code.plies() != Some(0) || waiter.bits().any(|last| !board.has_line(waiter ^ W::bit(last)))
}

#[inline(always)]
fn follows_moving<W: Word>(board: &Board<W>, mover: W, waiter: W) -> bool {
    for from in (board.cells & !(mover | waiter)).bits() {
        for to in (board.reach[from] & waiter).bits() {
            if !board.has_line(waiter ^ W::bit(to) ^ W::bit(from)) {
                return true;
            }
        }
    }
    false
}

fn position<W: Word>(board: &Board<W>, turn: Player, mover: W, waiter: W) -> Option<Position> {
    let cells = |set: W| board.rules.cells().iter().filter(|&cell| board.pack(cell) & set != W::ZERO).collect();
    let stones = ByPlayer::from_fn(|player| cells(if player == turn { mover } else { waiter }));
    Setup { stones, turn }.position(board.rules).ok()
}

//! Where each position of a tier is kept.
//!
//! The *mover* is the player to move, and the *waiter* the other. Positions are kept as (mover, waiter), not as (X, O),
//! so one tier serves both turns of the moving phase. A row is a
//! class of the mover's sets. A column is a *pattern*: the waiter's set among the cells that the mover leaves free. A
//! representative that is its own image has symmetric columns, which are all kept.
//!
//! The mover's stones stood still during the last move, so every predecessor of a row's positions has the row's set as
//! its waiter. Predecessors are therefore worked out in that row, as patterns, with no symmetry involved. Patterns are
//! the same in every row, so a *bundle* of rows is worked at once, with a bit for each. Only a position that is not a
//! draw is then *stored*: mapped by a symmetry, and written to its own row.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::board::{Board, Images};
use super::classes::{Class, Classes};
use super::codes::{Code, SharedCodes};
use super::subsets::Subsets;
use crate::cpu::Cpu;
use crate::word::Word;

/// The rows in a bundle.
pub(super) const BUNDLE: usize = 64;
/// Fewer positions than this are not worth handing to another thread.
const POSITIONS_A_TASK: usize = 1 << 16;

pub(super) struct Layout<W> {
    pub(super) movers: Arc<Classes<W>>,
    pub(super) waiters: Subsets,
    pub(super) width: usize,
}

impl<W: Word> Layout<W> {
    /// The layout with `placed` stones down. `next` is the one with a stone more, whose classes may serve.
    pub(super) fn new(cpu: impl Cpu, board: &Board<W>, placed: usize, next: Option<&Layout<W>>) -> Layout<W> {
        let movers = match next.filter(|_| placed.is_multiple_of(2)) {
            Some(next) => Arc::clone(&next.movers),
            None => Arc::new(Classes::new(cpu, board, placed / 2)),
        };
        let waiters = Subsets::new(board.cell_count - placed / 2, placed.div_ceil(2));
        Layout { movers, width: waiters.len(), waiters }
    }

    pub(super) fn rows(&self) -> usize {
        self.movers.representatives.len()
    }

    pub(super) fn len(&self) -> usize {
        self.rows() * self.width
    }

    pub(super) fn bundles(&self) -> impl ExactSizeIterator<Item = Range<usize>> + use<W> {
        let rows = self.rows();
        (0..rows).step_by(BUNDLE).map(move |first| first..rows.min(first + BUNDLE))
    }

    /// Shares `bundles`, an item for each, among the cores, with a scratch space for every thread. A small tier stays
    /// on this thread, so small games start no threads.
    pub(super) fn in_parallel<T: Send, S: Default, E: Send>(
        &self,
        bundles: &mut [T],
        work: impl Fn(&mut T, &mut S) -> Result<(), E> + Sync,
    ) -> Result<(), E> {
        let run = |scratch: &mut S, task: &mut [T]| task.iter_mut().try_for_each(|bundle| work(bundle, scratch));
        let bundles_a_task = POSITIONS_A_TASK.div_ceil(BUNDLE * self.width.max(1));
        if bundles.len() <= bundles_a_task {
            return run(&mut S::default(), bundles);
        }
        // Bridging makes one scratch space for each thread, as the memory estimate assumes, and not one for each split.
        bundles.chunks_mut(bundles_a_task).par_bridge().try_for_each_init(S::default, run)
    }

    /// Where `waiter`, already mapped by the same symmetry as the mover's set was, is kept in the mover's row.
    #[inline(always)]
    pub(super) fn index(&self, cpu: impl Cpu, mover: &Class<W>, waiter: W) -> usize {
        mover.number * self.width + self.waiters.rank(waiter.extract(!mover.representative, cpu))
    }

    /// Writes a position to its own row, and returns that row. No game reaches one whose mover has a line.
    #[inline(always)]
    pub(super) fn store(
        &self,
        cpu: impl Cpu,
        board: &Board<W>,
        (mover, waiter_images): (W, &Images<W>),
        code: Code,
        codes: SharedCodes<'_>,
    ) -> Option<usize> {
        let class = self.movers.find(board, mover)?;
        for g in class.symmetries.bits() {
            codes.set(self.index(cpu, &class, waiter_images[g]), code);
        }
        Some(class.number)
    }

    /// Writes the positions of a bundle whose waiter has a line, and tells `found` each pattern's rank and lanes.
    #[inline(always)]
    pub(super) fn finish_lines(
        &self,
        cpu: impl Cpu,
        board: &Board<W>,
        (rows, patterns): (Range<usize>, &[W]),
        codes: SharedCodes<'_>,
        mut found: impl FnMut(usize, u64),
    ) {
        let mut lines = Vec::new();
        for (lane, &mover) in self.movers.representatives[rows.clone()].iter().enumerate() {
            for &line in board.lines.iter().filter(|&&line| line & mover == W::ZERO) {
                lines.push((line.extract(!mover, cpu), u64::bit(lane)));
            }
        }
        lines.retain(|(line, _)| line.count() <= patterns[0].count());
        lines.sort_unstable_by_key(|&(line, _)| line);
        let same = lines.chunk_by(|a, b| a.0 == b.0);
        let (lines, lanes): (Vec<W>, Vec<u64>) =
            same.map(|same| (same[0].0, same.iter().fold(0, |all, (_, lane)| all | lane))).unzip();
        let code = Code::after_line(board.rules.misere());
        for (rank, &pattern) in patterns.iter().enumerate() {
            let mut lined = 0;
            for (&line, &lanes) in lines.iter().zip(&lanes) {
                lined |= if pattern & line == line { lanes } else { 0 };
            }
            for lane in lined.bits() {
                codes.set((rows.start + lane) * self.width + rank, code);
            }
            found(rank, lined);
        }
    }
}

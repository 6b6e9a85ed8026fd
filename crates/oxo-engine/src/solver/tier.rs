//! All the positions with one number of stones on the board.
//!
//! Positions are kept as (mover, waiter), not as (X, O), so one tier serves both turns of the moving phase. A row is a
//! class of the mover's sets; the column is the rank of the waiter's set among the cells that the mover leaves free.
//! A representative that is its own image has symmetric columns, which are all kept.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::board::Board;
use super::classes::{Class, Classes};
use super::codes::{Code, Codes};
use super::cpu::Cpu;
use super::meter::Meter;
use super::subsets::Subsets;
use super::word::Word;
use crate::Cancelled;

const POSITIONS_A_TASK: usize = 1 << 14;

pub(super) struct Tier<W> {
    pub(super) movers: Arc<Classes<W>>,
    pub(super) waiters: Subsets,
    pub(super) width: usize,
    pub(super) codes: Codes,
    /// No distance in the tier is longer.
    pub(super) longest: u32,
}

impl<W: Word> Tier<W> {
    /// The tier with `placed` stones down, all draws. `next` is the one with a stone more, whose classes may serve.
    pub(super) fn new(cpu: impl Cpu, board: &Board<W>, placed: usize, next: Option<&Tier<W>>) -> Tier<W> {
        let movers = match next.filter(|_| placed.is_multiple_of(2)) {
            Some(next) => Arc::clone(&next.movers),
            None => Arc::new(Classes::new(cpu, board, placed / 2)),
        };
        let waiters = Subsets::new(board.cell_count - placed / 2, placed.div_ceil(2));
        let width = waiters.len();
        Tier { codes: Codes::draws(movers.representatives.len() * width), movers, waiters, width, longest: 0 }
    }

    pub(super) fn rows(&self) -> usize {
        self.movers.representatives.len()
    }

    pub(super) fn rows_a_task(&self) -> usize {
        POSITIONS_A_TASK.div_ceil(self.width)
    }

    /// Shares the rows among the cores. A tier of one task stays on this thread, so small games start no threads.
    pub(super) fn each_rows(&self, meter: &Meter, work: impl Fn(Range<usize>) + Sync) -> Result<(), Cancelled> {
        let task = |first: usize| {
            let rows = first..(first + self.rows_a_task()).min(self.rows());
            meter.advance(rows.len() * self.width).map(|()| work(rows))
        };
        if self.rows() <= self.rows_a_task() {
            return task(0);
        }
        (0..self.rows()).into_par_iter().step_by(self.rows_a_task()).try_for_each(task)
    }

    /// Sets every position from its (mover, waiter).
    pub(super) fn fill(
        &self,
        cpu: impl Cpu,
        meter: &Meter,
        code: impl Fn(W, W) -> Code + Sync,
    ) -> Result<(), Cancelled> {
        let patterns = self.waiters.all::<W>();
        self.each_rows(meter, |rows| {
            cpu.run(
                #[inline(always)]
                || {
                    for row in rows {
                        let mover = self.movers.representatives[row];
                        for (index, pattern) in (row * self.width..).zip(&patterns) {
                            self.codes.set(index, code(mover, pattern.deposit(!mover, cpu)));
                        }
                    }
                },
            )
        })
    }

    /// Where `waiter`, already turned as the mover's set was, is kept in the mover's row.
    #[inline(always)]
    pub(super) fn index(&self, cpu: impl Cpu, mover: &Class<W>, waiter: W) -> usize {
        mover.number * self.width + self.waiters.rank(waiter.extract(!mover.representative, cpu))
    }

    /// A position's code, or `None` if the mover has a line, which no game reaches.
    #[inline(always)]
    pub(super) fn get(&self, cpu: impl Cpu, board: &Board<W>, mover: W, waiter: W) -> Option<Code> {
        let class = self.movers.find(board, mover)?;
        Some(self.codes.get(self.index(cpu, &class, board.images(waiter)[class.symmetries.lowest()])))
    }
}

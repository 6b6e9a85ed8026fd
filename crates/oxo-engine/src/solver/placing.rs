//! The placement phase, one tier at a time from the last.

use std::ops::Range;

use super::board::Board;
use super::codes::{Code, SharedCodes};
use super::layout::{BUNDLE, Layout};
use super::meter::Meter;
use super::subsets::Subsets;
use super::tier::Tier;
use crate::Cancelled;
use crate::cpu::Cpu;
use crate::word::Word;

/// For one pattern, its [`merit`](Code::merit) in each row of a bundle.
pub(super) type Merits = [u16; BUNDLE];

/// The tier with `placed` stones down, from the one with a stone more. With none after it, a line or a draw.
///
/// `work` is what it counts for on the meter.
pub(super) fn solve<W: Word>(
    cpu: impl Cpu,
    board: &Board<W>,
    placed: usize,
    next: Option<&Tier<W>>,
    work: f64,
    meter: &Meter,
) -> Result<Tier<W>, Cancelled> {
    let mut tier = Tier::new(cpu, board, placed, next);
    tier.longest = next.map_or(0, |next| next.longest + 1);
    tier.codes.widen_for(tier.longest);
    let (layout, codes) = (&tier.layout, tier.codes.shared());
    let patterns = layout.waiters.all();
    layout.in_parallel(&mut layout.bundles().collect::<Vec<_>>(), |rows, ()| {
        cpu.run(
            #[inline(always)]
            || layout.finish_lines(cpu, board, (rows.clone(), &patterns), codes, |_, _| {}),
        );
        meter.advance(0.0)
    })?;
    if let Some(next) = next {
        let free = board.cell_count - placed.div_ceil(2);
        let allowed = if placed == 0 { board.openings } else { W::first(free) };
        let step =
            PlacingPass { cpu, board, next, layout, codes, allowed, movers: Subsets::new(free, placed / 2).all() };
        next.layout.in_parallel(&mut next.layout.bundles().collect::<Vec<_>>(), |rows, merits| {
            meter.advance(work * rows.len() as f64 / next.layout.rows() as f64)?;
            cpu.run(
                #[inline(always)]
                || {
                    step.read(rows.clone(), merits);
                    step.bar_closed_points(rows.clone(), merits);
                    step.place(rows.clone(), merits);
                },
            );
            Ok(())
        })?;
    }
    Ok(tier)
}

/// From one tier to the one before it, in the rows of the later one.
struct PlacingPass<'a, C, W> {
    cpu: C,
    board: &'a Board<W>,
    next: &'a Tier<W>,
    layout: &'a Layout<W>,
    codes: SharedCodes<'a>,
    /// The cells of a pattern where a stone may go.
    allowed: W,
    /// The mover's patterns, before the stone is placed.
    movers: Vec<W>,
}

impl<C: Cpu, W: Word> PlacingPass<'_, C, W> {
    #[inline(always)]
    fn read(&self, rows: Range<usize>, merits: &mut Vec<Merits>) {
        /// So many patterns' merits stay in the nearest cache while every row adds its own.
        const AT_ONCE: usize = 128;
        let Tier { layout, codes, .. } = self.next;
        merits.resize(layout.width, [Code::DRAW.merit(); BUNDLE]);
        let mut of_row = [0; AT_ONCE];
        for (first, merits) in (0..).step_by(AT_ONCE).zip(merits.chunks_mut(AT_ONCE)) {
            for (lane, row) in rows.clone().enumerate() {
                codes.merits(row * layout.width + first, &mut of_row[..merits.len()]);
                for (merits, &merit) in merits.iter_mut().zip(&of_row) {
                    merits[lane % BUNDLE] = merit;
                }
            }
        }
    }

    /// No placement leads to a pattern with a stone on a closed point, so such patterns get less merit than any move.
    #[inline(always)]
    fn bar_closed_points(&self, rows: Range<usize>, merits: &mut [Merits]) {
        if self.board.closed == W::ZERO {
            return;
        }
        let Layout { movers, waiters, .. } = &self.next.layout;
        let closed: Vec<_> =
            movers.representatives[rows].iter().map(|&row| self.board.closed.extract(!row, self.cpu)).collect();
        for (merits, pattern) in merits.iter_mut().zip(waiters.starting_at::<W>(0)) {
            let barred = merits.iter_mut().zip(&closed).filter(|&(_, &closed)| closed & pattern != W::ZERO);
            barred.for_each(|(merit, _)| *merit = 0);
        }
    }

    #[inline(always)]
    fn place(&self, rows: Range<usize>, merits: &[Merits]) {
        let &PlacingPass { cpu, board, next, layout, codes, .. } = self;
        let waiters = &next.layout.movers.representatives[rows];
        let images: Vec<_> = waiters.iter().map(|&waiter| board.images(waiter)).collect();
        for &mover in &self.movers {
            let mut best = [0; BUNDLE];
            for cell in (self.allowed & !mover).bits() {
                let successors = &merits[next.layout.waiters.rank(mover | W::bit(cell))];
                for lane in 0..BUNDLE {
                    best[lane] = best[lane].max(successors[lane]);
                }
            }
            let mut drawn = [0; BUNDLE];
            for lane in 0..BUNDLE {
                drawn[lane] = u8::from(best[lane] == Code::DRAW.merit());
            }
            let halves = drawn.as_chunks().0;
            let decided = u64::from(cpu.find(&halves[0], 0)) | u64::from(cpu.find(&halves[1], 0)) << 32;
            for lane in (decided & u64::first(waiters.len())).bits() {
                let position = (mover.deposit(!waiters[lane], cpu), &images[lane]);
                layout.store(cpu, board, position, Code::with_best_move(best[lane]), codes);
            }
        }
    }
}

//! One task of a sweep: the rows of up to 256 classes of high fillings, which are the lanes once transposed.

use std::cell::RefCell;

use oxo_rules::Player;

use super::half::{Counts, Fillings, Stones};
use super::lanes::{LANES, Lanes, Plane, Tile};
use super::{Frame, Layer, turn_after};
use crate::Value;
use crate::solver::cpu::Cpu;
use crate::solver::word::Word;

thread_local! {
    /// The next layer's band, transposed. Kept, because fresh pages would cost more than the work done in them.
    static TURNED: RefCell<Vec<Lanes>> = const { RefCell::new(Vec::new()) };
}

pub(super) struct Band<'a, C> {
    pub(super) frame: &'a Frame<'a, C>,
    pub(super) placed: usize,
    /// The stones in the high half.
    pub(super) counts: Counts,
    pub(super) high: &'a Fillings,
    pub(super) low: &'a Fillings,
    pub(super) lines: &'a [(u32, Vec<Plane>)],
    pub(super) strips: usize,
    pub(super) first_class: usize,
    pub(super) rows: &'a mut [Lanes],
}

impl<C: Cpu> Band<'_, C> {
    pub(super) fn fill(mut self, next: &Layer) {
        TURNED.with_borrow_mut(|turned| {
            self.frame.cpu.run(
                #[inline(always)]
                || {
                    if self.placed == self.frame.board.rules.placements() {
                        return self.look_up();
                    }
                    if self.low.empty_cells == 0 {
                        self.rows.fill(Lanes::default());
                    } else {
                        self.turn_next(next, turned);
                        self.place_low(turned);
                    }
                    self.place_high_and_finish(next);
                },
            );
        });
    }

    fn classes(&self) -> usize {
        self.rows.len() / self.strips / self.frame.symmetries
    }

    /// The last layer comes from the solved tier.
    #[inline(always)]
    fn look_up(&mut self) {
        let &Frame { cpu, board, last, base, symmetries, .. } = self.frame;
        let mover = turn_after(self.placed);
        self.rows.fill(Lanes::default());
        for (row, high) in self.rows.chunks_mut(self.strips).zip(&self.high.all[self.first_class * symmetries..]) {
            for (lane, low) in self.low.all.iter().step_by(symmetries).enumerate() {
                let stones = |player: Player| base[player] | high[player] | low[player];
                let code = last.get(cpu, board, stones(mover), stones(!mover));
                row[lane / LANES].set(lane % LANES, code.map_or(Value::Draw, |code| code.value()));
            }
        }
    }

    /// Transposes these same rows of the block that has one more stone in the low half.
    #[inline(always)]
    fn turn_next(&self, next: &Layer, turned: &mut Vec<Lanes>) {
        let Frame { symmetries, inverses, .. } = self.frame;
        let block = next.blocks[self.frame.slot(self.counts)];
        let rows = &next.lanes[block.start + self.first_class * symmetries * block.strips..];
        let mut counts = counts_of(self.low.all[0]);
        counts[turn_after(self.placed)] += 1;
        let low_classes = self.frame.low.fillings(counts).map_or(0, |fillings| fillings.classes);
        turned.resize(turned.len().max(low_classes * symmetries), Lanes::default());
        let (classes, mut tile) = (self.classes(), Tile::new());
        for (g, &inverse) in inverses.iter().enumerate() {
            for strip in 0..block.strips {
                for (class, row) in tile.0[..classes].iter_mut().enumerate() {
                    *row = rows[(class * symmetries + g) * block.strips + strip];
                }
                tile.turn(classes);
                for lane in 0..LANES.min(low_classes - strip * LANES) {
                    turned[(strip * LANES + lane) * symmetries + inverse] = tile.column(lane);
                }
            }
        }
    }

    /// Sets the rows to the best of the placements in the low half.
    #[inline(always)]
    fn place_low(&mut self, turned: &[Lanes]) {
        let Frame { symmetries, inverses, .. } = self.frame;
        let (mover, classes, mut tile) = (turn_after(self.placed), self.classes(), Tile::new());
        for (g, &inverse) in inverses.iter().enumerate() {
            for strip in 0..self.strips {
                let lanes = LANES.min(self.low.classes - strip * LANES);
                for (lane, row) in tile.0[..lanes].iter_mut().enumerate() {
                    let mut best = Lanes::default();
                    for &successor in self.low.successors(mover, (strip * LANES + lane) * symmetries + g) {
                        best.merge(&turned[successor as usize]);
                    }
                    *row = best;
                }
                tile.turn(lanes);
                for class in 0..classes {
                    self.rows[(class * symmetries + inverse) * self.strips + strip] = tile.column(class);
                }
            }
        }
    }

    /// Adds the placements in the high half, and lays the finished lines over the result.
    #[inline(always)]
    fn place_high_and_finish(&mut self, next: &Layer) {
        let (mover, misere) = (turn_after(self.placed), self.frame.board.rules.misere());
        let mut counts = self.counts;
        counts[mover] += 1;
        let start = if self.high.empty_cells == 0 { 0 } else { next.blocks[self.frame.slot(counts)].start };
        for (filling, row) in (self.first_class * self.frame.symmetries..).zip(self.rows.chunks_mut(self.strips)) {
            for &successor in self.high.successors(mover, filling) {
                for (best, other) in row.iter_mut().zip(&next.lanes[start + successor as usize * self.strips..]) {
                    best.merge(other);
                }
            }
            for best in row.iter_mut() {
                best.change_sides();
            }
            let waiter = self.high.all[filling][!mover];
            for (high_part, planes) in self.lines {
                if waiter & high_part == *high_part {
                    for (lanes, lined) in row.iter_mut().zip(planes) {
                        lanes.finish(lined, misere);
                    }
                }
            }
        }
    }
}

fn counts_of(stones: Stones) -> Counts {
    Counts { x: stones.x.count(), o: stones.o.count() }
}

//! One task of a sweep: the rows of up to 256 classes of high fillings, which are the lanes once transposed.

use std::cell::RefCell;

use oxo_rules::{Movement, Player};

use super::half::{Counts, Fillings, Stones};
use super::lanes::{LANES, Lanes, Tile};
use super::{Context, Layer};
use crate::cpu::Cpu;
use crate::solver::codes::Code;
use crate::solver::goal::{Goal, turn_after};
use crate::word::Word;

thread_local! {
    /// The next layer's band, transposed. Kept, because fresh pages would cost more than the work done in them.
    static TRANSPOSED: RefCell<Vec<Lanes>> = const { RefCell::new(Vec::new()) };
}

pub(super) struct Band<'a, C> {
    pub(super) context: &'a Context<'a, C>,
    pub(super) goal: Goal,
    pub(super) placed: usize,
    /// The stones in the high half.
    pub(super) counts: Counts,
    pub(super) high: &'a Fillings,
    pub(super) low: &'a Fillings,
    pub(super) lines: &'a [(u32, Vec<Lanes>)],
    pub(super) strips: usize,
    pub(super) first_class: usize,
    pub(super) rows: &'a mut [Lanes],
}

impl<C: Cpu> Band<'_, C> {
    pub(super) fn fill(mut self, next: &Layer) {
        TRANSPOSED.with_borrow_mut(|transposed| {
            self.context.cpu.run(
                #[inline(always)]
                || {
                    if self.placed == self.context.first_layer(self.goal) {
                        self.begin();
                    } else {
                        // In this order the rows are first touched from end to end, which memory is quickest at.
                        self.place_high(next);
                        if self.low.empty_cells > 0 {
                            let mut tile = Tile::new();
                            self.transpose_next(next, &mut tile, transposed);
                            self.place_low(&mut tile, transposed);
                        }
                    }
                    self.finish_lines();
                },
            );
        });
    }

    fn classes(&self) -> usize {
        self.rows.len() / self.strips / self.context.symmetries
    }

    /// Where the sweep begins, either stones move and the solved tier knows the rest, or only a line can still win.
    #[inline(always)]
    fn begin(&mut self) {
        let &Context { cpu, board, last, base, symmetries, .. } = self.context;
        let mover = turn_after(self.placed);
        let moving = self.placed == board.rules.placements() && board.rules.movement() != Movement::None;
        if !moving {
            return self.rows.fill(Lanes::all(mover == self.goal.winner));
        }
        for (row, high) in self.rows.chunks_mut(self.strips).zip(&self.high.all[self.first_class * symmetries..]) {
            row.fill(Lanes::default());
            for (lane, low) in self.low.all.iter().step_by(symmetries).enumerate() {
                let stones = |player: Player| base[player] | high[player] | low[player];
                let code = last.get(cpu, board, stones(mover), stones(!mover)).unwrap_or(Code::DRAW);
                let met = self.goal.is_met(code, self.placed);
                row[lane / LANES].add(lane % LANES, met != (mover == self.goal.winner));
            }
        }
    }

    /// Transposes these same rows of the block that has one more stone in the low half.
    #[inline(always)]
    fn transpose_next(&self, next: &Layer, tile: &mut Tile, transposed: &mut Vec<Lanes>) {
        let Context { symmetries, inverses, .. } = self.context;
        let block = next.blocks[self.context.slot(self.counts)];
        let rows = &next.lanes[block.start + self.first_class * symmetries * block.strips..];
        let mut counts = counts_of(self.low.all[0]);
        counts[turn_after(self.placed)] += 1;
        let low_classes = self.context.low.fillings(counts).map_or(0, |fillings| fillings.classes);
        transposed.resize(transposed.len().max(low_classes * symmetries), Lanes::default());
        let classes = self.classes();
        for (g, &inverse) in inverses.iter().enumerate() {
            for strip in 0..block.strips {
                for (class, row) in tile.0[..classes].iter_mut().enumerate() {
                    *row = rows[(class * symmetries + g) * block.strips + strip];
                }
                tile.transpose(classes);
                let columns = &mut transposed[inverse * low_classes..][strip * LANES..low_classes];
                for (lane, column) in columns.iter_mut().enumerate().take(LANES) {
                    *column = tile.column(lane);
                }
            }
        }
    }

    /// Clears the lanes in which a placement in the low half succeeds for the mover.
    #[inline(always)]
    fn place_low(&mut self, tile: &mut Tile, transposed: &[Lanes]) {
        let Context { symmetries, inverses, .. } = self.context;
        let (mover, classes) = (turn_after(self.placed), self.classes());
        for (g, &inverse) in inverses.iter().enumerate() {
            for strip in 0..self.strips {
                let lanes = LANES.min(self.low.classes - strip * LANES);
                for (lane, row) in tile.0[..lanes].iter_mut().enumerate() {
                    let successors = self.low.successors(mover, (strip * LANES + lane) * symmetries + g);
                    *row = successors.iter().fold(Lanes::default(), |best, &next| best | transposed[next as usize]);
                }
                tile.transpose(lanes);
                for class in 0..classes {
                    let lanes = &mut self.rows[(class * symmetries + inverse) * self.strips + strip];
                    *lanes = *lanes & !tile.column(class);
                }
            }
        }
    }

    /// Sets the lanes in which no placement in the high half succeeds for the mover.
    #[inline(always)]
    fn place_high(&mut self, next: &Layer) {
        let (mover, strips) = (turn_after(self.placed), self.strips);
        let mut counts = self.counts;
        counts[mover] += 1;
        let start = if self.high.empty_cells == 0 { 0 } else { next.blocks[self.context.slot(counts)].start };
        for (filling, row) in (self.first_class * self.context.symmetries..).zip(self.rows.chunks_mut(strips)) {
            let successors = self.high.successors(mover, filling);
            for (strip, lanes) in (start..).zip(row) {
                let successor = |row: u32| next.lanes[row as usize * strips + strip];
                *lanes = !successors.iter().fold(Lanes::default(), |best, &row| best | successor(row));
            }
        }
    }

    /// Ends the game in the lanes where the player who has just moved has a line.
    #[inline(always)]
    fn finish_lines(&mut self) {
        let (waiter, result) = (!turn_after(self.placed), Lanes::all(!self.context.board.rules.misere()));
        let highs = &self.high.all[self.first_class * self.context.symmetries..];
        for (row, high) in self.rows.chunks_mut(self.strips).zip(highs) {
            for (_, lined) in self.lines.iter().filter(|&&(high_part, _)| high[waiter] & high_part == high_part) {
                for (lanes, &lined) in row.iter_mut().zip(lined) {
                    *lanes = *lanes & !lined | result & lined;
                }
            }
        }
    }
}

fn counts_of(stones: Stones) -> Counts {
    Counts { x: stones.x.count(), o: stones.o.count() }
}

//! The moving phase, by retrograde analysis: round `d` un-moves the positions decided at distance `d`.
//!
//! A row's own stones stood still during the last move, so every predecessor of the row's positions has them as its
//! waiter. Predecessors are therefore counted in that same row, where no other thread looks and no symmetry is
//! involved. Only a decided one is turned and written to its own row. What is never decided is a draw.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicU32};

use super::SolveError;
use super::board::{Board, Images};
use super::classes::Class;
use super::codes::Code;
use super::cpu::Cpu;
use super::meter::Meter;
use super::tier::Tier;
use super::word::Word;

/// How many passes over the tier the whole analysis is taken to cost, for the progress bar.
pub(super) const PASSES: usize = 3;

pub(super) fn solve<W: Word>(cpu: impl Cpu, board: &Board<W>, meter: &Meter) -> Result<Tier<W>, SolveError> {
    let tier = Tier::new(cpu, board, board.rules.placements(), None);
    let mut analysis = Retrograde {
        cpu,
        board,
        patterns: tier.waiters.all(),
        escapes: std::iter::repeat_with(AtomicU16::default).take(tier.codes.low.len()).collect(),
        latest: std::iter::repeat_with(AtomicU32::default).take(tier.rows()).collect(),
        decided_any: AtomicBool::new(false),
        tier,
    };
    analysis.tier.each_rows(meter, |rows| rows.for_each(|row| analysis.start_row(row)))?;
    // No position is farther than the table can say, even after every placement has been added.
    for plies in 0..Code::FARTHEST - board.rules.placements() as u32 {
        analysis.tier.codes.make_room_for(plies + 1);
        let uncounted = meter.uncounted();
        let meter = if (plies as usize) < PASSES - 1 { meter } else { &uncounted };
        analysis.tier.each_rows(meter, |rows| analysis.unmove_rows(rows, plies))?;
        if !analysis.decided_any.swap(false, Relaxed) {
            return Ok(Tier { longest: plies, ..analysis.tier });
        }
    }
    Err(SolveError::TooLong)
}

struct Retrograde<'a, C, W> {
    cpu: C,
    board: &'a Board<W>,
    tier: Tier<W>,
    patterns: Vec<W>,
    /// For the position whose *waiter* is the row's set: its moves not yet known to lose, or 0 once it is decided.
    escapes: Vec<AtomicU16>,
    /// By row: the farthest distance written there, so that rounds skip quiet rows.
    latest: Vec<AtomicU32>,
    decided_any: AtomicBool,
}

impl<C: Cpu, W: Word> Retrograde<'_, C, W> {
    fn start_row(&self, row: usize) {
        let Retrograde { cpu, board, tier, .. } = self;
        cpu.run(
            #[inline(always)]
            || {
                let still = tier.movers.representatives[row];
                let still_images = board.images(still);
                for (index, pattern) in (row * tier.width..).zip(&self.patterns) {
                    let stones = pattern.deposit(!still, *cpu);
                    let Some(class) = tier.movers.find(board, stones) else {
                        tier.codes.set(index, Code::after_line(board.rules.misere()));
                        continue;
                    };
                    let mut moves = 0;
                    for from in stones.bits() {
                        moves += (board.reach[from] & !(still | stones)).count();
                    }
                    self.escapes[index].store(moves as u16, Relaxed);
                    if moves == 0 {
                        self.write(&class, &still_images, Code::loss(0));
                    }
                }
            },
        );
    }

    fn unmove_rows(&self, rows: std::ops::Range<usize>, plies: u32) {
        self.cpu.run(
            #[inline(always)]
            || {
                let mut decided = Vec::new();
                for row in rows {
                    if self.latest[row].load(Relaxed) >= plies {
                        self.unmove_row(row, plies, &mut decided);
                        self.decide(row, plies + 1, &decided);
                        decided.clear();
                    }
                }
            },
        );
    }

    /// Collects the predecessors that this round decides, as their movers' stones and their codes.
    #[inline(always)]
    fn unmove_row(&self, row: usize, plies: u32, decided: &mut Vec<(W, Code)>) {
        let Retrograde { cpu, board, tier, .. } = self;
        let free = board.cells & !tier.movers.representatives[row];
        let escapes = &self.escapes[row * tier.width..][..tier.width];
        for (index, pattern) in (row * tier.width..).zip(&self.patterns) {
            let code = tier.codes.get(index);
            let lost = code == Code::loss(plies);
            if !lost && code != Code::win(plies) {
                continue;
            }
            let earlier_code = if lost { Code::win(plies + 1) } else { Code::loss(plies + 1) };
            let stones = pattern.deposit(free, *cpu);
            for to in stones.bits() {
                for from in (board.sources[to] & free & !stones).bits() {
                    let earlier = stones ^ W::bit(to) ^ W::bit(from);
                    let counter = &escapes[tier.waiters.rank(earlier.extract(free, *cpu))];
                    let before = counter.load(Relaxed);
                    let after = if lost { 0 } else { before.saturating_sub(1) };
                    counter.store(after, Relaxed);
                    if (before != 0) & (after == 0) {
                        decided.push((earlier, earlier_code));
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn decide(&self, row: usize, plies: u32, decided: &[(W, Code)]) {
        let still_images = self.board.images(self.tier.movers.representatives[row]);
        for &(stones, code) in decided {
            // Stones with a line were never given escapes, so these have a class.
            let Some(class) = self.tier.movers.find(self.board, stones) else { continue };
            self.write(&class, &still_images, code);
            // Reading first keeps these lines shared between the cores.
            if self.latest[class.number].load(Relaxed) != plies {
                self.latest[class.number].store(plies, Relaxed);
            }
        }
        if !decided.is_empty() && !self.decided_any.load(Relaxed) {
            self.decided_any.store(true, Relaxed);
        }
    }

    #[inline(always)]
    fn write(&self, mover: &Class<W>, waiter_images: &Images<W>, code: Code) {
        for g in mover.symmetries.bits() {
            self.tier.codes.set(self.tier.index(self.cpu, mover, waiter_images[g]), code);
        }
    }
}

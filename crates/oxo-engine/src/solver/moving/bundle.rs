//! The retrograde analysis of 64 rows at once. Each `u64` here is one pattern, with a bit, or *lane*, for each row.
//!
//! A pattern in a row names two positions. In the *later* one it is the waiter, and that is what the row stores. In the
//! *earlier* one it is the mover, and each of its moves leads to a later position of the same row.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::tracks::Tracks;
use crate::cpu::Cpu;
use crate::solver::board::Board;
use crate::solver::codes::{Code, Codes, SharedCodes};
use crate::solver::layout::Layout;
use crate::solver::subsets::Subsets;
use crate::word::Word;

/// What all bundles share.
pub(super) struct Patterns<'a, W> {
    board: &'a Board<W>,
    layout: &'a Layout<W>,
    all: Vec<W>,
    free: usize,
    /// The patterns with a stone lifted.
    lifted: Subsets,
    /// For each of those and each cell: the rank of the pattern with the stone put down there.
    put: Vec<u32>,
}

impl<'a, W: Word> Patterns<'a, W> {
    pub(super) fn new(board: &'a Board<W>, layout: &'a Layout<W>) -> Patterns<'a, W> {
        let stones = board.rules.stones();
        let free = board.cell_count - stones;
        let lifted = Subsets::new(free, stones - 1);
        let rank = |set: W| if set.count() == stones { layout.waiters.rank(set) as u32 } else { 0 };
        let put = lifted.starting_at::<W>(0).flat_map(|rest| (0..free).map(move |cell| rank(rest | W::bit(cell))));
        Patterns { board, layout, all: layout.waiters.all(), free, put: put.collect(), lifted }
    }

    /// By cell: the rank of `pattern` with its stone on `from` moved there.
    #[inline(always)]
    fn moved(&self, pattern: W, from: usize) -> &[u32] {
        &self.put[self.lifted.rank(pattern ^ W::bit(from)) * self.free..][..self.free]
    }
}

/// The lanes in which the mover loses, and those in which the mover wins.
#[derive(Clone, Copy, Default)]
pub(super) struct Results {
    lost: u64,
    won: u64,
}

/// By pattern. All are empty between one bundle and the next.
#[derive(Default)]
pub(super) struct Scratch {
    /// The later positions that the last round decided.
    fresh: Vec<Results>,
    /// The earlier positions that have a move to those.
    reached: Vec<Results>,
}

pub(super) struct Bundle<W> {
    rows: Range<usize>,
    tracks: Tracks<W>,
    /// By pattern: the later positions not known to be won, which are still worth moving to.
    escapes: Vec<u64>,
    /// By pattern: the earlier positions that are not decided.
    open: Vec<u64>,
    /// The earlier positions that are decided and wait to be stored.
    decided: Vec<(W, Results)>,
}

impl<W: Word> Bundle<W> {
    pub(super) fn new(rows: Range<usize>) -> Bundle<W> {
        Bundle { rows, tracks: Tracks::default(), escapes: Vec::new(), open: Vec::new(), decided: Vec::new() }
    }

    pub(super) fn has_decided(&self) -> bool {
        !self.decided.is_empty()
    }

    /// Finds the finished games: lines, and players who cannot move.
    #[inline(always)]
    pub(super) fn start(&mut self, cpu: impl Cpu, patterns: &Patterns<'_, W>, codes: SharedCodes<'_>) {
        let Patterns { board, layout, all, .. } = patterns;
        self.tracks = Tracks::new(board, &layout.movers.representatives[self.rows.clone()]);
        self.escapes = vec![u64::first(self.rows.len()); layout.width];
        self.open = self.escapes.clone();
        layout.finish_lines(cpu, board, (self.rows.clone(), all), codes, |rank, lined| self.open[rank] &= !lined);
        for rank in 0..layout.width {
            self.decide(patterns, rank, Results { lost: 0, won: u64::MAX });
        }
    }

    /// Decides the earlier positions that the later ones at distance `plies` settle.
    #[inline(always)]
    pub(super) fn unmove(
        &mut self,
        cpu: impl Cpu,
        patterns: &Patterns<'_, W>,
        plies: u32,
        (codes, latest): (&Codes, &[AtomicU32]),
        Scratch { fresh, reached }: &mut Scratch,
    ) {
        let width = patterns.all.len();
        let mut busy_rows = self.rows.clone().filter(|&row| latest[row].load(Relaxed) == plies).peekable();
        if busy_rows.peek().is_none() {
            return;
        }
        fresh.resize(width, Results::default());
        reached.resize(width, Results::default());
        for row in busy_rows {
            let (range, lane) = (row * width..(row + 1) * width, u64::bit(row - self.rows.start));
            codes.find(cpu, range.clone(), Code::loss(plies), |rank| fresh[rank].lost |= lane);
            codes.find(cpu, range, Code::win(plies), |rank| fresh[rank].won |= lane);
        }
        for (rank, fresh) in fresh.iter_mut().enumerate().filter(|(_, fresh)| fresh.lost | fresh.won != 0) {
            let (pattern, Results { lost, won }) = (patterns.all[rank], std::mem::take(fresh));
            self.escapes[rank] &= !won;
            for to in pattern.bits() {
                let moved = patterns.moved(pattern, to);
                for from in (self.tracks.near(to) & !pattern).bits() {
                    let (earlier, lanes) = (&mut reached[moved[from] as usize], self.tracks.lanes(from, to));
                    *earlier = Results { lost: earlier.lost | lost & lanes, won: earlier.won | won & lanes };
                }
            }
        }
        for (rank, reached) in reached.iter_mut().enumerate().filter(|(_, reached)| reached.lost | reached.won != 0) {
            self.decide(patterns, rank, std::mem::take(reached));
        }
        self.decided.shrink_to_fit();
    }

    /// A move to a lost position wins. A move to a won one may have been the last escape.
    #[inline(always)]
    fn decide(&mut self, patterns: &Patterns<'_, W>, rank: usize, reached: Results) {
        let pattern = patterns.all[rank];
        let won = self.open[rank] & reached.lost;
        let mut lost = self.open[rank] & reached.won & !won;
        for from in pattern.bits() {
            if lost == 0 {
                break;
            }
            let moved = patterns.moved(pattern, from);
            for to in (self.tracks.near(from) & !pattern).bits() {
                lost &= !(self.escapes[moved[to] as usize] & self.tracks.lanes(from, to));
            }
        }
        if lost | won != 0 {
            self.open[rank] &= !(lost | won);
            self.decided.push((pattern, Results { lost, won }));
        }
    }

    /// Writes what has been decided, which is `plies` from the end.
    #[inline(always)]
    pub(super) fn store(
        &mut self,
        cpu: impl Cpu,
        Patterns { board, layout, .. }: &Patterns<'_, W>,
        plies: u32,
        codes: SharedCodes<'_>,
        latest: &[AtomicU32],
    ) {
        if !self.has_decided() {
            return;
        }
        let row_stones = &layout.movers.representatives[self.rows.clone()];
        let images: Vec<_> = row_stones.iter().map(|&stones| board.images(stones)).collect();
        for (pattern, Results { lost, won }) in std::mem::take(&mut self.decided) {
            for lane in (lost | won).bits() {
                let code = if won & u64::bit(lane) == 0 { Code::loss(plies) } else { Code::win(plies) };
                let row =
                    layout.store(cpu, board, (pattern.deposit(!row_stones[lane], cpu), &images[lane]), code, codes);
                // Reading first keeps these lines shared between the cores.
                if let Some(row) = row.filter(|&row| latest[row].load(Relaxed) != plies) {
                    latest[row].store(plies, Relaxed);
                }
            }
        }
    }
}

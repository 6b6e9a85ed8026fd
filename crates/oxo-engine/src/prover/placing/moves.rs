//! Searching a state's moves: by proof numbers, or in a one-sided search depth first.
//!
//! Proof numbers find out which side wins. Where only the defender's success is of use, every attack has to be answered
//! anyway, and keeping to one reply at a time makes a smaller proof.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::bits::Bits;
use super::board::image;
use super::estimate::Shape;
use super::search::{NO_LIMITS, Outcome, PROBE, Search};
use super::state::{ATTACKER, DEFENDER, State};
use super::table::Entry;
use crate::cpu::Cpu;
use crate::prover::claim::SYMMETRIC_PLIES;

/// In a one-sided search, this many replies are all tried for a pairing before any is searched.
const REPLIES_PROBED: usize = 6;
/// A move is searched until it looks this many times worse than the next best.
const SLACK: f32 = 1.1;
/// A move that another thread is searching looks this many times worse.
const TAKEN: f32 = 3.0;

/// The first moves that a thread is searching, by ply, so that the others can search elsewhere.
#[derive(Default)]
#[repr(align(64))]
pub(super) struct Path([AtomicU64; 14]);

#[derive(Clone, Copy)]
pub(super) struct Child {
    cell: usize,
    /// Those of the state after the move.
    numbers: [f32; 2],
}

/// A state whose moves are being searched.
struct Node<'a, const C: usize, const L: usize> {
    state: &'a State<C, L>,
    entry: &'a mut Entry<C>,
    symmetries: Vec<&'a [u8]>,
    ply: usize,
    /// Where its children start.
    first: usize,
}

impl<P: Cpu, const C: usize, const L: usize> Search<'_, P, C, L> {
    pub(super) fn search_moves(&mut self, state: &State<C, L>, entry: &mut Entry<C>, limits: [f32; 2], ply: usize) {
        let symmetries = if ply <= SYMMETRIC_PLIES { self.board.symmetries_of(state) } else { Vec::new() };
        let node = &mut Node { state, entry, symmetries, ply, first: self.children.len() };
        self.cpu.run(
            #[inline(always)]
            || {
                self.list_children(node);
                let all_failed = if self.one_sided { self.depth_first(node) } else { self.by_numbers(node, limits) };
                if all_failed && !node.entry.is_solved() {
                    self.close_dominated_moves(state, node.entry);
                }
            },
        );
        self.children.truncate(node.first);
    }

    /// The open moves, best first, but for those that are no better than another.
    #[inline(always)]
    fn list_children(&mut self, node: &Node<'_, C, L>) {
        let (shape, cells) = (Shape::of(node.state), self.board.undominated(node.state) & node.entry.open);
        for cell in cells {
            let mut images = node.symmetries.iter().map(|symmetry| usize::from(symmetry[cell]));
            if !images.any(|image| image < cell && cells.contains(image)) {
                let through = self.board.through[cell];
                let numbers =
                    if self.one_sided { [0.0, -shape.priority(through)] } else { shape.numbers_after(through) };
                self.children.push(Child { cell, numbers });
            }
        }
        self.children[node.first..].sort_unstable_by(|a, b| a.numbers[1].total_cmp(&b.numbers[1]));
    }

    /// Returns whether every child has failed.
    #[inline(always)]
    fn depth_first(&mut self, node: &mut Node<'_, C, L>) -> bool {
        let (children, defending) = (node.first..self.children.len(), node.state.mover == DEFENDER);
        if defending {
            let probed = children.start..children.end.min(children.start + REPLIES_PROBED);
            for index in probed.clone() {
                self.search_child(node, index, PROBE);
            }
            let is_new = |child: &Child| child.cell != usize::from(node.entry.best);
            self.children[probed].sort_by(|a, b| is_new(a).cmp(&is_new(b)).then(a.numbers[1].total_cmp(&b.numbers[1])));
        }
        // Each attack needs a reply, so a thread first takes those that no other has. One reply is enough, so it joins
        // the others in that.
        for joining in [defending, true] {
            for index in children.clone() {
                let cell = self.children[index].cell;
                if joining || !self.is_taken(node, cell) {
                    self.search_child(node, index, NO_LIMITS);
                    if node.entry.succeeds || node.entry.open.contains(cell) {
                        return false;
                    }
                }
            }
        }
        true
    }

    /// Returns whether every child has failed.
    #[inline(always)]
    fn by_numbers(&mut self, node: &mut Node<'_, C, L>, limits: [f32; 2]) -> bool {
        let is_threatened = node.state.mover != ATTACKER && node.entry.open != node.state.empty;
        for index in node.first..self.children.len() {
            if is_threatened || node.entry.tried.contains(self.children[index].cell) {
                self.search_child(node, index, PROBE);
            }
        }
        while !node.entry.succeeds {
            let (mut best, mut least, mut second) = (None, f32::INFINITY, f32::INFINITY);
            node.entry.numbers = [f32::INFINITY, 0.0];
            for (index, &Child { cell, numbers }) in self.children.iter().enumerate().skip(node.first) {
                if node.entry.open.contains(cell) {
                    node.entry.numbers = [node.entry.numbers[0].min(numbers[1]), node.entry.numbers[1] + numbers[0]];
                    let cost = match self.is_taken(node, cell) {
                        true => numbers[1] * TAKEN,
                        false if cell == usize::from(node.entry.best) => numbers[1] / SLACK,
                        false => numbers[1],
                    };
                    best = if cost < least { Some(index) } else { best.or(Some(index)) };
                    (least, second) = (least.min(cost), second.min(least.max(cost)));
                }
            }
            let Some(best) = best else { return true };
            let ([succeeds, fails], child) = (node.entry.numbers, self.children[best].numbers);
            if succeeds >= limits[0] || fails >= limits[1] || self.work >= self.most_work {
                break;
            }
            // The child's limits stay above its numbers, whatever the rounding.
            let for_success = (limits[1] - (fails - child[0])).max(child[0] * 1.01);
            self.search_child(node, best, [for_success, limits[0].min(second * SLACK).max(child[1] * SLACK)]);
        }
        false
    }

    /// Searches a move, if it is still open.
    #[inline(always)]
    fn search_child(&mut self, node: &mut Node<'_, C, L>, index: usize, limits: [f32; 2]) {
        let (cell, mover) = (self.children[index].cell, node.state.mover);
        if node.entry.succeeds || !node.entry.open.contains(cell) {
            return;
        } else if limits != PROBE {
            node.entry.best = cell as u8;
            if let Some(slot) = self.paths[self.thread].0.get(node.ply) {
                slot.store(mark(node, cell), Relaxed);
            }
        }
        node.entry.tried |= Bits::of(cell);
        let solution = match self.solve(self.board.play(node.state, cell), limits, node.ply + 1) {
            Outcome::Open(numbers) => return self.children[index].numbers = numbers,
            Outcome::Solved(solution) => solution,
        };
        let blockers = solution.blockers + u8::from(mover == DEFENDER);
        if solution.winner == mover {
            let zone = solution.zone | Bits::of(cell);
            *node.entry = Entry { zone, best: cell as u8, blockers, succeeds: true, ..*node.entry };
        } else {
            node.entry.blockers = node.entry.blockers.max(blockers);
            self.close_moves(node.state, node.entry, &node.symmetries, solution.zone);
        }
    }

    /// Records that the other side wins within `zone`, or any of its images, against every move outside it.
    #[inline(always)]
    pub(super) fn close_moves(&self, state: &State<C, L>, entry: &mut Entry<C>, symmetries: &[&[u8]], zone: Bits<C>) {
        for zone in symmetries.iter().map(|symmetry| image(symmetry, zone)).chain([zone]) {
            if !(entry.open - zone).is_empty() {
                (entry.open, entry.zone) = (entry.open & zone, entry.zone | zone);
            }
        }
        if entry.open.is_empty() {
            entry.zone = self.board.pad(state, entry.zone);
        }
    }

    /// Each move that is still open is dominated by a closed one, whose cell the winner uses in its place.
    #[inline(always)]
    fn close_dominated_moves(&self, state: &State<C, L>, entry: &mut Entry<C>) {
        for cell in entry.open {
            let dominators = self.board.dominators(state, cell) - entry.open;
            if !dominators.meets(entry.zone) {
                entry.zone |= Bits::of(dominators.first().expect("a move that was not searched has a better one"));
            }
        }
        (entry.open, entry.zone) = (Bits::EMPTY, self.board.pad(state, entry.zone));
    }

    #[inline(always)]
    fn is_taken(&self, node: &Node<'_, C, L>, cell: usize) -> bool {
        let takes = |path: &Path| path.0.get(node.ply).is_some_and(|slot| slot.load(Relaxed) == mark(node, cell));
        self.paths.iter().enumerate().any(|(thread, path)| thread != self.thread && takes(path))
    }
}

#[inline(always)]
fn mark<const C: usize, const L: usize>(node: &Node<'_, C, L>, cell: usize) -> u64 {
    (node.entry.key >> 64) as u64 ^ cell as u64
}

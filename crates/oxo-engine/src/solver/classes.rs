//! One player's possible sets of stones, with symmetry folded and finished lines left out.

use rayon::prelude::*;

use super::board::{Board, Images};
use super::subsets::Subsets;
use crate::cpu::Cpu;
use crate::word::Word;

const SETS_A_TASK: usize = 1 << 15;

/// The line-free sets of one size. Each class of symmetric sets is numbered, and its least member stands for it.
pub(super) struct Classes<W> {
    pub(super) representatives: Vec<W>,
    subsets: Subsets,
    /// For 32 ranks at a time: which are representatives, and how many come before.
    directory: Vec<(u32, u32)>,
}

/// Where a set falls among the classes.
pub(super) struct Class<W> {
    pub(super) number: usize,
    pub(super) representative: W,
    /// A bit for each symmetry that takes the set to the representative.
    pub(super) symmetries: u32,
}

#[inline(always)]
fn least<W: Word>(images: &Images<W>) -> W {
    images.iter().fold(images[0], |least, &image| least.min(image))
}

impl<W: Word> Classes<W> {
    pub(super) fn new(cpu: impl Cpu, board: &Board<W>, stones: usize) -> Classes<W> {
        let subsets = Subsets::new(board.cell_count, stones);
        let find = |task: usize| {
            cpu.run(
                #[inline(always)]
                || {
                    let mut found = Vec::new();
                    for set in subsets.starting_at::<W>(task * SETS_A_TASK).take(SETS_A_TASK) {
                        if least(&board.images(set)) == set && !board.has_line(set) {
                            found.push(set);
                        }
                    }
                    found
                },
            )
        };
        let representatives = match subsets.len().div_ceil(SETS_A_TASK) {
            // A small game starts no threads.
            1 => find(0),
            tasks => (0..tasks).into_par_iter().map(find).collect::<Vec<_>>().concat(),
        };
        let mut directory = vec![(0, 0); subsets.len().div_ceil(32)];
        for (number, &set) in representatives.iter().enumerate().rev() {
            let rank = subsets.rank(set);
            directory[rank / 32] = (directory[rank / 32].0 | 1 << (rank % 32), number as u32);
        }
        Classes { representatives, subsets, directory }
    }

    /// The class of `set`, or `None` if it holds a line.
    #[inline(always)]
    pub(super) fn find(&self, board: &Board<W>, set: W) -> Option<Class<W>> {
        let images = board.images(set);
        let representative = least(&images);
        let rank = self.subsets.rank(representative);
        let (present, before) = self.directory[rank / 32];
        let bit = 1 << (rank % 32);
        if present & bit == 0 {
            return None;
        }
        let mut symmetries = 0;
        for (g, &image) in images.iter().enumerate() {
            symmetries |= u32::from(image == representative) << g;
        }
        let number = before as usize + (present & (bit - 1)).count();
        Some(Class { number, representative, symmetries: symmetries & u32::first(board.symmetries) })
    }
}

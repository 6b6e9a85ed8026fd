//! All the positions with one number of stones on the board.

use super::board::Board;
use super::classes::Class;
use super::codes::{Code, Codes};
use super::layout::Layout;
use crate::cpu::Cpu;
use crate::word::Word;

pub(super) struct Tier<W> {
    pub(super) layout: Layout<W>,
    pub(super) codes: Codes,
    /// While a table is being built: no distance in the tier is longer.
    pub(super) longest: u32,
}

impl<W: Word> Tier<W> {
    /// The tier with `placed` stones down, all draws. `next` is the one with a stone more.
    pub(super) fn new(cpu: impl Cpu, board: &Board<W>, placed: usize, next: Option<&Tier<W>>) -> Tier<W> {
        let layout = Layout::new(cpu, board, placed, next.map(|next| &next.layout));
        Tier { codes: Codes::draws(layout.len()), layout, longest: 0 }
    }

    /// A position's code, or `None` if the mover has a line, which no game reaches.
    #[inline(always)]
    pub(super) fn get(&self, cpu: impl Cpu, board: &Board<W>, mover: W, waiter: W) -> Option<Code> {
        Some(self.get_in(cpu, board, &self.layout.movers.find(board, mover)?, waiter))
    }

    /// The same, where the class of the mover's stones is known.
    #[inline(always)]
    pub(super) fn get_in(&self, cpu: impl Cpu, board: &Board<W>, mover: &Class<W>, waiter: W) -> Code {
        self.codes.get(self.index(cpu, board, mover, waiter))
    }

    /// Where that code is kept.
    #[inline(always)]
    pub(super) fn index(&self, cpu: impl Cpu, board: &Board<W>, mover: &Class<W>, waiter: W) -> usize {
        self.layout.index(cpu, mover, board.images(waiter)[mover.symmetries.lowest()])
    }
}

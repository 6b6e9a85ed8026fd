//! Threat sequences: wins by stones that each threaten a line, so that each reply is forced, until one threatens two.

use super::bits::Bits;
use super::board::Board;
use super::state::State;
use crate::cpu::Cpu;

/// The most threats that one search tries, over all its branches.
const MOST_THREATS: u32 = 300;

pub(super) struct ThreatSearch<'a, P, const C: usize, const L: usize> {
    pub(super) cpu: P,
    pub(super) board: &'a Board<C, L>,
    pub(super) tried: u32,
}

impl<P: Cpu, const C: usize, const L: usize> ThreatSearch<'_, P, C, L> {
    /// The first cell and the zone of a sequence for the mover, who must not be one stone from a line.
    ///
    /// Threats that do not interfere can come in any order, so one that has been tried is `asleep` for its siblings.
    pub(super) fn find(&mut self, state: &State<C, L>, asleep: Bits<C>) -> Option<(usize, Bits<C>)> {
        self.cpu.run(
            #[inline(always)]
            || self.try_threats(state, asleep),
        )
    }

    #[inline(always)]
    fn try_threats(&mut self, state: &State<C, L>, mut asleep: Bits<C>) -> Option<(usize, Bits<C>)> {
        let (board, side, other) = (self.board, state.mover, 1 - state.mover);
        let (twos, blocks) = (state.lines(side, 2), board.gaps(state, state.lines(other, 1)));
        let open = match blocks.len() {
            _ if state.stones[side] < 2 => return None,
            0 => state.empty,
            1 => blocks,
            _ => return None,
        };
        let (mut once, mut twice) = (Bits::EMPTY, Bits::EMPTY);
        for line in twos {
            (once, twice) = (once | board.cells[line] & open, twice | once & board.cells[line]);
        }
        let threatened = |cell: usize| board.gaps(state, twos & board.through[cell]) - Bits::of(cell);
        let after = |cell: usize| {
            let mut next = State { mover: other, ..*state };
            next.spend_stone(side);
            board.give(&mut next, side, cell);
            next
        };
        if let Some(cell) = twice.into_iter().find(|&cell| threatened(cell).len() > 1) {
            return Some((
                cell,
                board.pad(&after(cell), threatened(cell).into_iter().take(2).collect()) | Bits::of(cell),
            ));
        }
        let threes = state.lines(side, 3);
        // A threat that opens new ones comes first.
        let opening: Bits<C> = once.into_iter().filter(|&cell| threes.meets(board.through[cell])).collect();
        let awake = if blocks.is_empty() { once - asleep } else { once };
        for cell in (awake & opening).into_iter().chain(awake - opening) {
            if self.tried >= MOST_THREATS {
                return None;
            }
            self.tried += 1;
            let (reply, threat) = (threatened(cell).first()?, after(cell));
            let mut next = State { mover: side, ..threat };
            next.spend_stone(other);
            board.give(&mut next, other, reply);
            if let Some((_, zone)) = self.find(&next, asleep) {
                return Some((cell, board.pad(&threat, zone | Bits::of(reply)) | Bits::of(cell)));
            }
            asleep |= Bits::of(cell);
        }
        None
    }
}

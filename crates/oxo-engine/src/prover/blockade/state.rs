//! A position of the game in which only the attacker can win, and the ways to make it smaller.

use crate::prover::packed_board::{PackedBoard, Weights, set_of};
use crate::word::Word;

/// The lines that the defender has not blocked, and the empty cells. The attacker is taken to have every other cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct State<W> {
    pub(super) live: W,
    pub(super) empty: W,
}

pub(super) struct Lines<W> {
    pub(super) cells: Vec<W>,
    /// By cell: the lines that pass through it.
    pub(super) through: Vec<W>,
}

impl<W: Word> Lines<W> {
    pub(super) fn new(board: &PackedBoard<W>) -> Lines<W> {
        let through = |cell| set_of((0..board.lines.len()).filter(|&line| board.lines[line] & W::bit(cell) != W::ZERO));
        Lines { cells: board.lines.clone(), through: (0..board.cells.len()).map(through).collect() }
    }

    #[inline(always)]
    pub(super) fn lacking(&self, state: State<W>, line: usize) -> W {
        self.cells[line] & state.empty
    }

    #[inline(always)]
    pub(super) fn after_block(&self, state: State<W>, cell: usize) -> State<W> {
        State { live: state.live & !self.through[cell], empty: state.empty & !W::bit(cell) }
    }

    /// The defender will get one of the two cells, and may as well let the attacker have the other at once.
    #[inline(always)]
    pub(super) fn after_pair(&self, state: State<W>, [a, b]: [usize; 2]) -> State<W> {
        State { live: state.live & !(self.through[a] & self.through[b]), empty: state.empty & !W::bit(a) & !W::bit(b) }
    }

    #[inline(always)]
    pub(super) fn weights(&self, state: State<W>) -> Weights {
        let mut weights = Weights::new();
        state.live.bits().for_each(|line| weights.add(self.lacking(state, line)));
        weights
    }

    /// The other empty cells that lie on every live line through `cell`. Either player would rather have one of them.
    #[inline(always)]
    pub(super) fn dominators(&self, state: State<W>, cell: usize) -> W {
        let lines = (self.through[cell] & state.live).bits();
        lines.fold(state.empty & !W::bit(cell), |common, line| common & self.cells[line])
    }

    /// The cells that no other dominates, with one of each set of equivalent cells.
    #[inline(always)]
    pub(super) fn worth_playing(&self, state: State<W>) -> W {
        let mut worth = state.empty;
        for cell in state.empty.bits() {
            if self.dominators(state, cell) & worth != W::ZERO || self.through[cell] & state.live == W::ZERO {
                worth = worth & !W::bit(cell);
            }
        }
        worth
    }

    /// A smaller state with the same winner, the attacker being to move, and the `pairs` that it sets aside. Fails,
    /// with the cells that the attacker wins by, if a line lacks only one stone.
    #[inline(always)]
    pub(super) fn reduce(&self, mut state: State<W>, pairs: &mut Vec<[usize; 2]>) -> Result<State<W>, W> {
        loop {
            let (mut once, mut twice) = (W::ZERO, W::ZERO);
            for line in state.live.bits() {
                if state.live & W::bit(line) == W::ZERO {
                    continue;
                }
                let lacking = self.lacking(state, line);
                if lacking.count() < 2 {
                    return Err(pairs.iter().fold(lacking, |cells, &pair| cells | set_of(pair)));
                }
                // Blocking this line blocks every line that has all of its cells.
                let wider = lacking.bits().fold(!W::bit(line), |common, cell| common & self.through[cell]);
                state.live = state.live & !wider;
            }
            for line in state.live.bits() {
                (once, twice) = (once | self.cells[line], twice | once & self.cells[line]);
            }
            state.empty = state.empty & once;
            let before = state;
            for line in before.live.bits() {
                let lacking = self.lacking(state, line);
                let own = lacking & !twice;
                // Two cells on no other line cost nothing. If a line's last two cells have one such, the attacker
                // can take the other whenever they like.
                let pair = match (own.count(), lacking.count()) {
                    (2.., _) => own,
                    (1, 2) => lacking,
                    _ => continue,
                };
                let pair = [pair.lowest(), (pair & (pair - W::ONE)).lowest()];
                state = self.after_pair(state, pair);
                pairs.push(pair);
            }
            if state == before {
                return Ok(state);
            }
        }
    }

    /// How many lines can be picked that share no cell, and so take a stone each.
    pub(super) fn apart(&self, state: State<W>) -> usize {
        let (mut taken, mut count) = (W::ZERO, 0);
        for lacking in state.live.bits().map(|line| self.lacking(state, line)) {
            if lacking & taken == W::ZERO {
                (taken, count) = (taken | lacking, count + 1);
            }
        }
        count
    }

    /// The part of `state` that its first line is connected to.
    #[inline(always)]
    pub(super) fn first_part(&self, state: State<W>) -> State<W> {
        let (mut part, mut added) = (State::<W>::default(), W::bit(state.live.lowest()));
        while added != W::ZERO {
            let cells = added.bits().fold(W::ZERO, |cells, line| cells | self.lacking(state, line)) & !part.empty;
            part = State { live: part.live | added, empty: part.empty | cells };
            added = cells.bits().fold(W::ZERO, |lines, cell| lines | self.through[cell]) & state.live & !part.live;
        }
        part
    }
}

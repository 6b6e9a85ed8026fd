//! The lines and cells of the placing game: playing a stone, and making a state smaller without changing its winner.

use super::bits::Bits;
use super::state::{ATTACKER, DEFENDER, State, UNLIMITED};

pub(super) struct Board<const C: usize, const L: usize> {
    /// By line.
    pub(super) cells: Vec<Bits<C>>,
    /// By line: those that have two of its cells, or more.
    pub(super) overlapping: Vec<Bits<L>>,
    /// By cell.
    pub(super) through: Vec<Bits<L>>,
    /// For each symmetry but the identity: each cell's image.
    pub(super) symmetries: Vec<Vec<u8>>,
}

impl<const C: usize, const L: usize> Board<C, L> {
    pub(super) fn new(cell_count: usize, cells: Vec<Bits<C>>, symmetries: Vec<Vec<u8>>) -> Self {
        let through = |cell| (0..cells.len()).filter(|&line| cells[line].contains(cell)).collect();
        let overlapping = |&own: &Bits<C>| (0..cells.len()).filter(|&line| (cells[line] & own).len() > 1).collect();
        let overlapping = cells.iter().map(overlapping).collect();
        Board { through: (0..cell_count).map(through).collect(), overlapping, cells, symmetries }
    }

    /// The empty cells of `lines`.
    #[inline(always)]
    pub(super) fn gaps(&self, state: &State<C, L>, lines: Bits<L>) -> Bits<C> {
        lines.into_iter().fold(Bits::EMPTY, |cells, line| cells | self.cells[line]) & state.empty
    }

    /// Gives `side` the cell, out of turn.
    #[inline(always)]
    pub(super) fn give(&self, state: &mut State<C, L>, side: usize, cell: usize) {
        state.empty -= Bits::of(cell);
        state.live[1 - side] -= self.through[cell];
        state.lacking.decrease(self.through[cell]);
    }

    /// The state after the mover's stone, which must not complete a line.
    #[inline(always)]
    pub(super) fn play(&self, state: &State<C, L>, cell: usize) -> State<C, L> {
        let mut next = State { mover: 1 - state.mover, ..*state };
        next.spend_stone(state.mover);
        self.give(&mut next, state.mover, cell);
        self.drop_wider(&mut next, state.mover, self.through[cell]);
        next
    }

    /// Drops the lines of `side` that lack all that one of `lines` lacks, since they cannot be completed before it.
    #[inline(always)]
    pub(super) fn drop_wider(&self, state: &mut State<C, L>, side: usize, lines: Bits<L>) {
        for line in lines & state.live[side] {
            if state.live[side].contains(line) {
                let others = state.live[side] - Bits::of(line);
                let lacking = self.cells[line] & state.empty;
                state.live[side] -= lacking.into_iter().fold(others, |wider, cell| wider & self.through[cell]);
            }
        }
    }

    /// Drops the attacker's lines that there are too few stones left for, and returns their empty cells.
    #[inline(always)]
    pub(super) fn drop_distant(&self, state: &mut State<C, L>) -> Bits<C> {
        if state.stones[ATTACKER] == UNLIMITED {
            return Bits::EMPTY;
        }
        let distant = state.lacking.over(state.live[ATTACKER], state.stones[ATTACKER].into());
        state.live[ATTACKER] -= distant;
        self.gaps(state, distant)
    }

    /// Drops the cells on no live line, and tells `paired` of the pairs of cells that can be set aside.
    ///
    /// Two cells that are on one line and no other block it for nothing. If a line's last two cells include one such,
    /// the attacker can take the other whenever they like: that one comes first in its pair, which is *forcing*.
    #[inline(always)]
    pub(super) fn simplify(&self, state: &mut State<C, L>, mut paired: impl FnMut([usize; 2], bool)) {
        'again: while (state.lines(ATTACKER, 1) | state.lines(DEFENDER, 1)).is_empty() {
            let (mut once, mut twice) = (Bits::EMPTY, self.gaps(state, state.live[DEFENDER]));
            for line in state.live[ATTACKER] {
                (once, twice) = (once | self.cells[line], twice | once & self.cells[line]);
            }
            state.empty &= once | twice;
            if state.mover == DEFENDER || state.stones[ATTACKER] != UNLIMITED {
                return;
            }
            let (lone, before) = (state.empty - twice, state.empty);
            for cell in lone {
                let Some(line) = (self.through[cell] & state.live[ATTACKER]).first() else { continue };
                let others = (self.cells[line] & state.empty) - Bits::of(cell);
                if let Some(other) = (others & lone).first() {
                    paired([other, cell], false);
                    self.pair(state, [other, cell]);
                } else if let (1, Some(other)) = (others.len(), others.first()) {
                    paired([other, cell], true);
                    self.pair(state, [other, cell]);
                    self.drop_wider(state, ATTACKER, self.through[other]);
                    continue 'again;
                }
            }
            if state.empty == before {
                return;
            }
        }
    }

    /// The defender will get one of the two cells, and may as well let the attacker have the other at once.
    #[inline(always)]
    fn pair(&self, state: &mut State<C, L>, [a, b]: [usize; 2]) {
        state.live[ATTACKER] -= self.through[a] & self.through[b];
        self.give(state, ATTACKER, a);
        self.give(state, ATTACKER, b);
        state.spend_stone(DEFENDER);
    }

    /// The other empty cells that lie on every live line through `cell`. Either side would rather have one of them.
    #[inline(always)]
    pub(super) fn dominators(&self, state: &State<C, L>, cell: usize) -> Bits<C> {
        let lines = self.through[cell] & (state.live[ATTACKER] | state.live[DEFENDER]);
        lines.into_iter().fold(state.empty - Bits::of(cell), |common, line| common & self.cells[line])
    }

    /// The cells that no other dominates, with one of each set of equivalent cells.
    #[inline(always)]
    pub(super) fn undominated(&self, state: &State<C, L>) -> Bits<C> {
        let mut cells = state.empty;
        for cell in state.empty {
            if self.dominators(state, cell).meets(cells) {
                cells -= Bits::of(cell);
            }
        }
        cells
    }

    /// `zone` with enough cells added that the mover cannot complete a line at once, even with every cell outside it.
    #[inline(always)]
    pub(super) fn pad(&self, state: &State<C, L>, mut zone: Bits<C>) -> Bits<C> {
        let (mut once, mut twice) = (Bits::EMPTY, Bits::EMPTY);
        for cell in zone & state.empty {
            (once, twice) = (once | self.through[cell], twice | once & self.through[cell]);
        }
        while let Some(line) = (state.live[state.mover] - twice).first() {
            let short = state.live[state.mover] - twice;
            let spare = (self.cells[line] & state.empty) - zone;
            let Some(cell) = spare.into_iter().max_by_key(|&cell| (self.through[cell] & short).len()) else { break };
            (once, twice) = (once | self.through[cell], twice | once & self.through[cell]);
            zone |= Bits::of(cell);
        }
        zone
    }

    /// The symmetries that leave the state as it is.
    pub(super) fn symmetries_of(&self, state: &State<C, L>) -> Vec<&[u8]> {
        let keeps = |symmetry: &&[u8]| {
            let is_live = |side: usize, cells: Bits<C>| {
                let lines = state.lines(side, cells.len());
                !cells.into_iter().fold(lines, |lines, cell| lines & self.through[cell]).is_empty()
            };
            let keeps_lines = |side: usize| {
                state.live[side].into_iter().all(|line| is_live(side, image(symmetry, self.cells[line] & state.empty)))
            };
            state.empty.into_iter().all(|cell| state.empty.contains(symmetry[cell].into()))
                && keeps_lines(ATTACKER)
                && keeps_lines(DEFENDER)
        };
        self.symmetries.iter().map(Vec::as_slice).filter(keeps).collect()
    }
}

pub(super) fn image<const C: usize>(symmetry: &[u8], cells: Bits<C>) -> Bits<C> {
    cells.into_iter().map(|cell| usize::from(symmetry[cell])).collect()
}

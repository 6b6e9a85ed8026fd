//! Where a pattern's stones can move, in each row of a bundle.
//!
//! A pattern's cell number `i` is the row's `i`th free cell. Rows that follow one another differ in few stones, so most
//! pairs of numbers are joined in all of a bundle's rows or in none.

use crate::solver::board::Board;
use crate::word::Word;

#[derive(Default)]
pub(super) struct Tracks<W> {
    /// For each two cells: the lanes in which a stone can go from the first to the second.
    lanes: Vec<u64>,
    /// By cell: those that it is joined to, either way and in any lane.
    near: Vec<W>,
}

impl<W: Word> Tracks<W> {
    /// `row_stones` are the rows' own stones.
    #[inline(always)]
    pub(super) fn new(board: &Board<W>, row_stones: &[W]) -> Tracks<W> {
        let free = board.cell_count - row_stones[0].count();
        // By a pattern's cell: each cell of the board that it stands for, and in which lanes.
        let mut lanes_of = vec![0u64; free * board.cell_count];
        let mut meant = vec![W::ZERO; free];
        for (lane, &stones) in row_stones.iter().enumerate() {
            for (number, cell) in (board.cells & !stones).bits().enumerate() {
                lanes_of[number * board.cell_count + cell] |= u64::bit(lane);
                meant[number] = meant[number] | W::bit(cell);
            }
        }
        let mut tracks = Tracks { lanes: vec![0; free * free], near: vec![W::ZERO; free] };
        for (from, to) in (0..free).flat_map(|from| (0..free).map(move |to| (from, to))) {
            let mut lanes = 0;
            for start in meant[from].bits() {
                for end in (meant[to] & board.reach[start]).bits() {
                    lanes |= lanes_of[from * board.cell_count + start] & lanes_of[to * board.cell_count + end];
                }
            }
            if lanes != 0 {
                tracks.lanes[from * free + to] = lanes;
                tracks.near[from] = tracks.near[from] | W::bit(to);
                tracks.near[to] = tracks.near[to] | W::bit(from);
            }
        }
        tracks
    }

    #[inline(always)]
    pub(super) fn near(&self, cell: usize) -> W {
        self.near[cell]
    }

    #[inline(always)]
    pub(super) fn lanes(&self, from: usize, to: usize) -> u64 {
        self.lanes[from * self.near.len() + to]
    }
}

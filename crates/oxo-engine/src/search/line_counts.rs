//! How many stones each player lacks on each line, kept up to date a stone at a time.
//!
//! The counts are bit-sliced: a `u64` has one binary digit of the counts of 64 lines, so a stone changes all of its
//! lines in a few operations, with no branch.

use oxo_rules::{Cell, CellSet, Player, Position};

use super::geometry::Geometry;

/// Enough for the longest line.
const DIGITS: usize = 4;

#[derive(Clone, Copy, Default)]
struct Block {
    lengths: [u64; DIGITS],
    /// By player, the cells of each line that do not hold a stone of theirs.
    needs: [[u64; DIGITS]; 2],
    /// By player, the lines that hold no stone of the other's.
    unblocked: [u64; 2],
}

impl Block {
    #[inline(always)]
    fn needing(&self, player: Player, need: usize) -> u64 {
        let digits = &self.needs[player as usize];
        (0..DIGITS).fold(!0, |lines, place| lines & if need >> place & 1 == 1 { digits[place] } else { !digits[place] })
    }
}

pub(super) struct LineCounts<'a> {
    pub(super) geometry: &'a Geometry,
    words: Vec<Block>,
}

impl<'a> LineCounts<'a> {
    pub(super) fn new(geometry: &'a Geometry, position: &Position) -> LineCounts<'a> {
        let word = |lines: &[CellSet]| {
            let digit = |place| lines.iter().rev().fold(0, |word, line| word << 1 | (line.len() >> place & 1) as u64);
            let lengths = std::array::from_fn(digit);
            Block { lengths, needs: [lengths; 2], unblocked: [!0; 2] }
        };
        let mut counts = LineCounts { geometry, words: geometry.lines.chunks(64).map(word).collect() };
        for player in Player::BOTH {
            position.stones(player).iter().for_each(|cell| counts.add(cell, player));
        }
        counts
    }

    #[inline(always)]
    pub(super) fn add(&mut self, cell: Cell, player: Player) {
        for (word, &lines) in self.words.iter_mut().zip(self.geometry.through(cell)) {
            let mut borrow = lines;
            for digit in &mut word.needs[player as usize] {
                *digit ^= borrow;
                borrow &= *digit;
            }
            word.unblocked[!player as usize] &= !lines;
        }
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, cell: Cell, player: Player) {
        for (word, &lines) in self.words.iter_mut().zip(self.geometry.through(cell)) {
            let (mut carry, mut held) = (lines, 0);
            for (digit, length) in word.needs[player as usize].iter_mut().zip(word.lengths) {
                *digit ^= carry;
                carry &= !*digit;
                held |= *digit ^ length;
            }
            word.unblocked[!player as usize] = !held;
        }
    }

    /// The unblocked lines where `player` lacks exactly `need` stones.
    #[inline(always)]
    pub(super) fn lines(&self, player: Player, need: usize) -> impl Iterator<Item = CellSet> {
        self.listed(self.words.iter().map(move |word| word.needing(player, need) & word.unblocked[player as usize]))
    }

    /// Those of them that pass through `cell`.
    #[inline(always)]
    pub(super) fn lines_through(&self, cell: Cell, player: Player, need: usize) -> impl Iterator<Item = CellSet> {
        let words = self.words.iter().zip(self.geometry.through(cell));
        self.listed(
            words.map(move |(word, lines)| word.needing(player, need) & word.unblocked[player as usize] & lines),
        )
    }

    /// Whether `player` has every other cell of some line through `cell`.
    pub(super) fn lacks_only(&self, cell: Cell, player: Player) -> bool {
        self.words.iter().zip(self.geometry.through(cell)).any(|(word, lines)| word.needing(player, 1) & lines != 0)
    }

    #[inline(always)]
    fn listed(&self, mut words: impl Iterator<Item = u64>) -> impl Iterator<Item = CellSet> {
        let (mut word, mut end) = (0u64, 0);
        std::iter::from_fn(move || {
            while word == 0 {
                word = words.next()?;
                end += 64;
            }
            let line = end - 64 + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(self.geometry.lines[line])
        })
    }
}

/// The cells of all these lines.
#[inline(always)]
pub(super) fn union(lines: impl Iterator<Item = CellSet>) -> CellSet {
    lines.fold(CellSet::EMPTY, |all, line| all | line)
}

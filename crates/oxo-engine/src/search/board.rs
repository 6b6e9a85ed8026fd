//! A position with a running count of how near each player is to each line.

use oxo_rules::{Cell, CellSet, Move, Player, Position};

/// What a stone of the other player adds to a line's need, putting it beyond every real one.
const SPOILED: u8 = 16;
/// Lines are listed by need up to this many missing stones.
pub(super) const NEAR: usize = 3;
/// Enough for four directions and a square at every cell.
const LINE_WORDS: usize = (5 * Cell::COUNT).div_ceil(64);

/// A table by need, from the values for one, two, three... missing stones.
const fn by_need(values: [i32; 5]) -> [i32; 256] {
    let (mut table, mut need) = ([0; 256], 1);
    while need < SPOILED as usize {
        table[need] = if need <= values.len() { values[need - 1] } else { 1 };
        need += 1;
    }
    table
}

/// What an unspoiled line is worth to its player. A lone threat is soon blocked, so it counts for little.
static WORTH: [i32; 256] = by_need([60, 36, 14, 4, 1]);
/// How much a line invites its player to add a stone, and the other player to spoil it.
static BUILD: [i32; 256] = by_need([400, 40, 24, 9, 2]);
static SPOIL: [i32; 256] = by_need([200, 36, 14, 4, 1]);

/// Everything that identifies a position under known rules, with a hash to find it by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key {
    pub(super) hash: u64,
    /// The mover's stones, then the other player's. Both players move alike, so whose they are does not matter.
    pub(super) stones: [CellSet; 2],
}

pub(super) struct Board {
    position: Position,
    hash: u64,
    lines: Vec<CellSet>,
    /// The lines through each cell, by index.
    through: Vec<Vec<u16>>,
    /// For each line and player, the stones missing, plus [`SPOILED`] for each of the other player's.
    needs: Vec<[u8; 2]>,
    /// `near[player][need - 1]` has a bit for each line.
    near: [[[u64; LINE_WORDS]; NEAR]; 2],
    worth: [i32; 2],
}

impl Board {
    pub(super) fn new(position: Position) -> Board {
        let lines = position.rules().lines();
        let mut board = Board {
            position,
            hash: hash_of(position),
            through: vec![Vec::new(); Cell::COUNT],
            needs: vec![[SPOILED; 2]; lines.len()],
            near: Default::default(),
            worth: [0; 2],
            lines: Vec::new(),
        };
        for (index, &line) in lines.iter().enumerate() {
            line.iter().for_each(|cell| board.through[cell.index()].push(index as u16));
            for player in Player::BOTH {
                let held = |player| (line & position.stones(player)).len() as u8;
                let need = line.len() as u8 - held(player) + SPOILED * held(!player);
                board.set_need(index, player, need);
            }
        }
        Board { lines, ..board }
    }

    #[inline]
    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    #[inline]
    pub(super) fn key(&self) -> Key {
        let turn = self.position.turn();
        Key { hash: self.hash, stones: [self.position.stones(turn), self.position.stones(!turn)] }
    }

    /// Plays a legal move, and returns the position to give to [`take_back`](Board::take_back).
    #[inline]
    pub(super) fn play(&mut self, mv: Move) -> Position {
        let before = self.position;
        self.position = before.play(mv).expect("the search tries only legal moves");
        if let Some(from) = mv.from() {
            self.change::<false>(from, before.turn());
        }
        self.change::<true>(mv.to(), before.turn());
        self.hash ^= TURN_HASH;
        before
    }

    #[inline]
    pub(super) fn take_back(&mut self, mv: Move, before: Position) {
        self.position = before;
        self.change::<false>(mv.to(), before.turn());
        if let Some(from) = mv.from() {
            self.change::<true>(from, before.turn());
        }
        self.hash ^= TURN_HASH;
    }

    #[inline]
    fn change<const ADD: bool>(&mut self, cell: Cell, player: Player) {
        self.hash ^= stone_hash(cell, player);
        let through = std::mem::take(&mut self.through[cell.index()]);
        for &line in &through {
            let line = usize::from(line);
            let (own, other) = (self.needs[line][player as usize], self.needs[line][!player as usize]);
            self.set_need(line, player, if ADD { own - 1 } else { own + 1 });
            self.set_need(line, !player, if ADD { other + SPOILED } else { other - SPOILED });
        }
        self.through[cell.index()] = through;
    }

    #[inline(always)]
    fn set_need(&mut self, line: usize, player: Player, need: u8) {
        let player = player as usize;
        let old = std::mem::replace(&mut self.needs[line][player], need);
        self.worth[player] += WORTH[usize::from(need)] - WORTH[usize::from(old)];
        for need in [old, need] {
            if let Some(lines) = self.near[player].get_mut(usize::from(need).wrapping_sub(1)) {
                lines[line / 64] ^= 1 << (line % 64);
            }
        }
    }

    /// The unspoiled lines where `player` lacks exactly `need` stones, from 1 to [`NEAR`].
    #[inline]
    pub(super) fn lines_needing(&self, player: Player, need: usize) -> impl Iterator<Item = CellSet> {
        let mut words = self.near[player as usize][need - 1][..self.lines.len().div_ceil(64)].iter();
        let (mut word, mut end) = (0u64, 0);
        std::iter::from_fn(move || {
            while word == 0 {
                word = *words.next()?;
                end += 64;
            }
            let line = end - 64 + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(self.lines[line])
        })
    }

    /// The empty cells of those lines.
    #[inline]
    pub(super) fn gaps(&self, player: Player, need: usize) -> CellSet {
        self.lines_needing(player, need).fold(CellSet::EMPTY, |all, line| all | line) - self.position.stones(player)
    }

    /// The sum of what `player`'s unspoiled lines are worth.
    #[inline]
    pub(super) fn worth(&self, player: Player) -> i32 {
        self.worth[player as usize]
    }

    /// How much the lines through an empty cell invite the mover to go there.
    #[inline]
    pub(super) fn appeal(&self, cell: Cell) -> i32 {
        let mover = self.position.turn() as usize;
        self.needs_through(cell).map(|needs| BUILD[needs[mover]] + SPOIL[needs[1 - mover]]).sum()
    }

    /// What the mover's stone on `cell` does where it stands: the appeal that the cell would have without it.
    pub(super) fn usefulness(&self, cell: Cell) -> i32 {
        let mover = self.position.turn() as usize;
        self.needs_through(cell)
            .map(|needs| BUILD[needs[mover] + 1] + SPOIL[needs[1 - mover] - usize::from(SPOILED)])
            .sum()
    }

    #[inline]
    fn needs_through(&self, cell: Cell) -> impl Iterator<Item = [usize; 2]> {
        self.through[cell.index()].iter().map(|&line| self.needs[usize::from(line)].map(usize::from))
    }
}

const TURN_HASH: u64 = 0x9e37_79b9_7f4a_7c15;

#[inline]
fn stone_hash(cell: Cell, player: Player) -> u64 {
    let spread = (2 * cell.index() as u64 + player as u64 + 2).wrapping_mul(TURN_HASH);
    let mixed = (spread ^ spread >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ mixed >> 27
}

/// The hash that a [`Board`] has at `position`.
pub(super) fn hash_of(position: Position) -> u64 {
    let stones = |player| position.stones(player).iter().map(move |cell| stone_hash(cell, player));
    let turn = if position.turn() == Player::X { 0 } else { TURN_HASH };
    Player::BOTH.into_iter().flat_map(stones).fold(turn, |hash, stone| hash ^ stone)
}

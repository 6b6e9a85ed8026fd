//! A number for every arrangement of stones that the rules allow, whether or not a game reaches it.
//!
//! Arrangements are grouped by the stones placed and the player to move. Within a group they are in dictionary order
//! of the mover's stones, and then of the other player's.

use oxo_rules::{ByPlayer, Cell, CellSet, Movement, Player, Position, Rules};

/// The arrangements with one number of stones placed and one player to move.
struct Group {
    placed: usize,
    turn: Player,
    /// The number of its first arrangement.
    first: u64,
    /// The ways to place the waiting player's stones, once the mover's are down.
    width: u64,
}

pub(super) struct Numbering {
    rules: Rules,
    /// `ways[n][k]`: how many ways there are to put `k` stones on `n` cells, in order where order counts.
    ways: Vec<Vec<u64>>,
    /// By the stones placed. The moving phase has a second, the last, for O's turn.
    groups: Vec<Group>,
    len: u64,
}

impl Numbering {
    /// The rules must be small enough to solve, or the numbers overflow.
    pub(super) fn new(rules: Rules) -> Numbering {
        let cells = rules.cells().len();
        let mut ways = vec![vec![0u64; rules.stones() + 1]; cells + 1];
        for n in 0..=cells {
            ways[n][0] = 1;
            for k in 1..=rules.stones().min(n) {
                // The first cell is empty, or holds a stone: any of the `k`, where they differ by age.
                let holding = ways[n - 1][k - 1].saturating_mul(if rules.oldest() { k as u64 } else { 1 });
                ways[n][k] = ways[n - 1][k].saturating_add(holding);
            }
        }
        let placing = (0..=rules.placements()).map(|placed| (placed, Player::BOTH[placed % 2]));
        let moving = (rules.movement() != Movement::None).then_some((rules.placements(), Player::O));
        let (mut groups, mut len) = (Vec::new(), 0);
        for (placed, turn) in placing.chain(moving) {
            let width = ways[cells - placed / 2][placed.div_ceil(2)];
            groups.push(Group { placed, turn, first: len, width });
            len += ways[cells][placed / 2] * width;
        }
        Numbering { rules, ways, groups, len }
    }

    pub(super) fn len(&self) -> u64 {
        self.len
    }

    /// The arrangement with this number, if it passes as a position.
    pub(super) fn position(&self, number: u64) -> Option<Position> {
        let group = &self.groups[self.groups.partition_point(|group| group.first <= number) - 1];
        let (rank, mut free) = (number - group.first, self.rules.cells());
        let mover = self.unrank(rank / group.width, group.placed / 2, &mut free);
        let waiter = self.unrank(rank % group.width, group.placed.div_ceil(2), &mut free);
        let order = ByPlayer::from_fn(|player| if player == group.turn { &mover[..] } else { &waiter[..] });
        Position::from_order(self.rules, order, group.turn).ok()
    }

    pub(super) fn number(&self, position: &Position) -> u64 {
        let group = self.group(position.placed(), position.turn());
        group.map_or(0, |group| group.first + self.rank_in(group, position))
    }

    /// The numbers of `position` and, where either player can be the mover, of its twin with the colours exchanged.
    pub(super) fn numbers_in_both_colours(&self, position: &Position) -> [Option<u64>; 2] {
        let groups = Player::BOTH.map(|turn| self.group(position.placed(), turn));
        let rank = groups.iter().flatten().next().map_or(0, |group| self.rank_in(group, position));
        groups.map(|group| group.map(|group| group.first + rank))
    }

    fn group(&self, placed: usize, turn: Player) -> Option<&Group> {
        self.groups[placed..].iter().take(2).find(|group| group.placed == placed && group.turn == turn)
    }

    fn rank_in(&self, group: &Group, position: &Position) -> u64 {
        let (mover, cells) = (position.turn(), self.rules.cells());
        self.rank(position, mover, cells) * group.width + self.rank(position, !mover, cells - position.stones(mover))
    }

    /// The rank of `player`'s stones among those that could stand on `free`.
    fn rank(&self, position: &Position, player: Player, mut free: CellSet) -> u64 {
        let (mut rank, mut left) = (0, position.stones(player).len());
        for stone in position.order(player) {
            left -= 1;
            let mut others = free.len();
            for cell in free.iter().take_while(|&cell| cell != stone) {
                rank += self.ways[others - 1][left];
                self.pass_over(cell, &mut free, &mut others);
            }
            free = free - stone;
        }
        rank
    }

    /// The `count` stones of this rank, which it takes from `free`.
    fn unrank(&self, mut rank: u64, count: usize, free: &mut CellSet) -> Vec<Cell> {
        let (mut stones, mut open) = (Vec::with_capacity(count), *free);
        for left in (0..count).rev() {
            let mut others = open.len();
            for cell in open {
                let Some(rest) = rank.checked_sub(self.ways[others - 1][left]) else {
                    stones.push(cell);
                    (open, *free) = (open - cell, *free - cell);
                    break;
                };
                rank = rest;
                self.pass_over(cell, &mut open, &mut others);
            }
        }
        stones
    }

    /// Stones with no order are listed in reading order, so no later one can stand on a cell that was passed over.
    fn pass_over(&self, cell: Cell, open: &mut CellSet, count: &mut usize) {
        if !self.rules.oldest() {
            (*open, *count) = (*open - cell, *count - 1);
        }
    }
}

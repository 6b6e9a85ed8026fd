//! Keys: random numbers for each stone on each cell, the turn and the stones' order, combined by exclusive or.

use oxo_rules::{Cell, Move, Player, Position};

use crate::splitmix::mixed;

/// Stands for a position under known rules. It is wide enough that two will never be confused.
pub(super) type Key = u128;

/// By cell and player.
static STONES: [[Key; 2]; Cell::COUNT] = {
    let (mut stones, mut index) = ([[0; 2]; Cell::COUNT], 0);
    while index < 2 * Cell::COUNT {
        stones[index / 2][index % 2] = random_key(index as u64 + 1, 1);
        index += 1;
    }
    stones
};
const O_TO_MOVE: Key = random_key(0, 1);

/// A different random-looking key for each `number` and `kind`.
pub(super) const fn random_key(number: u64, kind: u64) -> Key {
    let low = mixed(number ^ mixed(kind));
    (mixed(low ^ kind) as Key) << 64 | low as Key
}

pub(super) fn key_of(position: &Position) -> Key {
    let stones = |player| position.stones(player).iter().map(move |cell| stone(cell, player));
    let turn = if position.turn() == Player::O { O_TO_MOVE } else { 0 };
    Player::BOTH.into_iter().flat_map(stones).fold(turn ^ order(position), |key, stone| key ^ stone)
}

/// The difference between the keys of `before` and `after`, to which `mv` leads.
#[inline(always)]
pub(super) fn key_change(before: &Position, mv: Move, after: &Position) -> Key {
    let lifted = mv.from().map_or(0, |from| stone(from, before.turn()));
    O_TO_MOVE ^ lifted ^ stone(mv.to(), before.turn()) ^ order(before) ^ order(after)
}

#[inline(always)]
fn stone(cell: Cell, player: Player) -> Key {
    STONES[cell.index()][player as usize]
}

#[inline(always)]
fn order(position: &Position) -> Key {
    let [mover, waiter] = position.order_key();
    if position.rules().oldest() { random_key(mover, 4) ^ random_key(waiter, 5) } else { 0 }
}

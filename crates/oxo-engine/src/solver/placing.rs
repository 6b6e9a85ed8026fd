//! The placement phase, one tier at a time from the last.

use super::board::Board;
use super::codes::Code;
use super::cpu::Cpu;
use super::meter::Meter;
use super::tier::Tier;
use super::word::Word;
use crate::Cancelled;

/// The last tier of a game with no moving phase: a line, or a draw.
pub(super) fn final_tier<W: Word>(cpu: impl Cpu, board: &Board<W>, meter: &Meter) -> Result<Tier<W>, Cancelled> {
    let tier = Tier::new(cpu, board, board.rules.placements(), None);
    let lined = Code::after_line(board.rules.misere());
    tier.fill(
        cpu,
        meter,
        #[inline(always)]
        |_, waiter| if board.has_line(waiter) { lined } else { Code::DRAW },
    )?;
    Ok(tier)
}

/// The tier with `placed` stones down, from the one with a stone more.
///
/// The waiter moves next, so all of a position's successors lie in one row of `next`, and one symmetry serves for all.
pub(super) fn tier_before<W: Word>(
    cpu: impl Cpu,
    board: &Board<W>,
    placed: usize,
    next: &Tier<W>,
    meter: &Meter,
) -> Result<Tier<W>, Cancelled> {
    let mut tier = Tier::new(cpu, board, placed, Some(next));
    tier.longest = next.longest + 1;
    tier.codes.make_room_for(tier.longest);
    let lined = Code::after_line(board.rules.misere());
    let allowed = if placed == 0 { board.openings } else { W::first(board.cell_count - placed.div_ceil(2)) };
    tier.fill(
        cpu,
        meter,
        #[inline(always)]
        |mover, waiter| {
            let Some(class) = next.movers.find(board, waiter) else { return lined };
            let stones = board.images(mover)[class.symmetries.lowest()].extract(!class.representative, cpu);
            let mut best = 0;
            for cell in (allowed & !stones).bits() {
                let successor = class.number * next.width + next.waiters.rank(stones | W::bit(cell));
                best = best.max(next.codes.get(successor).merit());
            }
            Code::with_best_move(best)
        },
    )?;
    Ok(tier)
}

//! Visiting the positions of a table that a game can reach, where no rule tells which they are.

use oxo_rules::{Movement, Player, Position};

use super::classes::Class;
use super::codes::Code;
use super::subsets::Subsets;
use super::tiers::Tiers;
use crate::cpu::Cpu;
use crate::word::Word;
use crate::{Cancelled, Job};

/// A bit for each way to put the mover's stones on the board, and the waiter's on the cells that are left.
struct Seen {
    movers: Subsets,
    waiters: Subsets,
    width: usize,
    bits: Vec<u64>,
}

impl Seen {
    fn new(cells: usize, movers: usize, waiters: usize) -> Seen {
        let (movers, waiters) = (Subsets::new(cells, movers), Subsets::new(cells - movers, waiters));
        Seen { width: waiters.len(), bits: vec![0; (movers.len() * waiters.len()).div_ceil(64)], movers, waiters }
    }

    #[inline(always)]
    fn row<W: Word>(&self, mover: W) -> usize {
        self.movers.rank(mover) * self.width
    }

    /// Returns whether it is new. `pattern` is the waiter's stones, among the cells that the mover leaves.
    #[inline(always)]
    fn insert<W: Word>(&mut self, row: usize, pattern: W) -> bool {
        let index = row + self.waiters.rank(pattern);
        let (word, bit) = (&mut self.bits[index / 64], 1 << (index % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }

    /// Puts a stone on each of `targets` beside `kept`, and adds to `next` the positions that are new.
    #[inline(always)]
    fn add<W: Word>(&mut self, cpu: impl Cpu, mover: W, (kept, targets): (W, W), next: &mut Vec<(W, W)>) {
        let (row, mut new) = (self.row(mover), W::ZERO);
        for to in targets.bits() {
            new = new | W::narrow(self.insert(row, kept | W::bit(to)).into()) << to;
        }
        for to in new.bits() {
            next.push((mover, (kept | W::bit(to)).deposit(!mover, cpu)));
        }
    }
}

/// Calls `visit` once with each position's code, the player to move, their stones and the other's.
#[inline(always)]
pub(super) fn traverse<W: Word>(
    cpu: impl Cpu,
    tiers: &Tiers<W>,
    job: &Job,
    mut visit: impl FnMut(Code, Player, W, W),
) -> Result<(), Cancelled> {
    let (board, start) = (&tiers.board, Position::new(tiers.board.rules));
    let (rules, cells, last) = (board.rules, board.cell_count, board.rules.placements());
    let jumps = board.cells.bits().all(|from| board.reach[from] == board.cells ^ W::bit(from));
    let (mut waiting, mut placed, mut turn) = (vec![tiers.stones(&start)], start.placed(), Player::X);
    // In the moving phase, by the player to move: the positions seen; and those with one of the waiter's stones lifted,
    // seen once and seen twice.
    let mut moving = Player::BOTH.map(|_| [0, 1, 1].map(|lifted| Seen::new(cells, last / 2, last / 2 - lifted)));
    while !waiting.is_empty() {
        let (tier, mut next) = (tiers.tier(placed).expect("every tier is kept"), Vec::new());
        let mut placing = (placed < last).then(|| Seen::new(cells, placed.div_ceil(2), placed / 2 + 1));
        if placed == last && turn == Player::X && rules.movement() != Movement::None {
            let seen = &mut moving[Player::X as usize][0];
            waiting.iter().for_each(|&(mover, waiter)| _ = seen.insert(seen.row(mover), waiter.extract(!mover, cpu)));
        }
        let mut row: Option<(W, Class<W>)> = None;
        for (mover, waiter) in waiting {
            job.check()?;
            // Positions that follow from the same one wait side by side, and have the same mover.
            row.take_if(|(stones, _)| *stones != mover);
            let (_, class) = row.get_or_insert_with(
                #[inline(always)]
                || (mover, tier.layout.movers.find(board, mover).expect("the mover has no line")),
            );
            let code = tier.get_in(cpu, board, class, waiter);
            visit(code, turn, mover, waiter);
            if code.plies() == Some(0) {
                continue;
            }
            // From here on cells are numbered among those that the waiter, who moves next, leaves.
            let (own, empty) = (mover.extract(!waiter, cpu), (board.cells & !mover).extract(!waiter, cpu));
            if let Some(seen) = &mut placing {
                let open = if placed == 0 { board.openings } else { !board.closed };
                seen.add(cpu, waiter, (own, empty & open.extract(!waiter, cpu)), &mut next);
                continue;
            }
            let [seen, once, twice] = &mut moving[!turn as usize];
            let row = once.row(waiter);
            for (from, number) in mover.bits().zip(own.bits()) {
                let kept = own ^ W::bit(number);
                // A stone that jumps reaches every cell but the one that it left, so two such stones reach them all.
                if !jumps || once.insert(row, kept) || twice.insert(row, kept) {
                    seen.add(cpu, waiter, (kept, empty & board.reach[from].extract(!waiter, cpu)), &mut next);
                }
            }
        }
        (waiting, placed, turn) = (next, last.min(placed + 1), !turn);
    }
    Ok(())
}

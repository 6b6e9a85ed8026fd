//! Wins in three plies in the moving phase: a threat that no stone can reach to block, or two threats at once.

use oxo_rules::{Cell, CellSet, Move};

use crate::search::board::Board;

/// Threats past this many are not paired with later ones.
const MOST_THREATS: usize = 16;

/// Moving any of `stones` to `to` threatens to complete a line on `gap`.
#[derive(Clone, Copy)]
struct Threat {
    stones: CellSet,
    to: Cell,
    gap: Cell,
}

impl Board<'_> {
    /// Such a move, given that neither player can complete a line now.
    pub(super) fn moving_threat(&self) -> Option<Move> {
        let (position, mover) = (self.position(), self.position().turn());
        // A repetition could cut the three plies short, and the oldest stone leaves no choice of two to move.
        if self.has_repetitions() || position.rules().oldest() {
            return None;
        }
        let (mut earlier, mut count) = ([None; MOST_THREATS], 0);
        for line in self.counts.lines(mover, 2) {
            let mut gaps = (line - position.stones(mover)).iter();
            let (first, second) = (gaps.next()?, gaps.next()?);
            for (to, gap) in [(first, second), (second, first)] {
                let Some(threat) = self.threat(line, to, gap) else { continue };
                let mut winners = threat.stones;
                if !self.stones_reaching(gap, !mover).is_empty() {
                    let others = earlier[..count].iter().flatten();
                    let doubling = others.filter(|other: &&Threat| other.to == to && other.gap != gap);
                    winners = winners & doubling.fold(CellSet::EMPTY, |stones, other| stones | other.stones);
                }
                // A stone that holds one of the other player's lines has to stay.
                if let Some(from) = winners.iter().find(|&from| !self.counts.lacks_only(from, !mover)) {
                    return Some(Move::Shift { from, to });
                }
                if count < MOST_THREATS {
                    earlier[count] = Some(threat);
                    count += 1;
                }
            }
        }
        None
    }

    /// It takes two stones from outside `line`: one to go to `to` now, and another to go to `gap` next.
    #[inline]
    fn threat(&self, line: CellSet, to: Cell, gap: Cell) -> Option<Threat> {
        let [now, next] = [to, gap].map(|cell| self.stones_reaching(cell, self.position().turn()) - line);
        let stones = next.single().map_or(now, |needed| now - needed);
        (!stones.is_empty() && !next.is_empty()).then_some(Threat { stones, to, gap })
    }
}

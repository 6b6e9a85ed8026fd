//! Looking for disjoint pairs of cells such that every live line holds a pair: the defender answers one with the other.

use super::state::{Lines, State};
use crate::cpu::Cpu;
use crate::word::Word;

/// Most positions have no pairing, and showing that is of no use, so the search is narrow and soon gives up.
const MOST_STEPS: usize = 60;
const PAIRS_TRIED: usize = 2;
/// In scoring a pair, each line that it blocks makes up for this many lines that only lose a cell to it.
const SETTLED: i32 = 3;

impl<W: Word> Lines<W> {
    pub(super) fn pairing(&self, cpu: impl Cpu, state: State<W>) -> Option<Vec<[usize; 2]>> {
        let (mut pairs, mut steps) = (Vec::new(), MOST_STEPS);
        self.pair_off(cpu, state, &mut pairs, &mut steps).then_some(pairs)
    }

    /// Pairs two cells of the line that has fewest left, and goes on from there.
    fn pair_off(&self, cpu: impl Cpu, state: State<W>, pairs: &mut Vec<[usize; 2]>, steps: &mut usize) -> bool {
        if state.live == W::ZERO || *steps == 0 {
            return state.live == W::ZERO;
        }
        *steps -= 1;
        let best = cpu.run(
            #[inline(always)]
            || self.best_pairs(state),
        );
        best.into_iter().flatten().any(|(_, pair)| {
            pairs.push(pair);
            let done = self.pair_off(cpu, self.after_pair(state, pair), pairs, steps);
            pairs.truncate(pairs.len() - usize::from(!done));
            done
        })
    }

    /// The pairs that take the fewest cells from the other lines, each with its cost.
    #[inline(always)]
    fn best_pairs(&self, state: State<W>) -> [Option<(i32, [usize; 2])>; PAIRS_TRIED] {
        let (mut tightest, mut of_two, mut of_three) = ((usize::MAX, W::ZERO), W::ZERO, W::ZERO);
        for line in state.live.bits() {
            let lacking = self.lacking(state, line);
            tightest = tightest.min((lacking.count(), lacking));
            of_two = of_two | if lacking.count() == 2 { W::bit(line) } else { W::ZERO };
            of_three = of_three | if lacking.count() == 3 { W::bit(line) } else { W::ZERO };
        }
        let (mut best, mut rest) = ([None; PAIRS_TRIED], tightest.1);
        for a in tightest.1.bits() {
            rest = rest ^ W::bit(a);
            for b in rest.bits() {
                let settled = self.through[a] & self.through[b] & state.live;
                let harmed = (self.through[a] ^ self.through[b]) & state.live;
                let harm = (harmed.count() + (harmed & of_three).count()) as i32 - SETTLED * settled.count() as i32;
                let mut option = (harmed & of_two == W::ZERO).then_some((harm, [a, b]));
                for kept in &mut best {
                    if option.is_some_and(|(harm, _)| kept.is_none_or(|(least, _)| harm < least)) {
                        std::mem::swap(kept, &mut option);
                    }
                }
            }
        }
        best
    }
}

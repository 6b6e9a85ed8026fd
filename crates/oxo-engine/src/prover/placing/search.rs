//! The search of the placing game: what is done at each state before its [moves](super::moves) are searched.
//!
//! Each result names its *zone*: the winner still wins if the loser is given every empty cell outside it. So a move that
//! fails shows that every move outside its zone fails too.

use super::bits::Bits;
use super::board::Board;
use super::estimate::Shape;
use super::moves::{Child, Path};
use super::pairing::Pairing;
use super::state::{ATTACKER, DEFENDER, State, UNLIMITED};
use super::table::{Entry, NO_MOVE, PAIRING, Table};
use super::threats::ThreatSearch;
use crate::cpu::Cpu;

/// Limits under which a state is only looked up, or given the quick arguments if it is new.
pub(super) const PROBE: [f32; 2] = [0.0; 2];
pub(super) const NO_LIMITS: [f32; 2] = [f32::INFINITY; 2];
/// How long to look for a pairing, where the defender's threats count and where they do not.
const PAIRING_EFFORT: [usize; 2] = [16, 300];
/// With more lines than this for each cell, there is no pairing worth looking for.
const MOST_LINES_A_CELL: f32 = 1.6;
/// An attacker's threat that is not part of a threat sequence seldom helps, so it is taken to cost this much more.
const IDLE_THREAT: f32 = 5.0;

#[derive(Clone, Copy)]
pub(super) enum Outcome<const C: usize> {
    Solved(Solution<C>),
    /// The proof numbers: estimates of the work to show that the mover succeeds, and that the mover fails. In a
    /// one-sided search the second only ranks states, and the first is unused.
    Open([f32; 2]),
}

#[derive(Clone, Copy)]
pub(super) struct Solution<const C: usize> {
    pub(super) winner: usize,
    pub(super) zone: Bits<C>,
    /// The most stones that the defender places.
    pub(super) blockers: u8,
    /// Where the mover wins: the move, unless any will do.
    pub(super) best: u8,
}

/// One thread's search.
pub(super) struct Search<'a, P, const C: usize, const L: usize> {
    pub(super) cpu: P,
    pub(super) board: &'a Board<C, L>,
    pub(super) table: &'a Table<C>,
    /// Every thread's, of which this one's is number `thread`.
    pub(super) paths: &'a [Path],
    pub(super) thread: usize,
    /// Whether the defender has no lines, and only the defender's success is of use.
    pub(super) one_sided: bool,
    /// In units of about half a microsecond.
    pub(super) work: u64,
    /// The search returns to the root when it has done this much.
    pub(super) most_work: u64,
    /// The moves of every state from the root to the current one.
    pub(super) children: Vec<Child>,
    pub(super) pairing: Pairing<C, L>,
}

impl<P: Cpu, const C: usize, const L: usize> Search<'_, P, C, L> {
    /// Searches until the state is solved, or one of its numbers reaches its limit, or the work runs out.
    pub(super) fn solve(&mut self, state: State<C, L>, limits: [f32; 2], ply: usize) -> Outcome<C> {
        self.cpu.run(
            #[inline(always)]
            || self.simplify_and_solve(state, limits, ply),
        )
    }

    #[inline(always)]
    fn simplify_and_solve(&mut self, mut state: State<C, L>, limits: [f32; 2], ply: usize) -> Outcome<C> {
        self.work += 1;
        let (before, mut pairs, mut threat) = (state, 0, None);
        let mut set_aside = self.board.drop_distant(&mut state);
        self.board.simplify(&mut state, |[a, b], forcing| {
            (set_aside, pairs) = (set_aside | Bits::of(a) | Bits::of(b), pairs + 1);
            threat = threat.or(forcing.then_some(a as u8));
        });
        let outcome = match pairs > before.stones[DEFENDER] {
            true => Outcome::Solved(Solution { winner: ATTACKER, zone: state.empty, blockers: 0, best: NO_MOVE }),
            false => self.solve_simplified(&state, limits, ply),
        };
        let Outcome::Solved(Solution { winner, zone, blockers, best }) = outcome else { return outcome };
        let mut solution = Solution { winner, zone: zone | set_aside, blockers: blockers + pairs, best };
        if let Some(best) = threat.filter(|_| winner == ATTACKER) {
            // The attacker makes the threat first, and the defender must have nothing better than to block it.
            let zone = self.board.pad(&State { mover: DEFENDER, ..before }, solution.zone);
            solution = Solution { zone, best, ..solution };
        }
        Outcome::Solved(solution)
    }

    #[inline(always)]
    fn solve_simplified(&mut self, state: &State<C, L>, limits: [f32; 2], ply: usize) -> Outcome<C> {
        let (board, mover, other) = (self.board, state.mover, 1 - state.mover);
        let solved = |winner, zone, blockers, best| Outcome::Solved(Solution { winner, zone, blockers, best });
        if state.live[ATTACKER].is_empty() {
            return solved(DEFENDER, Bits::EMPTY, 0, NO_MOVE);
        } else if state.stones[DEFENDER] == 0 {
            return solved(ATTACKER, state.empty, 0, NO_MOVE);
        } else if let Some(cell) = board.gaps(state, state.lines(mover, 1)).first() {
            return solved(mover, Bits::of(cell), 0, cell as u8);
        }
        let threats = board.gaps(state, state.lines(other, 1));
        if threats.len() > 1 {
            return solved(other, board.pad(state, threats.into_iter().take(2).collect()), 0, NO_MOVE);
        } else if let Some(cell) = threats.first() {
            let cost = if mover == DEFENDER && !self.one_sided { IDLE_THREAT } else { 1.0 };
            return match self.solve(board.play(state, cell), [limits[1] / cost, limits[0]], ply + 1) {
                Outcome::Open([succeeds, fails]) => Outcome::Open([fails, succeeds * cost]),
                Outcome::Solved(Solution { winner, zone, blockers, .. }) => {
                    let zone = if winner == mover { zone | threats } else { board.pad(state, zone | threats) };
                    solved(winner, zone, blockers + u8::from(mover == DEFENDER), cell as u8)
                }
            };
        }
        let (known, started) = (self.table.get(self.key(state)), self.work);
        let mut entry = match known {
            Some(entry) => entry,
            None => self.evaluate(state, ply),
        };
        let within_limits = entry.numbers[0] < limits[0] && entry.numbers[1] < limits[1] && limits != PROBE;
        let goes_on = !entry.is_solved() && within_limits && self.work < self.most_work;
        if goes_on {
            self.search_moves(state, &mut entry, limits, ply);
        }
        if goes_on || known.is_none() {
            self.table.insert(Entry { work: entry.work.saturating_add((self.work - started) as u32), ..entry });
        }
        match entry.is_solved() {
            true => solved(if entry.succeeds { mover } else { other }, entry.zone, entry.blockers, entry.best),
            false => Outcome::Open(entry.numbers),
        }
    }

    #[inline(always)]
    pub(super) fn key(&self, state: &State<C, L>) -> u128 {
        state.key() ^ u128::from(self.one_sided)
    }

    /// What the quick arguments say of a state that is new.
    #[inline(always)]
    fn evaluate(&mut self, state: &State<C, L>, ply: usize) -> Entry<C> {
        let shape = Shape::of(state);
        let numbers = if self.one_sided { [0.0; 2] } else { shape.numbers() };
        let mut entry = Entry { key: self.key(state), open: state.empty, numbers, ..Entry::UNUSED };
        if let Some((cell, zone)) = self.threat_sequence(state) {
            return Entry { zone, best: cell as u8, succeeds: true, ..entry };
        }
        let is_sparse = state.live[ATTACKER].len() as f32 <= MOST_LINES_A_CELL * state.empty.len() as f32;
        if state.mover == ATTACKER && (self.one_sided || is_sparse) {
            let steps = self.pairing.search(self.board, state, PAIRING_EFFORT[usize::from(self.one_sided)]);
            self.work += steps as u64 / 8;
            let (zone, shortfall) = (self.pairing.used, self.pairing.shortfall);
            if shortfall == 0 && zone.len() / 2 <= state.stones[DEFENDER].into() {
                return Entry { zone, blockers: (zone.len() / 2) as u8, best: PAIRING, open: Bits::EMPTY, ..entry };
            } else if self.one_sided {
                entry.numbers[1] = shape.difficulty(self.board, state, shortfall);
            }
        } else if state.mover == DEFENDER && state.stones[ATTACKER] != UNLIMITED && shape.potential() < 1.0 {
            // Its zone is everything, so it pays only where most lines are out of the attacker's reach.
            return Entry { zone: state.empty, best: shape.heaviest(self.board, state) as u8, succeeds: true, ..entry };
        }
        let passed = State { mover: 1 - state.mover, ..*state };
        if !self.one_sided
            && let Some((_, zone)) = self.threat_sequence(&passed)
        {
            self.close_moves(state, &mut entry, &[], zone);
            // Few moves stop a sequence, and the numbers should say how few.
            if state.mover == DEFENDER {
                self.search_moves(state, &mut entry, PROBE, ply);
            }
        }
        entry
    }

    #[inline(always)]
    fn threat_sequence(&mut self, state: &State<C, L>) -> Option<(usize, Bits<C>)> {
        if state.lines(state.mover, 2).is_empty() {
            return None;
        }
        let mut search = ThreatSearch { cpu: self.cpu, board: self.board, tried: 0 };
        let found = search.find(state, Bits::EMPTY);
        self.work += u64::from(search.tried / 4);
        found
    }
}

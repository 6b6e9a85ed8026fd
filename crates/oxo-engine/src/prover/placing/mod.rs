//! Solving the game in which two sides only place stones, and the attacker needs a line.

mod bits;
mod board;
mod estimate;
mod moves;
mod pairing;
mod search;
mod state;
mod table;
mod threats;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use oxo_rules::{Cell, CellSet, Player, Position, Symmetry};

use self::bits::Bits;
use self::board::Board;
use self::estimate::Shape;
use self::moves::Path;
use self::pairing::Pairing;
use self::search::{NO_LIMITS, Outcome, PROBE, Search, Solution};
use self::state::{Counts, State};
use self::table::{PAIRING, Table};
use super::check::{Advice, Step};
use super::claim::{ATTACKER, DEFENDER, Placing};
use crate::cpu::{Cpu, with_best_cpu};
use crate::{Cancelled, Job};

/// Each thread returns to the root after so much work, and so learns what the others have settled.
const WORK_BETWEEN_RETURNS: u64 = 5_000;
/// The table keeps no pairs, so for the checker a pairing is found again, with twice the effort at each restart.
const FIRST_PAIRING_EFFORT: usize = 300;
const PAIRING_RESTARTS: usize = 9;

/// A placing game that has been solved.
#[derive(Clone, Copy)]
pub(super) struct Answer {
    pub(super) attacker_wins: bool,
    /// If the mover succeeds: the move.
    pub(super) best: Option<Cell>,
    /// The most stones that the defender places.
    pub(super) blockers: u8,
}

/// Solves the placing games that follow from one position, and remembers what it has found.
pub(super) trait Solver: Advice + Send + Sync {
    /// Goes on with `game` on `threads` threads, for about `work` on each. Returns the work done on one, too.
    fn search(&self, game: &Placing, one_sided: bool, work: u64, threads: usize) -> (Option<Answer>, u64);

    /// Whether the cells fit in one word and the lines in two. Otherwise work takes four times as long.
    fn is_narrow(&self) -> bool;
}

/// `None` if more than 512 lines are live. `symmetries` must keep the position.
pub(super) fn solver(
    position: &Position,
    lines: &[CellSet],
    symmetries: &[Symmetry],
    most_bytes: usize,
    threads: usize,
) -> Option<Arc<dyn Solver>> {
    let is_live = |line: CellSet| Player::BOTH.iter().any(|&player| (line & position.stones(player)).is_empty());
    let live: Vec<_> = (0..lines.len()).filter(|&line| is_live(lines[line])).collect();
    let cells = live.iter().fold(CellSet::EMPTY, |cells, &line| cells | lines[line]);
    let cells: Vec<_> = (cells & (position.empty_cells() - position.rules().closed())).iter().collect();
    with_best_cpu!(cpu => match (cells.len(), live.len()) {
        (..=64, ..=128) => Some(Packed::<_, 1, 2>::shared(cpu, cells, (lines, &live), symmetries, most_bytes, threads)),
        (_, ..=512) => Some(Packed::<_, 2, 8>::shared(cpu, cells, (lines, &live), symmetries, most_bytes, threads)),
        _ => None,
    })
}

/// A [`Solver`] whose cells and lines are numbered so as to fit in `C` and `L` words.
struct Packed<P, const C: usize, const L: usize> {
    cpu: P,
    cells: Vec<Cell>,
    /// By a line's number in the rules: its number here, if it is live.
    line_numbers: Vec<usize>,
    board: Board<C, L>,
    table: Table<C>,
    paths: Vec<Path>,
}

impl<P: Cpu + 'static, const C: usize, const L: usize> Packed<P, C, L> {
    fn shared(
        cpu: P,
        cells: Vec<Cell>,
        (lines, live): (&[CellSet], &[usize]),
        symmetries: &[Symmetry],
        most_bytes: usize,
        threads: usize,
    ) -> Arc<dyn Solver> {
        let number = |cell: Cell| cells.partition_point(|other| other.index() < cell.index());
        let images = |symmetry: &Symmetry| cells.iter().map(|&cell| number(symmetry.cell(cell)) as u8).collect();
        let packed_lines = live.iter().map(|&line| pack(&cells, lines[line])).collect();
        let board = Board::new(cells.len(), packed_lines, symmetries.iter().skip(1).map(images).collect());
        let line_numbers = (0..lines.len()).map(|line| live.partition_point(|&other| other < line)).collect();
        let paths = (0..threads).map(|_| Path::default()).collect();
        Arc::new(Packed::<P, C, L> { cpu, cells, line_numbers, board, table: Table::new(most_bytes), paths })
    }

    fn state(&self, game: &Placing) -> State<C, L> {
        let empty = pack(&self.cells, game.empty);
        let live =
            game.live.each_ref().map(|lines| lines.iter().map(|&line| self.line_numbers[line as usize]).collect());
        let lacking = Counts::new(self.board.cells.iter().map(|&line| (line & empty).len()));
        let mut state = State { empty, live, lacking, stones: game.stones, mover: game.mover };
        for side in [ATTACKER, DEFENDER] {
            self.board.drop_wider(&mut state, side, live[side]);
        }
        state
    }

    fn thread(&self, thread: usize, threads: usize, one_sided: bool) -> Search<'_, P, C, L> {
        let Packed { cpu, board, table, paths, .. } = self;
        let (cpu, paths, children, pairing) = (*cpu, &paths[..threads], Vec::new(), Pairing::new());
        Search { cpu, board, table, paths, thread, one_sided, work: 0, most_work: 0, children, pairing }
    }

    /// The pairs that the defender holds by, or that can be set aside.
    fn pairs(&self, state: &State<C, L>, solution: Solution<C>) -> Vec<[usize; 2]> {
        let (mut pairs, mut rest) = (Vec::new(), *state);
        self.board.drop_distant(&mut rest);
        self.board.simplify(&mut rest, |pair, _| pairs.push(pair));
        if pairs.is_empty() && solution.best == PAIRING {
            let mut within = rest;
            (rest.empty - solution.zone).into_iter().for_each(|cell| self.board.give(&mut within, ATTACKER, cell));
            // A pairing within the zone is sure to exist, but one with more room is easier to find.
            let mut pairing = Pairing::new();
            let found = (0..PAIRING_RESTARTS).any(|attempt| {
                let state = if attempt < 2 { &within } else { &rest };
                self.cpu.run(
                    #[inline(always)]
                    || pairing.search(&self.board, state, FIRST_PAIRING_EFFORT << attempt),
                );
                pairing.shortfall == 0 && pairing.used.len() / 2 <= state.stones[DEFENDER].into()
            });
            pairs.extend(pairing.pairs().filter(|_| found));
        }
        pairs
    }

    /// The loser's moves: first those whose answers are known, in the order of the search.
    fn losing_moves(&self, search: &mut Search<'_, P, C, L>, state: &State<C, L>) -> Vec<usize> {
        let mut state = *state;
        self.board.drop_distant(&mut state);
        let (shape, undominated) = (Shape::of(&state), self.board.undominated(&state));
        let tried = self.table.get(search.key(&state)).map_or(Bits::EMPTY, |entry| entry.tried);
        let mut moves: Vec<_> = state.empty.into_iter().collect();
        moves.sort_by(|&a, &b| shape.priority(self.board.through[b]).total_cmp(&shape.priority(self.board.through[a])));
        moves.sort_by_cached_key(|&cell| {
            let mut is_solved = || matches!(search.solve(self.board.play(&state, cell), PROBE, 1), Outcome::Solved(_));
            (!(tried.contains(cell) && is_solved()), !undominated.contains(cell))
        });
        moves
    }
}

fn pack<const C: usize>(cells: &[Cell], set: CellSet) -> Bits<C> {
    (0..cells.len()).filter(|&number| set.contains(cells[number])).collect()
}

/// Searches from the root again and again, until it is solved or `stop` says so.
fn run<P: Cpu, const C: usize, const L: usize>(
    search: &mut Search<'_, P, C, L>,
    (root, ply): (State<C, L>, usize),
    step: u64,
    stop: impl Fn(u64) -> bool,
) -> Option<Solution<C>> {
    loop {
        search.most_work = search.work + step;
        match search.solve(root, NO_LIMITS, ply) {
            Outcome::Solved(solution) => return Some(solution),
            Outcome::Open(_) if stop(search.work) => return None,
            Outcome::Open(_) => {}
        }
    }
}

impl<P: Cpu + 'static, const C: usize, const L: usize> Solver for Packed<P, C, L> {
    fn search(&self, game: &Placing, one_sided: bool, work: u64, threads: usize) -> (Option<Answer>, u64) {
        let (root, finished) = (self.state(game), AtomicBool::new(false));
        let work_on = |thread: usize| {
            let mut search = self.thread(thread, threads, one_sided);
            let stop = |done| done >= work || finished.load(Relaxed);
            let solution = run(&mut search, (root, 0), work.min(WORK_BETWEEN_RETURNS), stop);
            finished.store(true, Relaxed);
            (solution, search.work)
        };
        let (solution, done) = std::thread::scope(|scope| {
            // What the others solve reaches this one through the table. Nor does it need them to start.
            for thread in 1..threads {
                let _ = std::thread::Builder::new().name("prover".into()).spawn_scoped(scope, move || work_on(thread));
            }
            work_on(0)
        });
        let answer = solution.map(|Solution { winner, best, blockers, .. }| Answer {
            attacker_wins: winner == ATTACKER,
            best: self.cells.get(usize::from(best)).copied().or(game.empty.first()).filter(|_| winner == game.mover),
            blockers,
        });
        (answer, done)
    }

    fn is_narrow(&self) -> bool {
        C == 1
    }
}

impl<P: Cpu + 'static, const C: usize, const L: usize> Advice for Packed<P, C, L> {
    fn advise(&self, game: &Placing, one_sided: bool, ply: usize, job: &Job) -> Result<Step, Cancelled> {
        let (state, search) = (self.state(game), &mut self.thread(0, 1, one_sided));
        let solution = run(search, (state, ply), WORK_BETWEEN_RETURNS, |_| job.is_cancelled()).ok_or(Cancelled)?;
        if solution.winner == state.mover {
            return Ok(Step::Moves(self.cells.get(usize::from(solution.best)).copied().into_iter().collect()));
        }
        let pairs = if state.mover == ATTACKER { self.pairs(&state, solution) } else { Vec::new() };
        Ok(match pairs.is_empty() {
            true => Step::Moves(self.losing_moves(search, &state).into_iter().map(|cell| self.cells[cell]).collect()),
            false => Step::Pairs(pairs.into_iter().map(|pair| pair.map(|cell| self.cells[cell])).collect()),
        })
    }
}

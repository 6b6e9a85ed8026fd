//! What a plan will take, in time and in memory.
//!
//! Times are nanoseconds of one core, fitted to the `survey` benchmark, which shows how far each is out.

use std::time::Duration;

use oxo_rules::{CellSet, Movement, Player, Rules};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::board::MOST_SYMMETRIES;
use super::layout::BUNDLE;
use super::ordered;
use super::plan::{Method, Plan};
use super::subsets::binomial;
use super::sweep::Goal;
use super::swept::can_end;

/// A set of stones, to sort it into its class.
const SET: f64 = 3.0;
/// A position of a placement tier: drawn, and more if it is not.
const PLACED: f64 = 1.5;
const TURNED: f64 = 8.0;
/// A position of the moving phase, more if it is not drawn, and more again for each of its moves.
const MOVING: f64 = 3.0;
const UNMOVED: f64 = 12.0;
const MOVE: f64 = 0.15;
/// A position in one run of a sweep, one that is looked up around that run, and a filling of half the board.
pub(super) const SWEPT: f64 = 0.22;
const LOOKED_UP: f64 = 12.0;
const FILLING: f64 = 60.0;
/// Beyond 32 cells, sets are wider and ranks are slower.
const WIDE: f64 = 1.6;
/// How many plies a moving phase is taken to add to the longest win.
const MOVING_PLIES: usize = 24;

/// Symmetric representatives and part-filled lanes make tables a little larger than the count of positions.
const SLACK: f64 = 1.15;
/// A filling of half the board, with its number and its successors.
const FILLING_BYTES: f64 = 80.0;
/// A thread's stack, and what its allocator holds back.
const THREAD_BYTES: f64 = 3e6;
/// How many ways of placing one player's stones are tried, to learn how soon they make a line.
const SAMPLES: usize = 512;
/// A game with fewer positions costs nothing however few sets are free of lines.
const WORTH_SAMPLING: f64 = 1e5;

/// What solving some rules takes. The figures saturate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// About how many positions there are, with symmetry folded.
    pub positions: u64,
    /// About how many bytes of memory solving needs at its peak.
    pub memory: u64,
    #[serde(skip)]
    magnitude: u32,
    #[serde(skip)]
    time: Duration,
}

impl Estimate {
    /// About how long solving takes on this host: within a factor of three, on cores that have nothing else to do.
    pub fn time(self) -> Duration {
        self.time
    }

    /// The power of ten that is nearest to [`memory`](Estimate::memory). It does not saturate.
    pub fn memory_magnitude(self) -> u32 {
        self.magnitude
    }
}

pub(super) struct Cost {
    rules: Rules,
    cells: usize,
    symmetries: f64,
    /// By a number of stones: how many of the samples have no line yet. Empty if none were taken.
    line_free: Vec<usize>,
}

impl Cost {
    pub(super) fn of(rules: Rules) -> Cost {
        let symmetries = rules.symmetries_within(MOST_SYMMETRIES).len() as f64;
        let mut cost = Cost { rules, cells: rules.cells().len(), symmetries, line_free: Vec::new() };
        if cost.positions(0..=rules.placements()) > WORTH_SAMPLING {
            cost.line_free = sample_line_free(rules);
        }
        cost
    }

    /// In these tiers, with symmetry folded.
    pub(super) fn positions(&self, tiers: impl IntoIterator<Item = usize>) -> f64 {
        if self.rules.oldest() {
            return tiers.into_iter().map(|placed| ordered::positions(self.rules, placed)).sum();
        }
        let tier = |placed| binomial(self.cells, placed) * binomial(placed, placed / 2);
        tiers.into_iter().map(tier).sum::<f64>() / self.symmetries
    }

    pub(super) fn estimate(&self, bytes: f64, seconds: f64) -> Estimate {
        Estimate {
            positions: self.positions(0..=self.rules.placements()) as u64,
            memory: bytes as u64,
            magnitude: bytes.log10().round() as u32,
            time: Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX),
        }
    }

    /// On one core.
    pub(super) fn seconds(&self, plan: Plan) -> f64 {
        let last = self.rules.placements();
        let tiers: f64 = plan.kept_tiers().map(|placed| self.tier(placed)).sum();
        let Method::Swept { stored } = plan.method else { return tiers / 1e9 };
        let moves = self.rules.movement() != Movement::None;
        let run = |goal: Goal| {
            let from_last = if moves && goal.by >= last { self.positions([last]) } else { 0.0 };
            SWEPT * self.positions(stored..=goal.by.min(last)) + LOOKED_UP * (from_last + self.size(stored) / 2.0)
        };
        let limits = stored..if plan.distances { last + 1 + usize::from(moves) * MOVING_PLIES } else { 0 };
        let limited = limits.flat_map(|by| Player::BOTH.map(|winner| Goal { winner, by }));
        let goals = limited.filter(|&goal| can_end(self.rules, goal)).chain(Player::BOTH.map(Goal::sooner_or_later));
        (tiers + goals.map(run).sum::<f64>() + FILLING * self.fillings()) / 1e9
    }

    /// The nanoseconds that one tier takes.
    pub(super) fn tier(&self, placed: usize) -> f64 {
        let (rules, stones) = (self.rules, placed / 2);
        if rules.oldest() {
            return ordered::work(rules, placed);
        }
        let each = if placed < rules.placements() {
            PLACED + TURNED * self.free_share(placed.div_ceil(2)) * self.decided_share()
        } else if rules.movement() == Movement::None {
            PLACED
        } else {
            let reach = rules.cells().iter().map(|from| rules.reach(from).len()).sum::<usize>() as f64;
            let moves = reach * (stones * (self.cells - placed)) as f64 / (self.cells * (self.cells - 1)) as f64;
            MOVING + (UNMOVED + MOVE * moves) * self.free_share(stones) * self.decided_share()
        };
        let width = if self.cells > 32 { WIDE } else { 1.0 };
        width * (each * self.size(placed) + SET * binomial(self.cells, stones) / 2.0)
    }

    /// How much of a game is not drawn is known only once it is solved, but it goes with how often stones make a line.
    fn decided_share(&self) -> f64 {
        let lined = 1.0 - self.free_share(self.rules.placements().div_ceil(2));
        (0.25 + 8.0 * lined).min(1.0)
    }

    /// The positions that a tier holds: those whose mover has no line.
    fn size(&self, placed: usize) -> f64 {
        self.positions([placed]) * self.free_share(placed / 2)
    }

    /// The share of the sets of `stones` that hold no line.
    fn free_share(&self, stones: usize) -> f64 {
        self.line_free.get(stones).map_or(1.0, |&free| free.max(1) as f64 / SAMPLES as f64)
    }

    /// No fewer than a tier's [`size`](Cost::size): three standard deviations are added to the sample.
    fn most(&self, placed: usize) -> f64 {
        let share = self.free_share(placed / 2);
        let error = (share * (1.0 - share) / SAMPLES as f64).sqrt() + 1.0 / SAMPLES as f64;
        SLACK * self.positions([placed]) * (share + 3.0 * error).min(1.0)
    }

    fn fillings(&self) -> f64 {
        [self.cells / 2, self.cells.div_ceil(2)].map(|cells| 3f64.powi(cells as i32)).iter().sum()
    }

    /// A row's length.
    fn width(&self, placed: usize) -> f64 {
        binomial(self.cells - placed / 2, placed.div_ceil(2))
    }

    /// The finished table, with its indices and the threads that make them.
    pub(super) fn table_bytes(&self, plan: Plan, cores: usize) -> f64 {
        if self.rules.oldest() {
            return self.positions(plan.kept_tiers());
        }
        let set_bytes = self.cells.next_power_of_two().max(32) as f64 / 8.0;
        let tier = |placed: usize| {
            let index = set_bytes * self.most(placed) / self.width(placed) + binomial(self.cells, placed / 2) / 4.0;
            self.most(placed) + index + 16.0 * 2f64.powi(self.cells.min(32).div_ceil(2) as i32)
        };
        let threads = if self.line_free.is_empty() { 0.0 } else { cores as f64 * THREAD_BYTES };
        plan.kept_tiers().map(tier).sum::<f64>() + threads
    }

    pub(super) fn peak_bytes(&self, plan: Plan, cores: usize) -> f64 {
        let last = self.rules.placements();
        if self.rules.oldest() {
            return SLACK * (self.table_bytes(plan, cores) + self.positions([last]));
        }
        let bundles = |placed| self.most(placed) / self.width(placed) / BUNDLE as f64;
        let busy_cores = |placed| bundles(placed).ceil().min(cores as f64);
        let merits = |placed| (2 * BUNDLE) as f64 * self.width(placed) * busy_cores(placed);
        let placing = plan.kept_tiers().map(merits).fold(0.0, f64::max);
        let moving = if self.rules.movement() == Movement::None {
            0.0
        } else {
            let free = (self.cells - last / 2) as f64;
            // For each pattern: two words that stay, and up to four for what is decided in one round.
            let of_bundle = 48.0 * self.width(last) + 8.0 * free * (free + 2.0) + 256.0;
            bundles(last) * of_bundle + 4.0 * free * binomial(free as usize, last / 2 - 1)
        };
        let sweeping = match plan.method {
            Method::Dense => 0.0,
            Method::Swept { stored } => {
                let widest = (stored..last).map(|placed| self.positions([placed, placed + 1])).fold(0.0, f64::max);
                let bands = cores as f64 * 8.0 * self.fillings().min(SMALL_HALVES);
                SLACK * widest / 8.0 + FILLING_BYTES * self.fillings() + bands + 2.0 * self.most(stored)
            }
            Method::Ending { .. } => ON_DEMAND_BYTES,
        };
        self.table_bytes(plan, cores) + moving + placing.max(sweeping)
    }
}

const SMALL_HALVES: f64 = 6e5;
/// A sweep from one position.
const ON_DEMAND_BYTES: f64 = 8e6;

/// By a number of stones: how many of [`SAMPLES`] random sets hold no line. The same rules get the same sample.
fn sample_line_free(rules: Rules) -> Vec<usize> {
    let mut line_free = vec![0; rules.placements().div_ceil(2) + 1];
    let (mut cells, mut rng) = (rules.cells().iter().collect::<Vec<_>>(), ChaCha8Rng::seed_from_u64(0));
    line_free[0] = SAMPLES;
    for _ in 0..SAMPLES {
        let mut stones = CellSet::EMPTY;
        for (&cell, count) in cells.partial_shuffle(&mut rng, line_free.len() - 1).0.iter().zip(&mut line_free[1..]) {
            stones |= cell;
            if rules.has_line(stones) {
                break;
            }
            *count += 1;
        }
    }
    line_free
}

//! How many bytes a plan takes. These figures err on the high side: one that is too low gets a solve killed halfway.

use oxo_rules::Movement;

use super::{Cost, Estimate};
use crate::solver::layout::BUNDLE;
use crate::solver::placing::Merits;
use crate::solver::plan::{Method, Plan};
use crate::solver::subsets::binomial;

/// Symmetric representatives and part-filled lanes make tables a little larger than the count of positions.
const SLACK: f64 = 1.15;
/// Each of these is in bytes. A filling of half the board, with its number and its successors, and what it adds to each
/// thread's band.
const FILLING: f64 = 70.0;
const FILLING_IN_BAND: f64 = 2.0;
/// A sweep from one position.
const ON_DEMAND: f64 = 8e6;
/// A thread's stack, and what its allocator holds back.
const THREAD: f64 = 3e6;
/// A position that waits its turn in a census, where the stones have an order.
const ORDERED_VISIT: f64 = 100.0;

impl Cost {
    /// The finished table, with its indices and the threads that make them.
    pub(in crate::solver) fn table_bytes(&self, plan: Plan, cores: usize) -> f64 {
        if self.rules.oldest() {
            return self.positions(plan.kept_tiers());
        }
        let ranks = 16.0 * 2f64.powi(self.cells.min(32).div_ceil(2) as i32);
        let classes = |placed| 2.0 * self.set_bytes() * self.rows(placed) + binomial(self.cells, placed / 2) / 4.0;
        let tiers = plan.kept_tiers().map(|placed| self.most(placed) + classes(placed) + ranks);
        // The games that are too small to sample start no threads.
        tiers.sum::<f64>() + if self.line_free.is_empty() { 0.0 } else { cores as f64 * THREAD }
    }

    pub(in crate::solver) fn peak_bytes(&self, plan: Plan, cores: usize) -> f64 {
        let last = self.rules.placements();
        if self.rules.oldest() {
            return SLACK * (self.table_bytes(plan, cores) + self.positions([last]));
        }
        let bundles = |placed| (self.rows(placed) / BUNDLE as f64).ceil();
        let of_pattern =
            |placed| size_of::<Merits>() as f64 * bundles(placed).min(cores as f64) + 2.0 * self.set_bytes();
        let placing = plan.kept_tiers().map(|placed| self.width(placed) * of_pattern(placed)).fold(0.0, f64::max);
        let moving = if self.rules.movement() == Movement::None {
            0.0
        } else {
            let free = self.cells - last / 2;
            // For each pattern: two words that stay, and up to four for what one round decides. Then the tracks.
            let of_bundle = 48.0 * self.width(last) + (8 * free * (free + 2) + 256) as f64;
            bundles(last) * of_bundle + 8.0 * free as f64 * binomial(free, last / 2 - 1)
        };
        let sweeping = match plan.method {
            Method::Dense | Method::Listed { .. } => 0.0,
            Method::Swept { stored } => {
                let widest = (stored..last).map(|placed| self.positions([placed, placed + 1])).fold(0.0, f64::max);
                let halves = (FILLING + FILLING_IN_BAND * cores as f64) * self.fillings();
                SLACK * widest / 8.0 + halves + 2.0 * self.most(stored)
            }
            Method::Ending { .. } => ON_DEMAND,
        };
        self.table_bytes(plan, cores) + moving + placing.max(sweeping)
    }

    /// To solve the game and then visit every position, with no symmetry folded and on both turns.
    pub(in crate::solver) fn walk(&self, plan: Plan) -> Estimate {
        let visit = if self.rules.oldest() { ORDERED_VISIT } else { self.symmetries * (4.0 * self.set_bytes() + 1.0) };
        self.estimate(self.peak_bytes(plan, 1) + 2.0 * visit * self.positions(plan.kept_tiers()), 0.0)
    }

    /// The positions that a tier holds, at most.
    fn most(&self, placed: usize) -> f64 {
        SLACK * self.positions([placed]) * self.line_free(placed / 2).most
    }

    fn rows(&self, placed: usize) -> f64 {
        self.most(placed) / self.width(placed)
    }

    fn set_bytes(&self) -> f64 {
        self.cells.next_power_of_two().max(32) as f64 / 8.0
    }
}

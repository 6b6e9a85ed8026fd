//! A second thread. It searches the same position and reports nothing: what it learns reaches the first through the
//! table that they share.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use oxo_rules::Game;

use super::Lookahead;
use super::alpha_beta::Resources;
use super::evaluator::Style;
use super::geometry::Geometry;
use super::root::Root;
use super::transpositions::Transpositions;
use crate::Job;
use crate::budget::{Budget, ClockedLimit};

/// How many searches in this program could use a second thread.
static SEARCHES: AtomicUsize = AtomicUsize::new(0);

/// The thread searches until this is dropped.
pub(super) struct Helper(Job);

impl Helper {
    /// Starts the thread only if every search under way could have two cores.
    pub(super) fn start(
        game: &Game,
        lookahead: Lookahead,
        seed: u64,
        limit: ClockedLimit,
        table: &Transpositions,
    ) -> Helper {
        let cores = if let ClockedLimit::Time(_, host) = limit { host.cores() } else { 1 };
        let helper = Helper(Job::new());
        if 2 * (SEARCHES.fetch_add(1, Relaxed) + 1) <= cores {
            let (game, table, job) = (game.clone(), table.clone(), helper.0.clone());
            // Nobody waits for it, so a busy machine cannot make the search late. Nor does a search need it to start.
            let _ = thread::Builder::new().name("search".into()).spawn(move || {
                let (geometry, network) = (Geometry::of(game.rules()), Style::of(&game.position()).network());
                let mut budget = Budget::new(ClockedLimit::Nodes(u64::MAX), u64::MAX, &job);
                let resources = Resources { geometry: &geometry, network, table: &table };
                Root::new(&game, lookahead, !seed, resources, &mut budget).find_best(1.0).ok();
            });
        }
        helper
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        self.0.cancel();
        SEARCHES.fetch_sub(1, Relaxed);
    }
}

//! Searches against the clock: stopping, and what they share.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::*;
use crate::Host;

/// A clock that goes a millisecond forward each time that it is read, and cancels its job at `cancel_at`.
#[derive(Debug, Default)]
struct Ticking {
    readings: AtomicU64,
    cancel_at: Option<u64>,
    job: Job,
    spare_cores: usize,
}

impl Host for Ticking {
    fn uptime(&self) -> Duration {
        let reading = self.readings.fetch_add(1, Relaxed) + 1;
        if self.cancel_at == Some(reading) {
            self.job.cancel();
        }
        Duration::from_millis(reading)
    }

    fn unix_time(&self) -> Duration {
        self.uptime()
    }

    fn random(&self) -> u64 {
        0
    }

    fn free_memory(&self) -> Option<u64> {
        None
    }

    fn cores(&self) -> usize {
        1 + self.spare_cores
    }
}

/// How a search with a second on `clock` ends, and how many milliseconds it takes.
fn timed(goal: Goal, clock: Ticking) -> (Result<Report, Cancelled>, u64) {
    let clock: &Ticking = Box::leak(Box::new(clock));
    let report =
        search(&after("--size 11", "f6"), goal, ClockedLimit::Time(Duration::from_secs(1), clock), 1, &clock.job);
    (report, clock.readings.load(Relaxed))
}

#[test]
fn a_search_stops_when_it_is_cancelled_or_its_time_is_up() {
    for goal in [Goal::BestMove, Goal::EveryMove] {
        let (report, taken) = timed(goal, Ticking { cancel_at: Some(100), ..Ticking::default() });
        assert_eq!(report, Err(Cancelled));
        assert!((100..110).contains(&taken), "{taken}");
        let (report, taken) = timed(goal, Ticking::default());
        assert!(report.is_ok() && (900..1010).contains(&taken), "{taken}");
    }
}

fn search_for(milliseconds: u64, game: &Game, spare_cores: usize) -> Report {
    let clock = Box::leak(Box::new(Ticking { spare_cores, ..Ticking::default() }));
    search(game, Goal::EveryMove, ClockedLimit::Time(Duration::from_millis(milliseconds), clock), 1, &Job::new())
        .unwrap()
}

#[test]
fn the_common_table_outlives_a_search_and_is_apart_for_each_game() {
    let limit = ClockedLimit::Time(Duration::from_secs(1), &crate::System);
    let game = after("--size 10", "e5 f6");
    let mut next = game.clone();
    next.play(search_for(100, &game, 0).best.unwrap()).unwrap();
    let key = key::key_of(&next.position());
    assert!(common_table(&next, limit).unwrap().get(key).is_some());
    assert!(common_table(&after("--size 10 --no-diagonals", ""), limit).unwrap().get(key).is_none());
    assert!(common_table(&next, PLENTY).is_none());
}

#[test]
fn a_proof_is_not_remembered_past_a_repetition_that_undoes_it() {
    let game = after("tapatan", "c3 a1 a3 c1 b1 c2 a3-b3 c2-b2 b3-a3 b2-c2 a3-b3 a1-b2");
    let verdict =
        |game: &Game| search_for(200, game, 0).moves.into_iter().find(|(mv, _)| mv.to_string() == "b3-a3").unwrap().1;
    assert_eq!(verdict(&Game::from_position(game.position())), win_in(5));
    assert!(verdict(&game).is_none_or(|verdict| verdict.value != Value::Win));
}

#[test]
fn a_second_thread_proves_nothing_false() {
    let table = crate::Engine::new().solve("achi".parse().unwrap(), &Job::new()).unwrap();
    let (mut game, mut proofs) = (Game::new(table.rules()), 0);
    while game.outcome().is_none() && game.moves().len() < 12 {
        let report = search_for(60, &game, 63);
        for (&(mv, claim), (_, truth)) in report.moves.iter().zip(table.moves(&game.position()).unwrap()) {
            assert!(claim.is_none_or(|claim| claim.value == truth.value), "{}: {mv}", game.position());
            proofs += usize::from(claim.is_some());
        }
        game.play(game.legal_moves().nth(game.moves().len() % 3).unwrap()).unwrap();
    }
    assert!(proofs > 0);
}

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use oxo_rules::{Centre, Movement, Options, Outcome, Player, Rules};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::level::choose_fallibly;
use crate::{Engine, Host, Level};

const PLENTY: Allowance = Allowance::Nodes(200_000);

fn at(rules: &str, position: &str) -> Game {
    Game::from_position(rules.parse::<Rules>().unwrap().parse_position(position).unwrap())
}

fn after(rules: &str, moves: &str) -> Game {
    let mut game = Game::new(rules.parse().unwrap());
    moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

fn report(game: &Game, goal: Goal) -> Report {
    search(game, goal, PLENTY, 1, &Job::new()).unwrap()
}

fn best(game: &Game) -> String {
    report(game, Goal::BestMove).best.unwrap().to_string()
}

fn win_in(plies: u32) -> Option<Verdict> {
    Some(Verdict::new(Value::Win, Some(plies)))
}

#[test]
fn wins_at_once_in_both_phases() {
    for (game, winning) in [
        (at("", "XX./OO./... X"), "c1"),
        (at("--game oxo", "XX./OO./O.X X"), "c3-c1"),
        (after("--size 11", "a1 k1 a2 k2 a3 k3 a4 k4"), "a5"),
    ] {
        let report = report(&game, Goal::BestMove);
        assert_eq!(report.best.unwrap().to_string(), winning);
        assert_eq!((report.verdict, report.outlook), (win_in(1), 1.0));
    }
}

#[test]
fn blocks_in_both_phases() {
    assert_eq!(best(&after("--size 9", "e5 e4 e6 a1 e7 i1 e8")), "e9");
    let game = at("--size 5 --stones 4", "XXX../...../O...O/..X../O...O O");
    assert!(best(&game).ends_with("-d1"));
}

#[test]
fn stops_an_open_three() {
    let reply = best(&after("--size 11", "e6 a1 f6 k11 g6"));
    assert!(["d6", "h6"].contains(&reply.as_str()), "{reply}");
}

#[test]
fn finds_a_win_by_two_open_threes_with_its_distance() {
    let report = report(&after("--size 11", "d6 a1 e6 k1 f4 a11 f5 k11"), Goal::EveryMove);
    assert_eq!(report.verdict, win_in(5));
}

#[test]
fn a_threat_needs_a_stone_to_carry_it_out() {
    let game = at("--stones 3 --movement none", "XX./O../.OX O");
    assert_eq!(report(&game, Goal::EveryMove).verdict, Some(Verdict::DRAW));
}

#[test]
fn misere_leaves_the_opponent_to_make_the_line() {
    let report = report(&at("--misere --movement none", "XX./OOX/XO. O"), Goal::EveryMove);
    assert_eq!((report.best.unwrap().to_string(), report.verdict), ("c3".into(), win_in(2)));
}

#[test]
fn proves_a_draw_only_where_the_game_must_end() {
    assert_eq!(report(&after("--game tic-tac-toe", ""), Goal::EveryMove).verdict, Some(Verdict::DRAW));
    assert_eq!(report(&after("", ""), Goal::EveryMove).verdict, None);
    assert_eq!(report(&after("--game achi", ""), Goal::EveryMove).verdict, win_in(11));
}

#[test]
fn a_finished_game_has_no_move() {
    let won = report(&after("", "a1 a2 b1 b2 c1"), Goal::BestMove);
    assert_eq!((won.best, won.verdict), (None, Some(Verdict::new(Value::Loss, Some(0)))));
    let mut resigned = after("", "b2");
    resigned.resign(Player::O).unwrap();
    let resigned = report(&resigned, Goal::BestMove);
    assert_eq!((resigned.best, resigned.verdict, resigned.outlook), (None, None, -1.0));
}

/// Games in which a move would repeat a position for the third time, reached by random shuffling.
fn on_the_brink_of_repetition() -> impl Iterator<Item = (Game, Move)> {
    (0..3000).filter_map(|seed| {
        let mut game = after("--stones 3 --movement orthogonal", "");
        loop {
            if let Some((mv, _)) = game.position().successors().find(|(_, next)| game.would_draw(next)) {
                return Some((game, mv));
            }
            let seed = seed * 1000 + game.moves().len() as u64;
            let mv = choose_fallibly(&game, Level::Random, PLENTY, seed, &Job::new());
            game.play(mv.unwrap()?).unwrap();
        }
    })
}

#[test]
fn the_loser_repeats_and_the_winner_does_not_but_verdicts_ignore_history() {
    let (mut escapes, mut avoidances) = (0, 0);
    for (mut game, repeating) in on_the_brink_of_repetition() {
        let searched = |game: &Game| search(game, Goal::EveryMove, Allowance::Nodes(3000), 1, &Job::new());
        let (fresh, played) = (searched(&Game::from_position(game.position())).unwrap(), searched(&game).unwrap());
        match fresh.verdict.map(|verdict| (verdict.value, verdict.plies)) {
            Some((Value::Loss, Some(..=4))) => {
                assert_eq!(played.verdict, fresh.verdict);
                game.play(played.best.unwrap()).unwrap();
                assert_eq!(game.outcome(), Some(Outcome::Repetition));
                escapes += 1;
            }
            Some((Value::Win, _)) if played.outlook == 1.0 => {
                assert_ne!(played.best, Some(repeating));
                avoidances += usize::from(fresh.best == Some(repeating));
            }
            _ => {}
        }
    }
    assert!(escapes > 0 && avoidances > 0, "{escapes} escapes, {avoidances} avoidances");
}

/// A clock that goes a millisecond forward each time that it is read, and cancels its job at `cancel_at`.
#[derive(Debug, Default)]
struct Ticking {
    readings: AtomicU64,
    cancel_at: Option<u64>,
    job: Job,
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
}

/// How a search with a second on `clock` ends, and how many milliseconds it takes.
fn timed(goal: Goal, clock: Ticking) -> (Result<Report, Cancelled>, u64) {
    let clock: &Ticking = Box::leak(Box::new(clock));
    let report = search(&after("--size 11", "f6"), goal, Allowance::Time(Duration::from_secs(1), clock), 1, &clock.job);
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

#[test]
fn the_smallest_limits_still_block() {
    let game = after("--size 9", "e5 e4 e6 a1 e7 i1 e8");
    for limit in [Allowance::Nodes(0), Allowance::Time(Duration::ZERO, &crate::System)] {
        let report = search(&game, Goal::BestMove, limit, 1, &Job::new()).unwrap();
        assert_eq!(report.best.unwrap().to_string(), "e9");
    }
}

#[test]
fn a_seed_fixes_the_report_and_seeds_vary_the_opening() {
    let game = after("--size 9", "");
    let with = |seed| search(&game, Goal::BestMove, Allowance::Nodes(3000), seed, &Job::new()).unwrap();
    assert_eq!(with(7), with(7));
    assert!(with(7).moves.iter().map(|&(mv, _)| mv).eq(game.legal_moves()));
    let openings: HashSet<_> = (0..20).map(|seed| with(seed).best).collect();
    assert!(openings.len() >= 3, "{openings:?}");
}

fn small_rules(random: &mut impl Rng) -> Option<Rules> {
    let mut options = Options::default();
    options.size = ["3", "3", "3x4", "4x3", "5x3", "4"].choose(random)?.parse().ok();
    options.line = [2, 3, 3, 3, 4].choose(random).copied();
    options.stones = Some(random.random_range(2..=6));
    options.movement = Movement::ALL.choose(random).copied();
    options.centre = Centre::ALL.choose(random).copied().filter(|_| random.random());
    options.misere = Some(random.random_ratio(1, 3));
    options.diagonals = Some(random.random_ratio(3, 4));
    options.squares = Some(random.random_ratio(1, 4));
    options.build().ok()
}

#[test]
fn every_verdict_agrees_with_the_solver() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut seen = HashSet::new();
    for _ in 0..120 {
        let Some(rules) = small_rules(&mut random) else { continue };
        let table = Engine::new().solve(rules, &Job::new()).unwrap();
        for _ in 0..4 {
            let mut game = Game::new(rules);
            while game.outcome().is_none() && game.moves().len() < 24 {
                let goal = if random.random() { Goal::BestMove } else { Goal::EveryMove };
                let limit = Allowance::Nodes(1 << random.random_range(6..14));
                let report = search(&game, goal, limit, random.random(), &Job::new()).unwrap();
                let position = game.position();
                let mut claims = vec![(report.verdict, table.verdict(&position).unwrap())];
                let solved: HashMap<_, _> = table.moves(&position).unwrap().into_iter().collect();
                claims.extend(report.moves.iter().map(|(mv, verdict)| (*verdict, solved[mv])));
                for (claim, truth) in claims {
                    let Some(claim) = claim else { continue };
                    let expected = Verdict::new(truth.value, claim.plies.and(truth.plies));
                    assert_eq!(claim, expected, "{rules}: {position}: {report:?}");
                    seen.insert((claim.value, claim.plies.is_some()));
                }
                game.play(game.legal_moves().choose(&mut random).unwrap()).unwrap();
            }
        }
    }
    assert_eq!(seen.len(), 5, "draws, and wins and losses with and without distances: {seen:?}");
}

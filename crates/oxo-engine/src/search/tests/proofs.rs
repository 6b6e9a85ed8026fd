//! Whatever the search calls proven, against solvers that share no code with it.

use std::collections::{HashMap, VecDeque};

use oxo_rules::{Centre, Movement, Options, Position};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::Engine;

pub(super) fn small_rules(random: &mut impl Rng) -> Option<Rules> {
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

/// Searches with a goal and a limit drawn by lot, checks each claim against `truth`, which has each move's verdict, and
/// adds the kinds of claim to `seen`.
fn check(
    game: &Game,
    truth: &HashMap<Move, Verdict>,
    random: &mut impl Rng,
    seen: &mut HashSet<(Value, bool)>,
) -> Report {
    let goal = if random.random() { Goal::BestMove } else { Goal::EveryMove };
    let limit = ClockedLimit::Nodes(1 << random.random_range(6..13));
    let report = search(game, goal, limit, random.random(), &Job::new()).unwrap();
    let claims = report.moves.iter().map(|(mv, claim)| (*claim, truth[mv]));
    for (claim, truth) in claims.chain([(report.verdict, *truth.values().max().unwrap())]) {
        let Some(claim) = claim else { continue };
        let expected = Verdict::new(truth.value, claim.plies.and(truth.plies));
        assert_eq!(claim, expected, "{}: {:?} from {}: {report:?}", game.rules(), game.moves(), game.positions()[0]);
        seen.insert((claim.value, claim.plies.is_some()));
    }
    let mut followed = game.clone();
    // A line may pass through a position for the third time only at its end.
    report.line.iter().for_each(|&mv| followed.play(mv).unwrap());
    report
}

#[test]
fn every_verdict_agrees_with_the_solver() {
    let (mut random, mut seen) = (ChaCha8Rng::seed_from_u64(1), HashSet::new());
    for _ in 0..120 {
        let Some(rules) = small_rules(&mut random) else { continue };
        let table = Engine::new().solve(rules, &Job::new()).unwrap();
        for _ in 0..4 {
            let mut game = Game::new(rules.with_endless(true));
            while game.outcome().is_none() && game.moves().len() < 24 {
                check(&game, &table.moves(&game.position()).unwrap().into_iter().collect(), &mut random, &mut seen);
                game.play(game.legal_moves().choose(&mut random).unwrap()).unwrap();
            }
        }
    }
    assert_eq!(seen.len(), 5, "draws, and wins and losses with and without distances: {seen:?}");
}

/// Every position that can follow the start of some rules, with the positions before each.
struct Graph {
    positions: Vec<Position>,
    numbers: HashMap<Position, usize>,
    parents: Vec<Vec<usize>>,
}

impl Graph {
    fn new(rules: Rules, most: usize) -> Option<Graph> {
        let start = Position::new(rules);
        let (mut positions, mut numbers, mut parents) = (vec![start], HashMap::from([(start, 0)]), vec![Vec::new()]);
        for number in 0..most {
            let Some(&position) = positions.get(number) else { return Some(Graph { positions, numbers, parents }) };
            for (_, next) in position.successors() {
                let next = *numbers.entry(next).or_insert_with(|| {
                    positions.push(next);
                    parents.push(Vec::new());
                    positions.len() - 1
                });
                parents[next].push(number);
            }
        }
        None
    }

    /// Each move's verdict, in the game where the positions that `game` has seen twice are finished draws.
    fn solve(&self, game: &Game) -> HashMap<Move, Verdict> {
        let mut open: Vec<usize> = self.positions.iter().map(|position| position.legal_moves().count()).collect();
        game.positions()
            .iter()
            .filter(|position| game.would_draw(position))
            .for_each(|drawn| open[self.numbers[drawn]] = 0);
        let (mut verdicts, mut decided) = (vec![Verdict::DRAW; open.len()], VecDeque::new());
        for (number, position) in self.positions.iter().enumerate().filter(|(_, position)| position.winner().is_some())
        {
            verdicts[number] = Verdict::new(Value::of(position.outcome().unwrap(), position.turn()), Some(0));
            decided.push_back(number);
        }
        while let Some(number) = decided.pop_front() {
            for &parent in &self.parents[number] {
                if open[parent] > 0 {
                    open[parent] = if verdicts[number].value == Value::Loss { 0 } else { open[parent] - 1 };
                    if open[parent] == 0 {
                        verdicts[parent] = verdicts[number].one_move_earlier();
                        decided.push_back(parent);
                    }
                }
            }
        }
        game.position().successors().map(|(mv, next)| (mv, verdicts[self.numbers[&next]].one_move_earlier())).collect()
    }
}

/// A move that keeps the game going if one does, for another turn at least, and more often than not returns to an
/// earlier position.
fn shuffle(game: &Game, truth: &HashMap<Move, Verdict>, random: &mut impl Rng) -> Move {
    let returning = random.random_ratio(3, 4);
    let undoing = game.moves().iter().nth_back(1).and_then(|mv| Some(Move::Shift { from: mv.to(), to: mv.from()? }));
    let rank = |&(mv, next): &(Move, Position)| {
        let returns = game.occurrences(&next) > 0 || Some(mv) == undoing;
        (
            !next.is_over() && !game.would_draw(&next),
            truth[&mv].plies != Some(2),
            returning && returns,
            random.random::<u32>(),
        )
    };
    game.position().successors().max_by_key(rank).unwrap().0
}

#[test]
fn every_verdict_holds_under_repetitions_on_any_board_and_with_the_oldest_stone() {
    let (mut random, mut seen) = (ChaCha8Rng::seed_from_u64(2), HashSet::new());
    let named = [
        "tapatan",
        "achi",
        "misere",
        "infinite",
        "rota",
        "shisima",
        "tsoro",
        "rota --oldest",
        "rota --misere",
        "picaria-13",
    ];
    let mut games: Vec<(Rules, usize)> = named.iter().map(|name| (name.parse().unwrap(), 1_000_000)).collect();
    let boards = (0..800).filter_map(|_| sketch::random_board(&mut |below| random.random_range(0..below)));
    games.extend(boards.map(|(_, rules)| (rules, 4000)));
    let (mut changed_by_history, mut with_order) = (0, 0);
    for (rules, most_positions) in games {
        let Some(graph) = Graph::new(rules, most_positions) else { continue };
        for _ in 0..if graph.positions.len() < 10_000 { 3 } else { 1 } {
            let mut game = Game::new(rules);
            while game.outcome().is_none() && game.moves().len() < 24 {
                let truth = graph.solve(&game);
                let report = check(&game, &truth, &mut random, &mut seen);
                with_order += usize::from(rules.oldest() && report.verdict.is_some());
                if game.positions().iter().any(|position| game.would_draw(position)) {
                    let bare = graph.solve(&Game::from_position(game.position()));
                    changed_by_history += report
                        .moves
                        .iter()
                        .filter(|(mv, claim)| {
                            claim.is_some_and(|claim| claim.value != bare[mv].value || claim.plies > bare[mv].plies)
                        })
                        .count();
                }
                game.play(shuffle(&game, &truth, &mut random)).unwrap();
            }
        }
    }
    assert!(seen.len() == 5 && changed_by_history > 5 && with_order > 50, "{seen:?} {changed_by_history} {with_order}");
}

#[test]
fn a_move_that_repeats_is_a_draw_and_no_win_runs_through_one() {
    let game = after("tapatan", "b3 c1 a2 c3 b2 a1 b2-a3 c1-c2 a3-b2 c2-c1 b2-a3 c1-c2 a3-b2");
    let (bare, played) =
        (report(&Game::from_position(game.position()), Goal::EveryMove), report(&game, Goal::EveryMove));
    let verdict =
        |report: &Report| report.moves.iter().find(|(mv, _)| mv.to_string() == "c2-c1").unwrap().1.unwrap().value;
    assert_eq!((verdict(&bare), verdict(&played)), (Value::Win, Value::Draw));
    assert!(played.verdict.is_none_or(|verdict| verdict.value != Value::Win));
}

//! Listing positions, against a plain walk over every move.

use std::collections::HashSet;

use oxo_engine::{Encoding, Engine, Job, Positions};
use oxo_rules::{Player, Position, Rules};

use crate::rules;

const GAMES: [&str; 12] = [
    "standard",
    "tic-tac-toe",
    "misere",
    "achi",
    "--stones 3 --centre locked",
    "--stones 3 --centre late --movement orthogonal",
    "--stones 3 --movement orthogonal --oldest",
    "--size 4x3 --stones 3 --movement none",
    "rota",
    "shisima",
    "tsoro",
    "--board size:3x3/closed:b2 --stones 3 --movement king",
];

fn positions(rules: Rules) -> Positions {
    Engine::new().positions(rules, &Job::new()).unwrap()
}

fn walk(rules: Rules) -> HashSet<Position> {
    let (mut seen, mut waiting) = (HashSet::new(), vec![Position::new(rules)]);
    while let Some(position) = waiting.pop() {
        if seen.insert(position) {
            waiting.extend(position.successors().map(|(_, next)| next));
        }
    }
    seen
}

fn observation(position: &Position) -> Vec<i8> {
    let encoding = Encoding::of(position.rules());
    let mut observation = vec![0; encoding.observation_len()];
    encoding.observe(position, position.turn(), &mut observation);
    observation
}

#[test]
fn each_reachable_position_comes_once_in_order_or_shuffled() {
    for flags in GAMES {
        let (positions, reached) = (positions(rules(flags)), walk(rules(flags)));
        for seed in [None, Some(1)] {
            let listed: Vec<_> = positions.iter(seed, false).collect();
            assert_eq!(listed.len(), reached.len(), "{flags}");
            assert!(HashSet::from_iter(listed) == reached, "{flags}");
        }
        assert!(positions.rough_count(false) >= reached.len() as u64);
    }
}

#[test]
fn up_to_symmetry_no_two_positions_look_alike_and_none_is_left_out() {
    for flags in GAMES {
        let symmetries = rules(flags).symmetries();
        let class = |position: Position| symmetries.iter().map(|turn| observation(&turn.position(&position))).min();
        let listed: Vec<_> = positions(rules(flags)).iter(None, true).map(class).collect();
        let classes: HashSet<_> = walk(rules(flags)).into_iter().map(class).collect();
        assert_eq!(listed.len(), classes.len(), "{flags}");
        assert!(HashSet::from_iter(listed) == classes, "{flags}");
    }
    assert_eq!(positions(rules("tic-tac-toe")).iter(None, true).count(), 765);
}

#[test]
fn a_sample_is_uniform() {
    let positions = positions(rules("tic-tac-toe"));
    let (mut all, mut sampled) = ([0.0; 10], [0.0; 10]);
    positions.iter(None, false).for_each(|position| all[position.placed()] += 1.0);
    for seed in 0..2739 {
        positions.iter(Some(seed), false).take(2).for_each(|position| sampled[position.placed()] += 1.0);
    }
    // Chi-squared with nine degrees of freedom is above 28 once in a thousand.
    let chi_squared: f64 = all.iter().zip(sampled).map(|(all, sampled)| (sampled - all) * (sampled - all) / all).sum();
    assert!(chi_squared < 28.0, "{sampled:?} against {all:?}");
}

#[test]
fn actions_name_their_moves_and_carry_their_values() {
    for flags in GAMES {
        let (positions, encoding) = (positions(rules(flags)), Encoding::of(rules(flags)));
        let table = Engine::new().solve(rules(flags), &Job::new()).unwrap();
        assert_eq!(encoding.actions().count(), encoding.action_count());
        for position in positions.iter(Some(2), false).take(300) {
            let labels = positions.labels(&position);
            let named = |&(action, verdict)| (encoding.move_of(&position, action).unwrap(), verdict);
            assert_eq!(Some(labels.actions.iter().map(named).collect()), table.moves(&position), "{position}");
            assert!(labels.actions.is_sorted_by_key(|(action, _)| action));
        }
    }
}

#[test]
fn an_observation_has_the_order_and_the_stones_in_hand() {
    let position = rules("infinite").parse_position("XO./.X./... O b2,a1/b1").unwrap();
    assert_eq!(position.turn(), Player::O);
    assert_eq!(observation(&position), [0, 1, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 0, 2, 1]);
}

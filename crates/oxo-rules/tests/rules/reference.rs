//! The counts in `testdata/solved.jsonl` and `boards.jsonl`, which another program computed.

use std::collections::{HashMap, HashSet};
use std::fs;

use oxo_rules::{Move, Player, Position, Rules, perft};
use serde_json::Value;

/// The engine's `every_reference_count` walks the larger games, with a quicker set.
const QUICK_POSITIONS: u64 = 200_000;

fn rows_of(file: &str, count: usize) -> Vec<(Rules, Value)> {
    let row = |line| {
        let row: Value = serde_json::from_str(line).unwrap();
        (crate::rules(row["rules"].as_str().unwrap()), row)
    };
    let text = fs::read_to_string(format!("{}/../../testdata/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let rows: Vec<_> = text.lines().map(row).collect();
    assert_eq!(rows.len(), count);
    rows
}

fn rows() -> Vec<(Rules, Value)> {
    rows_of("solved.jsonl", 17)
}

/// Walks the game, and checks on the way that every position met is accepted as a setup.
fn reachable(rules: Rules) -> u64 {
    // The boards of the reference fit in 64 bits a player.
    let key = |position: &Position| {
        let bits = |player| position.stones(player).iter().map(|c| 1u64 << c.index()).sum::<u64>();
        (bits(Player::X), bits(Player::O) << 1 | u64::from(position.turn() == Player::O))
    };
    let mut open = vec![Position::new(rules)];
    let mut seen = HashSet::from([key(&open[0])]);
    while let Some(position) = open.pop() {
        assert_eq!(oxo_rules::Setup::from(position).position(rules), Ok(position));
        open.extend(position.successors().map(|(_, next)| next).filter(|p| seen.insert(key(p))));
    }
    seen.len() as u64
}

#[test]
fn perft_equals_every_reference_row() {
    for (rules, row) in rows() {
        let depth = row["perft"].as_array().unwrap().len();
        assert_eq!(Value::from(perft(Position::new(rules), depth)), row["perft"], "{rules}");
    }
}

#[test]
fn small_games_reach_as_many_positions_as_the_reference() {
    let mut rows = rows();
    rows.retain(|(_, row)| row["reachable"].as_u64().unwrap() <= QUICK_POSITIONS);
    assert_eq!(rows.len(), 13);
    for (rules, row) in rows {
        assert_eq!(reachable(rules), row["reachable"], "{rules}");
    }
}

#[test]
fn cells_and_moves_are_padded_as_one_word() {
    let [place, shift]: [Move; 2] = ["k11", "a1-c3"].map(|text| text.parse().unwrap());
    assert_eq!(format!("{place:<5}|{shift:>7}|"), "k11  |  a1-c3|");
}

#[test]
fn the_reference_notation_prints_back_unchanged() {
    for (rules, row) in rows() {
        assert_eq!(crate::rules(&rules.to_string()), rules);
        for sample in row["samples"].as_array().unwrap() {
            let text = sample["position"].as_str().unwrap();
            let position = rules.parse_position(text).unwrap();
            assert_eq!(position.to_string(), text);
            for best in sample["best"].as_array().unwrap() {
                let mv = position.parse_move(best.as_str().unwrap()).unwrap();
                assert_eq!((&Value::from(mv.to_string()), position.check(mv)), (best, Ok(())));
            }
        }
    }
}

/// Counts to depth `first + second`, going on only once from each position that several sequences reach.
fn perft_in_two_halves(rules: Rules, first: usize, second: usize) -> Vec<u64> {
    let mut ways = HashMap::from([(Position::new(rules), 1)]);
    for _ in 0..first {
        for (position, count) in std::mem::take(&mut ways) {
            position.successors().for_each(|(_, next)| *ways.entry(next).or_default() += count);
        }
    }
    let mut deeper = vec![0; second];
    for (position, count) in ways {
        deeper.iter_mut().zip(perft(position, second)).for_each(|(total, leaves)| *total += count * leaves);
    }
    [perft(Position::new(rules), first), deeper].concat()
}

#[test]
fn the_other_boards_equal_the_reference_in_perft_and_reachable_positions() {
    for (rules, row) in rows_of("boards.jsonl", 8) {
        assert_eq!(Value::from(perft_in_two_halves(rules, 6, 4)), row["perft"], "{rules}");
        let mut open = vec![Position::new(rules)];
        let mut seen = HashSet::from([open[0]]);
        while let Some(position) = open.pop() {
            assert_eq!(rules.parse_position(&position.to_string()), Ok(position));
            open.extend(position.successors().map(|(_, next)| next).filter(|&next| seen.insert(next)));
        }
        assert_eq!(seen.len(), row["reachable"], "{rules}");
    }
}

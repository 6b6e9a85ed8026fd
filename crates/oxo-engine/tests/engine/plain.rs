//! A plain solver to compare with: a hash map of every reachable position, with no index and no symmetry.

use std::collections::{HashMap, VecDeque};

use oxo_engine::{Value, Verdict};
use oxo_rules::{Position, Rules};

/// Every reachable position, the empty board first, with its verdict for the player to move.
pub(crate) fn solve(rules: Rules) -> Vec<(Position, Verdict)> {
    solve_from(Position::new(rules), |_| false)
}

/// As `solve`, from `start`, where arriving at a `drawn` position ends the game.
pub(crate) fn solve_from(start: Position, drawn: impl Fn(&Position) -> bool) -> Vec<(Position, Verdict)> {
    let mut positions = vec![start];
    let mut numbers = HashMap::from([(positions[0], 0u32)]);
    let mut predecessors = vec![Vec::new()];
    let mut undecided_moves = Vec::new();
    while let Some(&position) = positions.get(undecided_moves.len()) {
        for (_, next) in position.successors() {
            let number = *numbers.entry(next).or_insert_with(|| {
                positions.push(next);
                predecessors.push(Vec::new());
                positions.len() as u32 - 1
            });
            predecessors[number as usize].push(undecided_moves.len() as u32);
        }
        undecided_moves.push(position.legal_moves().count());
    }

    let mut verdicts = vec![Verdict::DRAW; positions.len()];
    let mut decided = VecDeque::new();
    for (number, position) in positions.iter().enumerate() {
        if let Some(winner) = position.winner() {
            let value = if winner == position.turn() { Value::Win } else { Value::Loss };
            verdicts[number] = Verdict { value, plies: Some(0) };
            decided.push_back(number);
        }
    }
    while let Some(number) = decided.pop_front() {
        let Verdict { value, plies } = verdicts[number];
        for earlier in predecessors[number].iter().map(|&earlier| earlier as usize) {
            undecided_moves[earlier] -= 1;
            if verdicts[earlier] == Verdict::DRAW
                && !drawn(&positions[earlier])
                && (value == Value::Loss || undecided_moves[earlier] == 0)
            {
                verdicts[earlier] = Verdict { value: !value, plies: plies.map(|plies| plies + 1) };
                decided.push_back(earlier);
            }
        }
    }
    positions.into_iter().zip(verdicts).collect()
}

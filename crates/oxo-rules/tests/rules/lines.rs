//! Which sets of cells are lines.

use std::collections::HashSet;

use oxo_rules::{Cell, CellSet, Rules};

use crate::{cells, rules};

/// Tries every three cells of the board, and checks that the lines are the straight, adjacent ones.
fn count_triples(rules: Rules) -> usize {
    let all: Vec<Cell> = rules.cells().iter().collect();
    let gap = |a: Cell, b: Cell| (b.column() as isize - a.column() as isize, b.row() as isize - a.row() as isize);
    let mut found = HashSet::new();
    for (i, &a) in all.iter().enumerate() {
        for (j, &b) in all.iter().enumerate().skip(i + 1) {
            for &c in &all[j + 1..] {
                let (across, down) = gap(a, b);
                let straight = gap(b, c) == (across, down) && across.abs() <= 1 && down <= 1;
                let triple: CellSet = [a, b, c].into_iter().collect();
                assert_eq!(rules.has_line(triple), straight, "{a} {b} {c} under {rules}");
                found.extend(straight.then_some(triple));
            }
        }
    }
    assert_eq!(rules.lines().len(), found.len());
    assert_eq!(rules.lines().into_iter().collect::<HashSet<_>>(), found);
    found.len()
}

#[test]
fn every_triple_counts_and_none_wraps_round_an_edge() {
    for (size, lines) in [("3", 8), ("4", 24), ("5", 48), ("11x3", 56), ("3x11", 56), ("11", 360)] {
        assert_eq!(count_triples(rules(&format!("--size {size} --line 3"))), lines, "{size}");
    }
}

#[test]
fn a_square_counts_only_when_asked_and_never_wraps() {
    let (plain, squares) = (rules("--size 11"), rules("--size 11 --squares"));
    assert!(squares.has_line(cells("j10 k10 j11 k11")));
    assert!(!plain.has_line(cells("j10 k10 j11 k11")));
    assert!(!squares.has_line(cells("k1 a2 k2 a3")));
    assert_eq!(squares.lines().len() - plain.lines().len(), 100);
}

#[test]
fn diagonals_can_be_turned_off() {
    assert!(!rules("nine-holes").has_line(cells("a1 b2 c3")));
    assert_eq!(rules("nine-holes").lines().len(), 6);
}

#[test]
fn no_stone_steps_round_an_edge() {
    let king = rules("--size 11 --movement king");
    assert_eq!(king.reach(crate::cell("k1")), cells("j1 j2 k2"));
    assert_eq!(king.reach(crate::cell("a11")), cells("a10 b10 b11"));
}

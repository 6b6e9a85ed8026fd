//! Where each argument holds, and where it is worth trying.

use oxo_rules::{Movement, Position, Rules};

use super::Argument;

/// The search for a blockade keeps a set of lines in one word.
pub(super) const MOST_LINES: usize = 128;
/// Five in a row has a potential of 1.9 on 7x7 and of 3 on 8x8, whose published proof took 17 hours.
const HOPELESS_POTENTIAL: f64 = 3.0;
/// A win with longer lines takes a board and a depth that a full-width search cannot reach.
const LONGEST_LINE_TO_WIN: usize = 4;

/// Every argument needs normal play (not misère), and a game that starts empty with every cell open. Only the first
/// stone may be kept from one cell: a defender who starts imagines the attacker's stone there.
pub(super) fn is_plain_placing(rules: Rules) -> bool {
    let start = Position::new(rules);
    let all_open = start.placed() == 0 && rules.closed().is_empty();
    !rules.misere() && all_open && (rules.cells() - start.placements()).len() <= 1
}

/// The argument by which blocking every line proves a draw, and the most stones that the defender may use for it.
pub(super) fn draw_by_blocking(rules: Rules) -> Option<(Argument, usize)> {
    if !is_plain_placing(rules) {
        return None;
    } else if rules.movement() == Movement::None {
        return Some((Argument::Blockade, rules.cells().len()));
    }
    // The blockers never move, so there must be another stone that always can, wherever it stands.
    let jumps = rules.cells().iter().all(|from| rules.reach(from) == rules.cells() - from);
    (jumps && !rules.oldest()).then_some((Argument::Fortress, rules.stones() - 1))
}

pub(super) fn may_draw(rules: Rules) -> bool {
    let lines = rules.lines();
    let potential: f64 = lines.iter().map(|line| 0.5f64.powi(line.len() as i32)).sum();
    let within_reach = potential < HOPELESS_POTENTIAL || has_short_lines(rules);
    draw_by_blocking(rules).is_some() && lines.len() <= MOST_LINES && within_reach
}

pub(super) fn may_win(rules: Rules) -> bool {
    is_plain_placing(rules) && has_short_lines(rules)
}

fn has_short_lines(rules: Rules) -> bool {
    rules.lines().iter().any(|line| line.len() <= LONGEST_LINE_TO_WIN)
}

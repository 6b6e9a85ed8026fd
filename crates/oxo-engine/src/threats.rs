//! Wins and threats one move ahead, found from the rules alone.

use oxo_rules::{CellSet, Move, Position};

/// A move with which the player to move wins at once, in any way.
pub(crate) fn wins_at_once(position: &Position) -> Option<Move> {
    position.successors().find(|(_, next)| next.winner() == Some(position.turn())).map(|(mv, _)| mv)
}

/// The cells on which the player to move can win with a line.
pub(crate) fn winning_cells(position: &Position) -> CellSet {
    let mover = position.turn();
    let wins = |next: &Position| next.winner() == Some(mover) && next.rules().has_line(next.stones(mover));
    position.successors().filter(|(_, next)| wins(next)).map(|(mv, _)| mv.to()).collect()
}

/// The empty cells on which the player who is not to move wins with a line, if some move lets them.
pub(crate) fn threats(position: &Position) -> CellSet {
    position.successors().flat_map(|(_, next)| winning_cells(&next)).collect::<CellSet>() & position.empty_cells()
}

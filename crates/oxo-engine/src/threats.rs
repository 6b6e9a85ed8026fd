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

/// Whether the move that led to `next` loses neither at once nor to the reply.
pub(crate) fn is_safe(next: &Position) -> bool {
    next.winner() != Some(next.turn()) && wins_at_once(next).is_none()
}

/// Where every move loses to the reply, those that a person would play: they block a threat, and leave the fewest.
pub(crate) fn best_blocks(position: &Position) -> Vec<Move> {
    let threatened = threats(position);
    let left = |(mv, next): (Move, Position)| (mv, (!threatened.contains(mv.to()), winning_cells(&next).len()));
    let moves: Vec<_> = position.successors().filter(|(_, next)| !next.is_over()).map(left).collect();
    let least = moves.iter().map(|&(_, left)| left).min();
    moves.into_iter().filter(|&(_, left)| Some(left) == least).map(|(mv, _)| mv).collect()
}

//! Reading the best line out of the table.

use oxo_rules::Move;

use super::board::Board;
use super::tactics::Tactic;
use super::transpositions::Transpositions;

const LONGEST: usize = 40;

/// `first`, and then the moves that the search expects, for as long as the table or a tactic gives one.
pub(super) fn expected(mut board: Board, table: &Transpositions, first: Move) -> Vec<Move> {
    let (mut line, mut seen, mut next) = (Vec::new(), vec![board.key()], Some(first));
    while let Some(mv) = next {
        line.push(mv);
        board.play(mv);
        let position = *board.position();
        if position.is_over() || board.is_drawn() || seen.contains(&board.key()) || line.len() == LONGEST {
            break;
        }
        seen.push(board.key());
        let known = table.get(board.key()).and_then(|entry| entry.best);
        next = match board.tactic(LONGEST as u32) {
            Tactic::Wins { by, .. } => Some(by),
            Tactic::Forced { cells, .. } if known.is_none() && cells.len() <= 1 => {
                // With no defence left, the natural move is still to block a line.
                let cells = if cells.is_empty() { board.gaps(!position.turn(), 1) } else { cells };
                position.legal_moves().find(|mv| cells.contains(mv.to())).or(position.legal_moves().next())
            }
            _ => known,
        };
    }
    line
}

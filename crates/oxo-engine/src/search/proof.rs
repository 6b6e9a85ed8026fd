//! The exhaustive search behind exact distances and draws. It guesses nothing and ignores history.

use oxo_rules::{Move, Movement, Player, Position};

use super::alpha_beta::FARTHEST;
use super::board::Board;
use super::budget::{Budget, Stop};
use super::move_list::{MOVES_PER_NODE, MoveList};
use super::tactics::Tactic;
use super::transpositions::Transpositions;
use crate::{Value, Verdict};

/// What is known of one player's quickest forced win: it takes from `fewest` to `most` plies.
#[derive(Clone, Copy)]
struct Distance {
    fewest: u32,
    most: u32,
    best: Option<Move>,
}

struct Prover<'a> {
    board: Board,
    budget: &'a mut Budget,
    /// For the mover's win, and for the other player's.
    known: [Transpositions<Distance>; 2],
    moves: MoveList,
}

/// Adds distances to the verdicts of `position`'s moves, and finds missing verdicts, nearest endings first. So a
/// win that has a distance is never slower than one that has none.
pub(super) fn measure(
    position: Position,
    moves: &mut [(Move, Option<Verdict>)],
    budget: &mut Budget,
    until_first_win: bool,
) -> Result<(), Stop> {
    let mut prover = Prover {
        board: Board::new(position),
        budget,
        known: [Transpositions::new(), Transpositions::new()],
        moves: MoveList::default(),
    };
    let (rules, mover) = (position.rules(), position.turn());
    let last_ply = (rules.movement() == Movement::None).then(|| rules.placements() - position.placed());
    for plies in 1..=last_ply.map_or(FARTHEST, |plies| plies as u32) {
        // Wins get their distance together, so that running out of budget never makes one look better than its equals.
        let mut wins = Vec::new();
        for (index, (mv, verdict)) in moves.iter_mut().enumerate() {
            for (value, winner) in [(Value::Win, mover), (Value::Loss, !mover)] {
                let open = verdict.is_none_or(|known| known == Verdict::new(value, None));
                if open && prover.forces_after(*mv, winner, plies - 1)? {
                    *verdict = Some(Verdict::new(value, (value == Value::Loss).then_some(plies)));
                    wins.extend((value == Value::Win).then_some(index));
                }
            }
            if last_ply == Some(plies as usize) {
                verdict.get_or_insert(Verdict::DRAW);
            }
        }
        for &index in &wins {
            moves[index].1 = Some(Verdict::new(Value::Win, Some(plies)));
        }
        if !wins.is_empty() && until_first_win {
            break;
        }
    }
    Ok(())
}

impl Prover<'_> {
    fn forces_after(&mut self, mv: Move, winner: Player, plies: u32) -> Result<bool, Stop> {
        let before = self.board.play(mv);
        let forced = self.forces(winner, plies);
        self.board.take_back(mv, before);
        forced
    }

    /// Whether `winner` can force a win within `plies`.
    fn forces(&mut self, winner: Player, plies: u32) -> Result<bool, Stop> {
        self.budget.spend(1)?;
        let position = *self.board.position();
        if plies == 0 || position.is_over() {
            return Ok(position.winner() == Some(winner));
        }
        let attacking = position.turn() == winner;
        let cells = match self.board.tactic(plies) {
            Tactic::Wins(_) => return Ok(attacking),
            _ if self.board.out_of_reach(winner, plies) => return Ok(false),
            Tactic::Block(cells) | Tactic::Parry(cells) => cells,
            Tactic::Free => position.empty_cells(),
        };
        let (key, side) = (self.board.key(), usize::from(attacking));
        let unknown = Distance { fewest: 1, most: u32::MAX, best: None };
        let mut known = self.known[side].get(&key).unwrap_or(unknown);
        if plies < known.fewest || plies >= known.most {
            return Ok(plies >= known.most);
        }
        let places = self.moves.push(&self.board, cells, [known.best, None]);
        self.budget.spend(places.len() / MOVES_PER_NODE)?;
        // One move is enough: the attacker's to force the win, the defender's to escape it.
        let mut forced = !attacking;
        for place in places.clone() {
            let mv = self.moves.get(place);
            if self.forces_after(mv, winner, plies - 1)? == attacking {
                (forced, known.best) = (attacking, Some(mv));
                break;
            }
        }
        self.moves.pop(places);
        if forced {
            known.most = plies;
        } else {
            known.fewest = plies + 1;
        }
        self.known[side].set(key, known);
        Ok(forced)
    }
}

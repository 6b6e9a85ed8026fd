//! The exhaustive search behind exact distances and draws. It guesses nothing, and what it finds holds in the game
//! being played, where a position that has been seen twice is a finished draw.

use oxo_rules::{Game, Move, Player, Position};

use super::alpha_beta::FARTHEST;
use super::board::{Board, plies_left};
use super::evaluator::{Evaluator, Role, Style, merit_of};
use super::geometry::Geometry;
use super::key::{Key, random_key};
use super::move_list::{FIRST, MOVES_PER_NODE, MoveList};
use super::tactics::Tactic;
use super::transpositions::{Entry, Transpositions};
use crate::budget::{Budget, Stop};
use crate::{Value, Verdict};

pub(super) struct ExhaustiveSearch<'a> {
    board: Board<'a>,
    pub(super) budget: &'a mut Budget,
    /// Its bounds are on the plies that one player's quickest forced win takes.
    known: Transpositions,
    /// Only to put moves in order.
    evaluator: Evaluator<'a>,
    moves: MoveList,
}

impl<'a> ExhaustiveSearch<'a> {
    pub(super) fn new(
        game: &Game,
        geometry: &'a Geometry,
        known: Transpositions,
        budget: &'a mut Budget,
    ) -> ExhaustiveSearch<'a> {
        let evaluator = Evaluator::new(geometry.axes(), Style::of(&game.position()).network());
        ExhaustiveSearch { board: Board::new(geometry, game), budget, known, evaluator, moves: MoveList::default() }
    }

    /// Adds distances to the verdicts of the position's moves, and finds missing verdicts, nearest endings first. So a
    /// win that has a distance is never slower than one that has none.
    pub(super) fn measure(&mut self, moves: &mut [(Move, Option<Verdict>)], until_first_win: bool) -> Result<(), Stop> {
        let position = *self.board.position();
        let mover = position.turn();
        for (mv, verdict) in moves.iter_mut() {
            if self
                .after(*mv, |exhaustive| exhaustive.board.position().winner().is_none() && exhaustive.board.is_drawn())
            {
                *verdict = Some(Verdict::DRAW);
            }
        }
        let last_ply = plies_left(&position);
        for plies in 1..=last_ply.unwrap_or(FARTHEST) {
            // Wins get their distance together, so that running out of budget never makes one look better than its
            // equals.
            let mut wins = Vec::new();
            for (index, (mv, verdict)) in moves.iter_mut().enumerate() {
                for (value, winner) in [(Value::Win, mover), (Value::Loss, !mover)] {
                    let open = verdict.is_none_or(|known| known == Verdict::new(value, None));
                    if open && self.forces_after(*mv, winner, plies - 1)? {
                        *verdict = Some(Verdict::new(value, (value == Value::Loss).then_some(plies)));
                        wins.extend((value == Value::Win).then_some(index));
                    }
                }
                if last_ply == Some(plies) {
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

    /// The game to its end from `first`, after which `winner` wins in exactly `plies`, that move included.
    pub(super) fn line(mut self, first: Move, winner: Player, plies: u32) -> Result<Vec<Move>, Stop> {
        let mut line = vec![first];
        self.board.play(first);
        for left in (0..plies - 1).rev() {
            let position = *self.board.position();
            for mv in self.likeliest_first(winner) {
                let keeps = match position.turn() == winner {
                    true => self.forces_after(mv, winner, left)?,
                    false => left == 0 || !self.forces_after(mv, winner, left - 1)?,
                };
                if keeps {
                    line.push(mv);
                    self.board.play(mv);
                    break;
                }
            }
        }
        Ok(line)
    }

    pub(super) fn position(&self) -> &Position {
        self.board.position()
    }

    /// The legal moves, with `winner`'s threats first: of equal defences, one that blocks a line looks the most natural.
    pub(super) fn likeliest_first(&self, winner: Player) -> Vec<Move> {
        let threats = self.board.gaps(winner, 1);
        let known = self.known.get(self.key(winner)).and_then(|entry| entry.best);
        let mut moves: Vec<_> = self.position().legal_moves().collect();
        moves.sort_by_key(|&mv| (!threats.contains(mv.to()), Some(mv) != known));
        moves
    }

    fn key(&self, winner: Player) -> Key {
        self.board.key() ^ const { [random_key(0, 2), random_key(1, 2)] }[winner as usize]
    }

    #[inline]
    pub(super) fn after<T>(&mut self, mv: Move, look: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.board.play(mv);
        let seen = look(self);
        self.board.take_back(mv, before);
        seen
    }

    pub(super) fn forces_after(&mut self, mv: Move, winner: Player, plies: u32) -> Result<bool, Stop> {
        self.after(mv, |exhaustive| exhaustive.forces(winner, plies))
    }

    /// Whether `winner` can force a win within `plies`.
    fn forces(&mut self, winner: Player, plies: u32) -> Result<bool, Stop> {
        self.budget.spend(1)?;
        let position = *self.board.position();
        if plies == 0 || position.is_over() || self.board.is_drawn() {
            return Ok(position.winner() == Some(winner));
        }
        let attacking = position.turn() == winner;
        if self.board.out_of_reach(winner, plies) {
            return Ok(false);
        }
        let cells = match self.board.tactic(plies) {
            Tactic::Wins { .. } => return Ok(attacking),
            Tactic::Forced { cells, .. } if cells.is_empty() => return Ok(!attacking),
            Tactic::Forced { cells, .. } => cells,
            Tactic::Free => position.empty_cells(),
        };
        let unknown = Entry { lower: 1, upper: i16::MAX, depth: 0, best: None };
        let mut known = self.known.get(self.key(winner)).unwrap_or(unknown);
        if (plies as i16) < known.lower || plies as i16 >= known.upper {
            return Ok(plies as i16 >= known.upper);
        }
        let merits = self.evaluator.merits(&position, cells, Role::Target);
        let places =
            self.moves.push(&position, cells, |mv| merit_of(mv, &merits) + i32::from(Some(mv) == known.best) * FIRST);
        self.budget.spend(places.len() / MOVES_PER_NODE)?;
        // One move is enough: the attacker's to force the win, the defender's to escape it.
        let mut forced = !attacking;
        while let Some((mv, _)) = self.moves.next(&places) {
            if self.forces_after(mv, winner, plies - 1)? == attacking {
                (forced, known.best) = (attacking, Some(mv));
                break;
            }
        }
        self.moves.pop(places);
        if forced {
            known.upper = plies as i16;
        } else {
            known.lower = plies as i16 + 1;
        }
        self.known.set(self.key(winner), Entry { depth: 8 * plies as i32, ..known });
        Ok(forced)
    }
}

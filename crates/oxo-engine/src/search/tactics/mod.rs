//! Wins and threats that can be read off the board with no search. All of it is exact in the game being played, so
//! proofs may rest on it. Where a shortcut's reasoning does not hold, it finds nothing.

mod misere;
mod moving_threat;
mod threat_sequence;

use oxo_rules::{Cell, CellSet, Move, Movement, Phase, Player};

use super::board::{Board, placements_left};

/// A win is ruled out from the line counts only if the player has at most this many turns left.
const NEAR: usize = 3;

/// What the threats on the board mean for the mover, in a game that is not over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tactic {
    /// This move wins within `plies`.
    Wins { by: Move, plies: u32 },
    /// Any move that does not go to one of `cells` loses within `plies`.
    Forced { cells: CellSet, plies: u32 },
    /// Nothing is forced.
    Free,
}

impl Board<'_> {
    /// The most urgent tactic that plays out within `plies`.
    #[inline(always)]
    pub(super) fn tactic(&mut self, plies: u32) -> Tactic {
        self.immediate(plies).unwrap_or_else(|| self.combination(plies))
    }

    /// The quick part: a line about to be made. `None` leaves the answer to [`combination`](Board::combination).
    #[inline(always)]
    pub(super) fn immediate(&self, plies: u32) -> Option<Tactic> {
        let mover = self.position().turn();
        if plies == 0 {
            return Some(Tactic::Free);
        }
        if self.position().rules().misere() {
            return Some(self.misere_tactic(plies));
        }
        if let Some(by) = self.winning_moves(mover).next() {
            return Some(Tactic::Wins { by, plies: 1 });
        }
        let threats: CellSet = self.winning_moves(!mover).map(Move::to).collect();
        if threats.is_empty() {
            None
        } else if plies < 2 || self.may_repeat() {
            Some(Tactic::Free)
        } else {
            Some(Tactic::Forced { cells: threats.single().map_or(CellSet::EMPTY, CellSet::from), plies: 2 })
        }
    }

    /// Where no line is about to be made: the mover's win by threats within `plies`, or else the other player's.
    #[inline(always)]
    pub(super) fn combination(&mut self, plies: u32) -> Tactic {
        let (mover, placements) = (self.position().turn(), self.free_placements());
        if self.position().phase() == Phase::Moving {
            let moving_threat = if plies >= 3 { self.moving_threat() } else { None };
            return moving_threat.map_or(Tactic::Free, |by| Tactic::Wins { by, plies: 3 });
        }
        if let Some(threat_sequence) = self.threat_sequence(mover, plies.min(placements)) {
            return Tactic::Wins { by: Move::Place(threat_sequence.first), plies: threat_sequence.plies };
        }
        match self.threat_sequence(!mover, plies.min(placements).saturating_sub(1)) {
            Some(threat_sequence) => Tactic::Forced {
                cells: threat_sequence.defences | self.gaps(mover, 2),
                plies: threat_sequence.plies + 1,
            },
            None => Tactic::Free,
        }
    }

    /// For each line that `player` could complete on their next turn, a move that does it.
    #[inline(always)]
    fn winning_moves(&self, player: Player) -> impl Iterator<Item = Move> {
        self.counts.lines(player, 1).filter_map(move |line| {
            let to: Cell = (line - self.position().stones(player)).first()?;
            if self.position().in_hand(player) > 0 {
                return (!self.position().rules().closed().contains(to)).then_some(Move::Place(to));
            }
            (self.stones_reaching(to, player) - line).first().map(|from| Move::Shift { from, to })
        })
    }

    /// Whether `player` is too far from every line to win within `plies`, whatever is played.
    #[inline(always)]
    pub(super) fn out_of_reach(&self, player: Player, plies: u32) -> bool {
        let (position, rules) = (self.position(), self.position().rules());
        let maker = if rules.misere() { !player } else { player };
        let turns = (plies as usize + usize::from(position.turn() == maker)) / 2;
        let placing_throughout = plies < placements_left(position);
        // A stone that moves may unblock a line, and one that slides or must be the oldest may be blocked in.
        let lines_tell = match rules.movement() {
            Movement::None => true,
            Movement::Jump if !rules.oldest() => placing_throughout || plies == 1,
            _ => placing_throughout,
        };
        lines_tell && turns <= NEAR && (1..=turns).all(|need| self.counts.lines(maker, need).next().is_none())
    }
}

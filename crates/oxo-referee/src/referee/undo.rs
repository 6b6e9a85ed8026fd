//! Taking moves back, and playing them again.

use oxo_rules::{Move, Outcome, Player};

use super::Referee;

impl Referee {
    /// Whether [`undo`](Referee::undo) would change anything.
    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some() || self.game().outcome().is_some_and(Outcome::is_declared)
    }

    /// Takes back a resignation or an agreed draw, or else a person's last move and the computer's reply. False if
    /// there is none of these.
    pub fn undo(&mut self) -> bool {
        if !self.record.game.reopen() {
            let Some(target) = self.undo_target() else { return false };
            self.rewind_to(target);
        }
        self.name_players();
        self.changed();
        true
    }

    /// Whether [`take_back`](Referee::take_back) would change anything.
    pub fn can_take_back(&self, player: Player) -> bool {
        self.before_last_move_of(player).is_some()
    }

    /// The moves that [`take_back`](Referee::take_back) would take back.
    pub fn taken_back_for(&self, player: Player) -> &[Move] {
        self.before_last_move_of(player).map_or(&[], |kept| &self.game().moves()[kept..])
    }

    /// Takes back `player`'s last move and whatever followed it, for opponents who each hold one side.
    pub fn take_back(&mut self, player: Player) {
        let Some(target) = self.before_last_move_of(player) else { return };
        self.rewind_to(target);
        self.name_players();
        self.changed();
    }

    /// Plays again what one [`undo`](Referee::undo) took back. False if there is nothing to redo.
    pub fn redo(&mut self) -> bool {
        let by_human = !self.is_computers_turn();
        if self.record.game.redo().is_none() {
            return false;
        }
        if by_human && self.is_computers_turn() {
            self.record.game.redo();
        }
        self.changed();
        true
    }

    /// How many moves were played before the last one that a person made. Between computers, before the last one.
    fn undo_target(&self) -> Option<usize> {
        let nobody_human = self.human_side().is_none();
        let people = Player::BOTH.into_iter().filter(|&player| nobody_human || self.seats[player].is_human());
        people.filter_map(|player| self.before_last_move_of(player)).max()
    }

    /// How many moves were played before `player`'s last one.
    fn before_last_move_of(&self, player: Player) -> Option<usize> {
        let earlier = &self.game().positions()[..self.game().moves().len()];
        earlier.iter().rposition(|position| position.turn() == player)
    }

    fn rewind_to(&mut self, plies: usize) {
        while self.game().moves().len() > plies {
            self.record.game.undo();
        }
    }
}

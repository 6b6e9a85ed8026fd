//! A game that is played by sending links, of which each player has a copy.

use oxo_records::GameUid;
use oxo_rules::{Game, Outcome, Player};

use super::Referee;
use crate::Fate;
use crate::link::shared_moves;

#[doc(hidden)]
impl Referee {
    /// The game's identity.
    pub fn uid(&self) -> Option<GameUid> {
        self.record.uid
    }

    /// The side that is played here, if the game is played by link.
    pub fn link_side(&self) -> Option<Player> {
        self.record.link_side
    }

    /// Saves the game even if nobody has played in it, so that a reply to its link finds it.
    pub fn keep(&mut self) {
        self.saver.note_player_act();
        self.saver.note_change(&self.record);
    }

    /// From now on the game is played by link, with `side` played here.
    pub fn play_by_link(&mut self, side: Player) {
        (self.record.link_side, self.remote) = (Some(side), true);
        self.keep();
    }

    /// Makes this a copy of the game that a link holds.
    pub fn catch_up(&mut self, uid: GameUid, game: &Game) {
        self.record.uid = Some(uid);
        if game != self.game() {
            if game.outcome() == Some(Outcome::Agreement) {
                self.series.offers.settle(Fate::Accepted);
            }
            self.saver.note_new_move(shared_moves(self.game(), game));
            self.record.game = game.clone();
            self.changed();
        }
        self.keep();
    }
}

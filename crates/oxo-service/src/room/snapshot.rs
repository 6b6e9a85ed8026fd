//! A room at one moment, and who may do what in it.

use oxo_records::GameUid;
use oxo_referee::{Fate, Offer, Proposal, Score, Seat};
use oxo_rules::{ByPlayer, Game, Move, Outcome, Player};
use serde::Serialize;

use super::keys::{Keys, Role};
use super::record::{News, Unsaved};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Verb {
    Move,
    Undo,
    Redo,
    Resign,
    Draw,
    Rematch,
    Accept,
    Decline,
    Withdraw,
    Invite,
    Free,
    Rename,
    Hint,
}

#[derive(Debug)]
pub(super) struct Snapshot {
    pub(super) version: u64,
    pub(super) keys: Keys,
    pub(super) news: News,
    pub(super) uid: Option<GameUid>,
    /// The only side that is played here, if the game is played by link.
    pub(super) link_side: Option<Player>,
    pub(super) game: Game,
    pub(super) seats: ByPlayer<Seat>,
    pub(super) opener: Player,
    pub(super) score: Score,
    pub(super) offer: Option<Offer>,
    /// The moves that accepting the offer would take back.
    pub(super) undoing: Vec<Move>,
    pub(super) last_offer: Option<(Offer, Fate)>,
    pub(super) offers_settled: u64,
    pub(super) may_propose: ByPlayer<Vec<Proposal>>,
    pub(super) thinking: bool,
    pub(super) unsaved: Option<Unsaved>,
}

impl Snapshot {
    /// The sides that `role` plays, the one to move first.
    pub(super) fn sides(&self, role: Role) -> Vec<Player> {
        let turn = self.game.position().turn();
        let plays = |&player: &Player| self.seats[player].is_human() && self.keys.holder(player) == role;
        [turn, !turn].into_iter().filter(plays).filter(|&player| self.link_side != Some(!player)).collect()
    }

    /// What `role` may do now. The service enforces this list, and the page shows its buttons by it.
    pub(super) fn permitted(&self, role: Role) -> Vec<Verb> {
        let sides = self.sides(role);
        let Some(&side) = sides.first() else { return Vec::new() };
        let over = self.game.outcome().is_some();
        let my_turn = !over && side == self.game.position().turn();
        let (shared, by_link) = (self.keys.sharing.is_some(), self.link_side.is_some());
        let alone = !shared && !by_link;
        // By link there is nobody to ask, so only a move that has had no answer can be taken back.
        let unanswered = !self.game.moves().is_empty()
            && side != self.game.position().turn()
            && !self.game.outcome().is_some_and(Outcome::is_declared);
        let opposed = !self.keys.is_vacant(!side);
        let may_propose = |kind| opposed && self.may_propose[side].contains(&kind);
        let offered_by = self.offer.map(|offer| offer.by);
        let verbs = [
            (Verb::Move, my_turn),
            (Verb::Undo, if by_link { unanswered } else { may_propose(Proposal::Undo) }),
            (Verb::Redo, alone && self.game.can_redo()),
            (Verb::Resign, opposed && !over),
            (Verb::Draw, may_propose(Proposal::Draw)),
            (Verb::Rematch, may_propose(Proposal::Rematch)),
            (Verb::Accept, offered_by == Some(!side)),
            (Verb::Decline, offered_by == Some(!side)),
            (Verb::Withdraw, offered_by == Some(side)),
            (Verb::Invite, alone && !over && sides.len() == 2),
            (Verb::Free, shared && opposed && role == Role::Owner),
            (Verb::Rename, !alone),
            (Verb::Hint, alone && my_turn),
        ];
        verbs.into_iter().filter_map(|(verb, permitted)| permitted.then_some(verb)).collect()
    }
}

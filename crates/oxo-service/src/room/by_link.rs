//! A room whose game is sent to and fro in links.

use oxo_referee::Proposal;
use oxo_rules::{Move, Player};

use super::state::RoomState;
use crate::ServiceError;
use crate::links::{GameLink, LinkedGame};

impl RoomState {
    /// The link to the game as it stands. If a reply can come back to it, the game is saved.
    pub(super) fn link(&mut self) -> GameLink {
        let referee = &mut self.referee;
        let takes_replies = self.keys.sharing.is_none() && referee.seats().x.is_human() && referee.seats().o.is_human();
        let Some(uid) = referee.uid().filter(|_| takes_replies) else { return GameLink::of(referee.game()) };
        referee.keep();
        let from = referee.link_side();
        let draw = referee.offer().map(|offer| offer.by).filter(|&by| from == Some(by));
        GameLink::identified(&LinkedGame {
            game: referee.game().clone(),
            uid,
            seats: referee.seats().clone(),
            from,
            draw,
        })
    }

    /// Takes over what the link holds, for whoever plays `side` here.
    pub(super) fn receive(&mut self, link: &LinkedGame, side: Option<Player>) -> Result<(), ServiceError> {
        let referee = &mut self.referee;
        for player in Player::BOTH.into_iter().filter(|&player| !link.seats[player].name().is_empty()) {
            // Each player has the last word on their own name.
            if link.from == Some(player) && side != Some(player) || referee.seats()[player].name().is_empty() {
                referee.reseat(player, link.seats[player].clone());
            }
        }
        referee.catch_up(link.uid, &link.game);
        if let Some(side) = side {
            referee.play_by_link(side);
            if link.draw == Some(!side) && referee.may_propose(Proposal::Draw, !side) {
                referee.propose(Proposal::Draw, !side)?;
            }
        }
        self.version += 1;
        Ok(())
    }

    pub(super) fn reply(&mut self, mv: Move) -> Result<(), ServiceError> {
        self.referee.play(mv)?;
        self.version += 1;
        Ok(())
    }
}

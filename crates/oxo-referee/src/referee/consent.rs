//! Offers, and when they need an answer.

use oxo_rules::{IllegalMove, Player};

use super::Referee;
use crate::{Fate, Offer, Proposal, Refusal};

impl Referee {
    /// Says whether the two players are at different devices. Then each must consent to what the other proposes. At
    /// one keyboard they can simply talk, so a proposal is carried out at once.
    pub fn set_remote(&mut self, remote: bool) {
        self.remote = remote;
    }

    /// The offer that waits for an answer.
    pub fn offer(&self) -> Option<Offer> {
        self.series.offers.open
    }

    /// The last offer that ended, and how.
    pub fn last_offer(&self) -> Option<(Offer, Fate)> {
        self.series.offers.last
    }

    /// How many offers have ended. It grows when [`last_offer`](Referee::last_offer) is news.
    pub fn offers_settled(&self) -> u64 {
        self.series.offers.settled
    }

    /// Whether `by` may [`propose`](Referee::propose) this now.
    pub fn may_propose(&self, kind: Proposal, by: Player) -> bool {
        self.check_proposal(kind, by).is_ok()
    }

    /// Proposes something for the person on side `by`. It is done at once where it needs no consent, or where the
    /// opponent has offered the same. Otherwise it becomes the [`offer`](Referee::offer).
    ///
    /// The computer consents to all but a draw, which it answers in its next turn.
    pub fn propose(&mut self, kind: Proposal, by: Player) -> Result<(), Refusal> {
        self.check_proposal(kind, by)?;
        if self.is_offered(kind, by) {
            return self.answer(by, true);
        }
        if !self.needs_consent(kind, by) {
            return self.carry_out(Offer { kind, by });
        }
        self.series.offers.open = Some(Offer { kind, by });
        // The computer answers before it goes on with a move.
        self.thinking = None;
        Ok(())
    }

    /// Accepts or declines the offer that was made to `by`.
    pub fn answer(&mut self, by: Player, accepts: bool) -> Result<(), Refusal> {
        let offer = self.offer().filter(|offer| offer.by != by).ok_or(Refusal::NoOffer)?;
        self.series.offers.settle(if accepts { Fate::Accepted } else { Fate::Declined });
        if accepts { self.carry_out(offer) } else { Ok(()) }
    }

    /// Takes back the offer that `by` made.
    pub fn withdraw(&mut self, by: Player) -> Result<(), Refusal> {
        self.offer().filter(|offer| offer.by == by).ok_or(Refusal::NoOffer)?;
        self.series.offers.settle(Fate::Withdrawn);
        self.thinking = None;
        Ok(())
    }

    /// Ends any offer, because one of the two players has gone.
    #[doc(hidden)]
    pub fn let_offer_lapse(&mut self) {
        self.series.offers.settle(Fate::Lapsed);
    }

    fn check_proposal(&self, kind: Proposal, by: Player) -> Result<(), Refusal> {
        let over = self.game().outcome().is_some();
        let waits = self.offer().is_some() && self.needs_consent(kind, by) && !self.is_offered(kind, by);
        match kind {
            _ if !self.seats[by].is_human() => Err(Refusal::ComputersTurn),
            Proposal::Draw if over => Err(IllegalMove::GameOver.into()),
            Proposal::Rematch if !over => Err(Refusal::NotOver),
            Proposal::Undo if !(if self.remote { self.can_take_back(by) } else { self.can_undo() }) => {
                Err(Refusal::NothingToUndo)
            }
            _ if waits => Err(Refusal::OfferWaits),
            _ => Ok(()),
        }
    }

    fn needs_consent(&self, kind: Proposal, by: Player) -> bool {
        if self.seats[!by].is_human() { self.remote } else { kind == Proposal::Draw }
    }

    /// Whether the opponent of `to` has offered this very thing. Two undos are not the same thing.
    fn is_offered(&self, kind: Proposal, to: Player) -> bool {
        kind != Proposal::Undo && self.offer() == Some(Offer { kind, by: !to })
    }

    fn carry_out(&mut self, Offer { kind, by }: Offer) -> Result<(), Refusal> {
        match kind {
            Proposal::Draw => {
                self.record.game.agree_draw()?;
                self.saver.note_player_act();
                self.changed();
            }
            Proposal::Undo if self.remote => self.take_back(by),
            Proposal::Undo => _ = self.undo(),
            Proposal::Rematch => self.rematch(),
        }
        Ok(())
    }
}

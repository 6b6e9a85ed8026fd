//! What a screen asks the people in front of it, and what it tells them about offers.

use oxo_rules::{IllegalMove, Player};

use super::LiveGame;
use crate::{Fate, Offer, Refusal};

/// What waits for a yes or a no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whether to abandon the game in progress for a new one.
    Restart,
    /// Whether this side resigns.
    Resign(Player),
    /// Whether to accept this offer.
    Offer(Offer),
}

impl LiveGame {
    /// What waits for a [`reply`](LiveGame::reply).
    pub fn question(&self) -> Option<Question> {
        let offer = self.offer().filter(|offer| self.seats()[!offer.by].is_human());
        self.confirming.or(offer.map(Question::Offer))
    }

    /// Starts a new game, or asks first if one is in progress.
    pub fn ask_restart(&mut self) {
        if self.game().outcome().is_none() && !self.game().moves().is_empty() {
            self.confirming = Some(Question::Restart);
        } else {
            self.restart();
        }
    }

    /// Asks whether the person at the screen resigns.
    pub fn ask_resign(&mut self) -> Result<(), Refusal> {
        if self.game().outcome().is_some() {
            return Err(IllegalMove::GameOver.into());
        }
        self.confirming = Some(Question::Resign(self.human_side().ok_or(Refusal::ComputersTurn)?));
        Ok(())
    }

    /// Answers the [`question`](LiveGame::question), if there is one.
    pub fn reply(&mut self, yes: bool) -> Result<(), Refusal> {
        match self.question() {
            Some(Question::Offer(offer)) => self.answer(!offer.by, yes)?,
            Some(Question::Resign(side)) if yes => self.resign(side)?,
            Some(Question::Restart) if yes => self.restart(),
            _ => {}
        }
        self.dismiss();
        Ok(())
    }

    /// The offer that the computer has declined, until that is [dismissed](LiveGame::dismiss).
    pub fn declined_offer(&self) -> Option<(Offer, Fate)> {
        self.last_offer().filter(|&(_, fate)| fate == Fate::Declined && self.offers_settled() != self.offers_seen)
    }

    /// Call this on any other input. It drops a confirmation that was asked for, and the news of a declined offer.
    pub fn dismiss(&mut self) {
        (self.confirming, self.offers_seen) = (None, self.offers_settled());
    }
}

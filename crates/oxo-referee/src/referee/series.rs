//! From one game to the next: the score, rematches and trying again.

use std::time::Duration;

use oxo_records::GameRecord;
use oxo_rules::{Game, Player};

use super::{Referee, participants};
use crate::clock::{Clock, now};
use crate::{Fate, Proposal, Score, Standing};

impl Referee {
    /// A new game between the same seats, with this score and store, from where [`retry_from`](crate::retry_from) says.
    pub fn try_again(&self, review: Option<&oxo_engine::Review>, ply: usize) -> Referee {
        let kept = crate::retry_from(self.game(), &self.seats, review, ply);
        let referee = Referee::on(self.host, self.game().truncated(kept), self.seats.clone());
        referee.with_earlier_score(self.score()).saving_to(self.saver.store.clone())
    }

    /// Carries over the score of earlier games.
    pub fn with_earlier_score(mut self, earlier: Score) -> Referee {
        self.standing.earlier = earlier;
        self
    }

    /// Takes up a series where [`standing`](Referee::standing) left it.
    pub fn with_standing(mut self, standing: Standing) -> Referee {
        (self.standing, self.record.set_up) = (standing, standing.set_up);
        if self.offer().is_some_and(|offer| offer.kind == Proposal::Draw) && self.game().outcome().is_some() {
            self.standing.offers.settle(Fate::Lapsed);
        }
        self
    }

    /// The score and the offers, to be kept.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// The side now played by whoever was X in the first game.
    pub fn opener(&self) -> Player {
        if self.standing.exchanged { Player::O } else { Player::X }
    }

    /// The score of the earlier games and, once it has ended, of this one.
    pub fn score(&self) -> Score {
        self.standing.earlier.counting(self.game().outcome())
    }

    /// The score without this game.
    pub fn earlier_score(&self) -> Score {
        self.standing.earlier
    }

    /// Starts the next game with the same sides. This one stays in the store, and in the score if it has ended.
    pub fn restart(&mut self) {
        let Standing { restarts, exchanged, offers, .. } = self.standing;
        self.standing =
            Standing { earlier: self.score(), restarts: restarts + 1, exchanged, offers, ..Standing::default() };
        self.record = GameRecord::new(Game::new(self.game().rules()), participants(&self.seats), now(self.host), 0);
        self.clock = Clock::showing(Duration::ZERO, self.host);
        self.saver.next_game();
        self.changed();
    }

    /// Starts the next game with the sides exchanged. The score follows the players.
    pub fn rematch(&mut self) {
        self.seats.swap();
        self.restart();
        self.standing.earlier.wins.swap();
        self.standing.exchanged ^= true;
        self.standing.offers.last.iter_mut().for_each(|(offer, _)| offer.by = !offer.by);
    }
}

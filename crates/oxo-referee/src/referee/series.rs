//! From one game to the next: the score, rematches and trying again.

use std::time::Duration;

use oxo_records::GameRecord;
use oxo_rules::{Game, Player};

use super::{Referee, participants};
use crate::clock::{Clock, now};
use crate::{Fate, Proposal, Score, SeriesState};

impl Referee {
    /// A new game between the same seats, with this score and store, for someone who is looking at this one after
    /// `ply` moves. It starts where a person is to move: before their mistake in `review`, if that was the last of those
    /// moves, and from the end of the game before the mistake that lost it.
    pub fn try_again(&self, review: Option<&oxo_engine::Review>, ply: usize) -> Referee {
        let kept = crate::retry_from(self.game(), &self.seats, review, ply);
        let referee = Referee::on(self.host, self.game().truncated(kept), self.seats.clone());
        referee.with_earlier_score(self.score()).saving_to(self.saver.store.clone())
    }

    /// Carries over the score of earlier games.
    pub fn with_earlier_score(mut self, earlier: Score) -> Referee {
        self.series.earlier = earlier;
        self
    }

    /// Takes up a series from its [`series`](Referee::series).
    #[doc(hidden)]
    pub fn with_series(mut self, series: SeriesState) -> Referee {
        (self.series, self.record.set_up) = (series, series.set_up);
        if self.offer().is_some_and(|offer| offer.kind == Proposal::Draw) && self.game().outcome().is_some() {
            self.series.offers.settle(Fate::Lapsed);
        }
        self
    }

    /// The score and the offers, to be saved.
    #[doc(hidden)]
    pub fn series(&self) -> SeriesState {
        self.series
    }

    /// The side now played by whoever was X in the first game.
    pub fn opener(&self) -> Player {
        if self.series.exchanged { Player::O } else { Player::X }
    }

    /// The score of the earlier games and, once it has ended, of this one.
    pub fn score(&self) -> Score {
        self.series.earlier.counting(self.game().outcome())
    }

    /// The score without this game.
    pub fn earlier_score(&self) -> Score {
        self.series.earlier
    }

    /// Starts the next game with the same sides. This one stays in the store, and in the score if it has ended.
    pub fn restart(&mut self) {
        let SeriesState { restarts, exchanged, offers, .. } = self.series;
        self.series =
            SeriesState { earlier: self.score(), restarts: restarts + 1, exchanged, offers, ..SeriesState::default() };
        self.record = GameRecord::new(Game::new(self.game().rules()), participants(&self.seats), now(self.host), 0);
        self.record.uid = Some(self.host.random().into());
        self.clock = Clock::showing(Duration::ZERO, self.host);
        self.saver.next_game();
        self.changed();
    }

    /// Starts the score again, for a new opponent. A game in progress goes on; after a finished one the next begins.
    pub fn start_series(&mut self) {
        if self.game().outcome().is_some() {
            self.restart();
        }
        (self.series.earlier, self.series.offers.last) = (Score::default(), None);
    }

    /// Starts the next game with the sides exchanged. The score follows the players.
    pub fn rematch(&mut self) {
        self.seats.swap();
        self.restart();
        self.series.earlier.wins.swap();
        self.series.exchanged ^= true;
        self.series.offers.last.iter_mut().for_each(|(offer, _)| offer.by = !offer.by);
    }
}

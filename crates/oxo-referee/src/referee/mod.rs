//! The referee itself: what it holds, and what follows from every change.

mod consent;
mod input;
mod turns;
mod undo;

use std::time::Duration;

use jiff::Timestamp;
use oxo_engine::Host;
use oxo_records::{GameId, GameRecord, Participant, Store, StoreError};
use oxo_rules::{ByPlayer, Cell, Game, Player, Position};
use serde::{Deserialize, Serialize};

use crate::clock::{Clock, now};
use crate::computer::Thinking;
use crate::offer::Offers;
use crate::saving::Saver;
use crate::{Fate, Offer, Proposal, Saving, Score, Seat};

/// A series of games between two seats. With a store, every change is saved before its method returns.
#[derive(Debug)]
pub struct Referee {
    host: &'static dyn Host,
    record: GameRecord,
    seats: ByPlayer<Seat>,
    selected: Option<Cell>,
    standing: Standing,
    apart: bool,
    attended: bool,
    clock: Clock,
    seed: Option<u64>,
    thinking: Option<Thinking>,
    changes: u64,
    saver: Saver,
}

/// What a series holds beside its game and its seats: the score and the offers. A driver whose series outlive it keeps
/// this, serialized.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    /// The earlier games only, so that undo and redo cannot count this one twice.
    earlier: Score,
    restarts: u64,
    exchanged: bool,
    offers: Offers,
    computer_has_offered: bool,
    /// [`GameRecord::set_up`], for a game that is not saved yet.
    set_up: bool,
}

#[cfg(feature = "system")]
impl Referee {
    /// A game on the empty board, which is not saved.
    pub fn new(rules: oxo_rules::Rules, seats: ByPlayer<Seat>) -> Referee {
        Referee::continuing(Game::new(rules), seats)
    }

    /// A new game that goes on from `game`: a position to try, or part of a reviewed game.
    pub fn continuing(game: Game, seats: ByPlayer<Seat>) -> Referee {
        Referee::on(&oxo_engine::System, game, seats)
    }

    /// A saved game, which goes on being saved under its id.
    pub fn resume(store: Store, id: GameId) -> Result<Referee, StoreError> {
        Referee::resume_on(&oxo_engine::System, store, id)
    }
}

impl Referee {
    /// A new game that goes on from `game`, timed by `host`.
    pub fn on(host: &'static dyn Host, game: Game, seats: ByPlayer<Seat>) -> Referee {
        let mut record = GameRecord::new(game, participants(&seats), now(host), 0);
        record.set_up = !record.game.moves().is_empty();
        Referee::over(host, record, seats)
    }

    /// A saved game, timed by `host`, which goes on being saved under its id.
    pub fn resume_on(host: &'static dyn Host, store: Store, id: GameId) -> Result<Referee, StoreError> {
        let (slot, record) = store.load(id)?;
        let seats = ByPlayer::from_fn(|player| Seat::from(&record.players[player]));
        let saver = Saver::resuming(store, slot);
        Ok(Referee { saver, ..Referee::over(host, record, seats) })
    }

    fn over(host: &'static dyn Host, record: GameRecord, seats: ByPlayer<Seat>) -> Referee {
        let mut referee = Referee {
            host,
            clock: Clock::showing(Duration::from_secs(record.seconds), host),
            standing: Standing { set_up: record.set_up, ..Standing::default() },
            record,
            seats,
            selected: None,
            apart: false,
            attended: true,
            seed: None,
            thinking: None,
            changes: 0,
            saver: Saver::default(),
        };
        referee.wind_clock();
        referee
    }

    /// A new game between the same seats, with this score and store, from where [`retry_from`](crate::retry_from) says.
    pub fn try_again(&self, review: Option<&oxo_engine::Review>, ply: usize) -> Referee {
        let kept = crate::retry_from(self.game(), &self.seats, review, ply);
        let referee = Referee::on(self.host, self.game().truncated(kept), self.seats.clone());
        referee.with_earlier_score(self.score()).saving_to(self.saver.store.clone())
    }

    /// Saves this game and its rematches in `store`, if there is one, once a person has played in it.
    pub fn saving_to(mut self, store: Option<Store>) -> Referee {
        self.saver.store = store;
        self
    }

    /// Makes the computer's moves repeatable, if there is a seed.
    pub fn seeded(self, seed: Option<u64>) -> Referee {
        Referee { seed, ..self }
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

    /// The game.
    #[inline]
    pub fn game(&self) -> &Game {
        &self.record.game
    }

    /// The current position.
    #[inline]
    pub fn position(&self) -> Position {
        self.game().position()
    }

    /// Who plays each side.
    pub fn seats(&self) -> &ByPlayer<Seat> {
        &self.seats
    }

    /// The side now played by whoever was X in the first game.
    pub fn opener(&self) -> Player {
        if self.standing.exchanged { Player::O } else { Player::X }
    }

    /// The side that a person at this device speaks for: the mover, or else the computer's opponent.
    pub fn human_side(&self) -> Option<Player> {
        let turn = self.position().turn();
        [turn, !turn].into_iter().find(|&player| self.seats[player].is_human())
    }

    /// The stone that is picked up.
    #[inline]
    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    /// The score of the earlier games and, once it has ended, of this one.
    pub fn score(&self) -> Score {
        self.standing.earlier.counting(self.game().outcome())
    }

    /// The score without this game.
    pub fn earlier_score(&self) -> Score {
        self.standing.earlier
    }

    /// When this game began.
    pub fn started(&self) -> Timestamp {
        self.record.started
    }

    /// How long this game has been played. It stops at the end, and while nobody attends.
    pub fn elapsed(&self) -> Duration {
        self.clock.elapsed()
    }

    /// Says whether any player has the game in front of them.
    pub fn set_attended(&mut self, attended: bool) {
        self.attended = attended;
        self.wind_clock();
        if !attended && self.elapsed().as_secs() > self.record.seconds {
            self.record.seconds = self.elapsed().as_secs();
            self.saver.save_seconds(self.record.seconds);
        }
    }

    /// Whether the game as it stands is saved.
    pub fn saving(&self) -> &Saving {
        &self.saver.status
    }

    /// Whether another writer has changed or deleted the saved game since this referee saw it.
    pub fn is_outdated(&self) -> bool {
        self.saver.is_outdated()
    }

    /// A count that grows whenever the game or its seats change.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// Gives a side to someone else, or renames its player.
    pub fn reseat(&mut self, player: Player, seat: Seat) {
        let renamed = seat.who() == self.seats[player].who();
        self.seats[player] = seat;
        self.record.players = participants(&self.seats);
        if renamed { self.keep() } else { self.changed() }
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

    #[inline]
    fn wind_clock(&mut self) {
        self.clock.set_running(self.attended && self.game().outcome().is_none());
    }

    /// After a move. An offer of a draw stands through its maker's move, as the opponent has yet to think about it.
    #[inline]
    fn moved(&mut self) {
        self.saver.note_new_move(self.game().moves().len() - 1);
        let own_draw = Offer { kind: Proposal::Draw, by: !self.position().turn() };
        if self.offer() == Some(own_draw) && self.game().outcome().is_none() { self.keep() } else { self.changed() }
    }

    #[inline]
    fn changed(&mut self) {
        self.standing.offers.settle(Fate::Lapsed);
        self.keep();
    }

    #[inline]
    fn keep(&mut self) {
        self.selected = None;
        self.thinking = None;
        self.changes += 1;
        self.wind_clock();
        if self.saver.store.is_some() {
            self.record.seconds = self.elapsed().as_secs();
            self.saver.save(&self.record);
        }
    }
}

fn participants(seats: &ByPlayer<Seat>) -> ByPlayer<Participant> {
    ByPlayer::from_fn(|player| (&seats[player]).into())
}

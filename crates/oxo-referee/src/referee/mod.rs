//! The referee itself: what it holds, and what follows from every change.

mod consent;
mod input;
mod link;
mod room;
mod series;
mod turns;
mod undo;

use std::time::Duration;

use jiff::Timestamp;
use oxo_engine::Host;
use oxo_records::{GameId, GameRecord, Participant, Store, StoreError};
use oxo_rules::{ByPlayer, Cell, Game, Player, Position};

use crate::clock::{Clock, now};
use crate::computer::Thinking;
use crate::saving::Saver;
use crate::{Fate, Offer, Proposal, Saving, Seat, SeriesState};

/// A series of games between two seats. With a store, every change is saved before its method returns.
#[derive(Debug)]
pub struct Referee {
    host: &'static dyn Host,
    record: GameRecord,
    seats: ByPlayer<Seat>,
    selected: Option<Cell>,
    series: SeriesState,
    remote: bool,
    attended: bool,
    clock: Clock,
    seed: Option<u64>,
    thinking: Option<Thinking>,
    changes: u64,
    saver: Saver,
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

    fn over(host: &'static dyn Host, mut record: GameRecord, seats: ByPlayer<Seat>) -> Referee {
        record.uid.get_or_insert_with(|| host.random().into());
        let mut referee = Referee {
            host,
            clock: Clock::showing(Duration::from_secs(record.seconds), host),
            series: SeriesState { set_up: record.set_up, ..SeriesState::default() },
            record,
            seats,
            selected: None,
            remote: false,
            attended: true,
            seed: None,
            thinking: None,
            changes: 0,
            saver: Saver::default(),
        };
        referee.update_clock();
        referee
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
        self.update_clock();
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
    #[doc(hidden)]
    pub fn is_outdated(&self) -> bool {
        self.saver.is_outdated()
    }

    /// A count that grows whenever the game or its seats change.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// Gives a side to someone else, or renames its player. A finished game keeps the players who finished it.
    pub fn reseat(&mut self, player: Player, seat: Seat) {
        let renamed = seat.who() == self.seats[player].who();
        self.seats[player] = seat;
        if self.game().outcome().is_some() {
            self.changes += 1;
            return;
        }
        self.name_players();
        if renamed { self.record_change() } else { self.changed() }
    }

    fn name_players(&mut self) {
        self.record.players = participants(&self.seats);
    }

    #[inline]
    fn update_clock(&mut self) {
        self.clock.set_running(self.attended && self.game().outcome().is_none());
    }

    /// After a move. An offer of a draw stands through its maker's move, as the opponent has yet to think about it.
    #[inline]
    fn moved(&mut self) {
        self.saver.note_new_move(self.game().moves().len() - 1);
        let own_draw = Offer { kind: Proposal::Draw, by: !self.position().turn() };
        if self.offer() == Some(own_draw) && self.game().outcome().is_none() {
            self.record_change()
        } else {
            self.changed()
        }
    }

    #[inline]
    fn changed(&mut self) {
        self.series.offers.settle(Fate::Lapsed);
        self.record_change();
    }

    #[inline]
    fn record_change(&mut self) {
        self.selected = None;
        self.thinking = None;
        self.changes += 1;
        self.update_clock();
        if self.saver.store.is_some() {
            self.record.seconds = self.elapsed().as_secs();
            self.saver.note_change(&self.record);
        }
    }
}

fn participants(seats: &ByPlayer<Seat>) -> ByPlayer<Participant> {
    ByPlayer::from_fn(|player| (&seats[player]).into())
}

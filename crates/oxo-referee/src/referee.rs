//! The referee itself.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use jiff::Timestamp;
use oxo_engine::{Cancelled, Choice, Engine, Job};
use oxo_records::{GameId, GameRecord, Store, StoreError};
use oxo_rules::{ByPlayer, Cell, Entry, Game, IllegalMove, Move, Player, Position, Rules};

use crate::clock::Clock;
use crate::computer::Thinking;
use crate::saving::Saver;
use crate::{ComputerTurn, Refusal, Reply, Saving, Score, Seat, Step, Who};

/// A series of games between two seats. With a store, every change is saved before its method returns.
#[derive(Debug)]
pub struct Referee {
    game: Game,
    seats: ByPlayer<Seat>,
    selected: Option<Cell>,
    /// The earlier games only, so that undo and redo cannot count this one twice.
    earlier: Score,
    rematches: u64,
    clock: Clock,
    seed: Option<u64>,
    thinking: Option<Thinking>,
    saver: Saver,
}

impl Referee {
    /// A game on the empty board, which is not saved.
    pub fn new(rules: Rules, seats: ByPlayer<Seat>) -> Referee {
        Referee::continuing(Game::new(rules), seats)
    }

    /// A new game that goes on from `game`: a position to try, or part of a reviewed game.
    pub fn continuing(game: Game, seats: ByPlayer<Seat>) -> Referee {
        Referee {
            game,
            seats,
            selected: None,
            earlier: Score::default(),
            rematches: 0,
            clock: Clock::start(),
            seed: None,
            thinking: None,
            saver: Saver::default(),
        }
    }

    /// A saved game, which goes on being saved under its id.
    pub fn resume(store: Store, id: GameId) -> Result<Referee, StoreError> {
        let (slot, record) = store.load(id)?;
        let mut clock = Clock::resume(record.started, Duration::from_secs(record.seconds));
        clock.set_running(record.game.outcome().is_none());
        let seats = ByPlayer::from_fn(|player| Seat::from(&record.players[player]));
        Ok(Referee { clock, saver: Saver::resuming(store, slot), ..Referee::continuing(record.game, seats) })
    }

    /// Saves this game and its rematches in `store`, if there is one, from the next change on.
    pub fn saving_to(mut self, store: Option<Store>) -> Referee {
        self.saver.store = store;
        self
    }

    /// Makes the computer's moves repeatable, if there is a seed.
    pub fn seeded(self, seed: Option<u64>) -> Referee {
        Referee { seed, ..self }
    }

    /// Carries over the score of earlier games.
    pub fn with_earlier_score(self, earlier: Score) -> Referee {
        Referee { earlier, ..self }
    }

    /// The game.
    #[inline]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The current position.
    #[inline]
    pub fn position(&self) -> Position {
        self.game.position()
    }

    /// Who plays each side.
    pub fn seats(&self) -> &ByPlayer<Seat> {
        &self.seats
    }

    /// The stone that is picked up.
    #[inline]
    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    /// The score of the earlier games and, once it has ended, of this one.
    pub fn score(&self) -> Score {
        self.earlier.counting(self.game.outcome())
    }

    /// The score without this game.
    pub fn earlier_score(&self) -> Score {
        self.earlier
    }

    /// When this game began.
    pub fn started(&self) -> Timestamp {
        self.clock.started
    }

    /// How long this game has been played. It stops at the end.
    pub fn elapsed(&self) -> Duration {
        self.clock.elapsed()
    }

    /// Whether the game as it stands is saved.
    pub fn saving(&self) -> &Saving {
        &self.saver.status
    }

    /// Whether the game waits for the computer.
    #[inline]
    pub fn is_computers_turn(&self) -> bool {
        self.game.outcome().is_none() && !self.seats[self.position().turn()].is_human()
    }

    /// Plays a person's move.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.check_humans_turn()?;
        self.game.play(mv)?;
        self.changed();
        Ok(())
    }

    /// Picks up a stone that can move, in place of any other. It never plays a move.
    #[inline]
    pub fn select(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check_humans_turn()?;
        self.position().check_selection(cell)?;
        self.selected = Some(cell);
        Ok(())
    }

    /// Puts back the selected stone.
    pub fn deselect(&mut self) {
        self.selected = None;
    }

    /// A click: places, selects, reselects, puts back or moves. With one empty cell, choosing a stone moves it.
    pub fn touch(&mut self, cell: Cell) -> Result<Step, Refusal> {
        self.take(Entry::Cell(cell))
    }

    /// Typed text: a whole move, or one cell, which acts as a click.
    pub fn enter(&mut self, text: &str) -> Result<Step, Refusal> {
        self.take(self.game.rules().parse_entry(text)?)
    }

    fn take(&mut self, entry: Entry) -> Result<Step, Refusal> {
        self.check_humans_turn()?;
        let step = Step::resolve(&self.position(), self.selected, entry)?;
        if let Step::Played(mv) = step {
            self.play(mv)?;
        }
        self.selected = step.selection();
        Ok(step)
    }

    #[inline]
    fn check_humans_turn(&self) -> Result<(), Refusal> {
        if self.game.outcome().is_some() {
            Err(IllegalMove::GameOver.into())
        } else if self.is_computers_turn() {
            Err(Refusal::ComputersTurn)
        } else {
            Ok(())
        }
    }

    /// How many moves were played before the last one that a person made. Between computers, before the last one.
    fn undo_target(&self) -> Option<usize> {
        let nobody_human = !self.seats.x.is_human() && !self.seats.o.is_human();
        let people = Player::BOTH.into_iter().filter(|&player| nobody_human || self.seats[player].is_human());
        people.filter_map(|player| self.before_last_move_of(player)).max()
    }

    /// Whether [`undo`](Referee::undo) would change anything.
    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some() || matches!(self.game.outcome(), Some(oxo_rules::Outcome::Resignation { .. }))
    }

    /// Takes back a resignation, or else a person's last move and the computer's reply. False if there is neither.
    pub fn undo(&mut self) -> bool {
        if !self.game.withdraw_resignation() {
            let Some(target) = self.undo_target() else { return false };
            self.rewind_to(target);
        }
        self.changed();
        true
    }

    /// How many moves were played before `player`'s last one.
    fn before_last_move_of(&self, player: Player) -> Option<usize> {
        let earlier = &self.game.positions()[..self.game.moves().len()];
        earlier.iter().rposition(|position| position.turn() == player)
    }

    /// Whether [`take_back`](Referee::take_back) would change anything.
    pub fn can_take_back(&self, player: Player) -> bool {
        self.before_last_move_of(player).is_some()
    }

    /// Takes back `player`'s last move and whatever followed it, for opponents who each hold one side.
    pub fn take_back(&mut self, player: Player) {
        let Some(target) = self.before_last_move_of(player) else { return };
        self.rewind_to(target);
        self.changed();
    }

    fn rewind_to(&mut self, plies: usize) {
        while self.game.moves().len() > plies {
            self.game.undo();
        }
    }

    /// Plays again what one [`undo`](Referee::undo) took back. False if there is nothing to redo.
    pub fn redo(&mut self) -> bool {
        let by_human = !self.is_computers_turn();
        if self.game.redo().is_none() {
            return false;
        }
        if by_human && self.is_computers_turn() {
            self.game.redo();
        }
        self.changed();
        true
    }

    /// The side that a person at this device speaks for: the mover, or else the computer's opponent.
    pub fn human_side(&self) -> Option<Player> {
        let turn = self.position().turn();
        [turn, !turn].into_iter().find(|&player| self.seats[player].is_human())
    }

    /// Ends the game with a loss for `player`.
    pub fn resign(&mut self, player: Player) -> Result<(), Refusal> {
        self.game.resign(player)?;
        self.changed();
        Ok(())
    }

    /// Gives a side to someone else, or renames its player.
    pub fn reseat(&mut self, player: Player, seat: Seat) {
        self.seats[player] = seat;
        self.changed();
    }

    /// Starts the next game with the same sides. This one stays in the store, and in the score if it has ended.
    pub fn restart(&mut self) {
        self.earlier = self.score();
        self.rematches += 1;
        self.game = Game::new(self.game.rules());
        self.clock = Clock::start();
        self.saver.next_game();
        self.changed();
    }

    /// Starts the next game with the sides exchanged. The score follows the players.
    pub fn rematch(&mut self) {
        self.restart();
        self.seats.swap();
        self.earlier.wins.swap();
    }

    /// The computer's turn, if it is due and not already out. Think on any thread, then [`accept`](Referee::accept).
    pub fn computer_turn(&mut self) -> Option<ComputerTurn> {
        if self.thinking.as_ref().is_some_and(|thinking| !thinking.0.is_cancelled()) {
            return None;
        }
        let turn = self.turn_for(Job::new())?;
        self.thinking = Some(Thinking(turn.job.clone()));
        Some(turn)
    }

    /// Plays the computer's reply, unless the game has changed since its turn was taken.
    pub fn accept(&mut self, reply: Reply) -> Option<Choice> {
        let fresh = !reply.job.is_cancelled() && self.is_computers_turn() && reply.game == self.game;
        let choice = reply.choice.filter(|_| fresh)?;
        self.game.play(choice.mv).ok()?;
        self.changed();
        Some(choice)
    }

    /// Thinks and plays on this thread, if it is the computer's turn.
    pub fn play_computer(&mut self, engine: &Engine, job: &Job) -> Result<Option<Choice>, Cancelled> {
        let Some(turn) = self.turn_for(job.clone()) else { return Ok(None) };
        let reply = turn.think(engine)?;
        self.accept(reply).map(Some).ok_or(Cancelled)
    }

    fn turn_for(&self, job: Job) -> Option<ComputerTurn> {
        let Who::Computer(level) = self.seats[self.position().turn()].who() else { return None };
        let seed = self.seed.map(|seed| {
            let mut hasher = DefaultHasher::new();
            (seed, self.rematches, self.game.moves().len() as u64).hash(&mut hasher);
            hasher.finish()
        });
        self.is_computers_turn().then(|| ComputerTurn { game: self.game.clone(), level, seed, job })
    }

    #[inline]
    fn changed(&mut self) {
        self.selected = None;
        self.thinking = None;
        self.clock.set_running(self.game.outcome().is_none());
        if self.saver.store.is_some() {
            let players = ByPlayer::from_fn(|player| (&self.seats[player]).into());
            self.saver.save(&GameRecord::new(self.game.clone(), players, self.started(), self.elapsed().as_secs()));
        }
    }
}

//! Practising a strategy, game after game, until every card is known.

use std::sync::Arc;

use oxo_engine::{Advice, Card, Habit, Host, Remark, Review, Strategy, StrategyKind, Value, Verdict, is_small};
use oxo_records::{MemoryStorage, Store};
use oxo_rules::{ByPlayer, Cell, Entry, Game, IllegalMove, Move, Player, Position};

use crate::{Refusal, Seat, Step, settings};

/// What a drill says to a move, or when it is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrillFeedback {
    /// The move followed this advice, and was played.
    Right(Advice),
    /// The move keeps the value too. It leads away from the cards, so it is not played, and nothing is lost.
    AlsoRight(Move, Verdict),
    /// The move was not played, and this is the advice. Only a card knows what other moves are worth.
    Wrong(Move, Option<Verdict>, Advice),
    /// The advice was asked for.
    Told(Advice),
}

/// Games against an opponent who steers towards the cards that are not yet known.
///
/// A card is known once its move is found with no wrong move and no help, and until it is next missed. That is saved at
/// once, and shared by every driver.
#[derive(Clone, Debug)]
pub struct Drill {
    strategy: Arc<Strategy>,
    host: &'static dyn Host,
    store: Store,
    known: Vec<bool>,
    /// The cards that the opponent still steers towards in this game.
    wanted: Vec<bool>,
    game: Game,
    is_over: bool,
    selected: Option<Cell>,
    /// The move of the present position, once it has been told.
    told: Option<Move>,
    feedback: Option<DrillFeedback>,
}

impl Drill {
    /// A drill at the start of its first game, which goes on from what `store` has.
    pub fn new(strategy: Arc<Strategy>, host: &'static dyn Host, store: Option<Store>) -> Drill {
        let (store, game) = (store.unwrap_or_else(|| Store::over(MemoryStorage::default())), Game::new(strategy.rules));
        let (known, wanted) = (Vec::new(), Vec::new());
        let mut drill = Drill {
            strategy,
            host,
            store,
            known,
            wanted,
            game,
            is_over: false,
            selected: None,
            told: None,
            feedback: None,
        };
        drill.next_game();
        drill
    }

    /// The strategy that is practised.
    pub fn strategy(&self) -> &Strategy {
        &self.strategy
    }

    /// The present game. Unless it [is over](Drill::is_over), it is the learner's turn.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the present game has ended, or has no card left to ask.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Whether each card is known.
    pub fn known(&self) -> &[bool] {
        &self.known
    }

    /// Whether every card is known.
    pub fn is_mastered(&self) -> bool {
        self.known.iter().all(|&known| known)
    }

    /// The stone that is picked up.
    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    /// The move to play, if it has been told.
    pub fn told(&self) -> Option<Move> {
        self.told
    }

    /// What was last said in this game.
    pub fn feedback(&self) -> Option<&DrillFeedback> {
        self.feedback.as_ref()
    }

    /// Starts another game. Once every card is known, it heads for any one of them.
    pub fn next_game(&mut self) {
        self.known = self.saved();
        let any = self.is_mastered().then(|| self.pick(self.known.len())).flatten();
        self.wanted = self.known.iter().enumerate().map(|(index, known)| !known || any == Some(index)).collect();
        (self.game, self.is_over) = (Game::new(self.strategy.rules), false);
        (self.selected, self.told, self.feedback) = (None, None, None);
        if self.game.position().turn() != self.strategy.player {
            self.reply();
        }
    }

    /// Forgets which cards are known, and starts another game.
    pub fn start_again(&mut self) {
        self.known.fill(false);
        self.save();
        self.next_game();
    }

    /// A click or a tap, as [`Referee::click`](crate::Referee::click) takes it.
    pub fn click(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.attempt(|position, selected| Step::click(position, selected, cell))
    }

    /// A named cell, as [`Referee::touch`](crate::Referee::touch) takes it.
    pub fn touch(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.attempt(|position, selected| Step::resolve(position, selected, Entry::Cell(cell)))
    }

    /// A whole move.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.attempt(|position, _| position.check(mv).map(|()| Step::Played(mv)))
    }

    /// Tells the move. Its card is then not known.
    pub fn tell(&mut self) {
        if let Some(advice) = self.advice() {
            self.miss(&advice);
            self.feedback = Some(DrillFeedback::Told(advice));
        }
    }

    fn advice(&self) -> Option<Advice> {
        self.strategy.advice(&self.game.position()).filter(|_| !self.is_over)
    }

    fn attempt(
        &mut self,
        step: impl FnOnce(&Position, Option<Cell>) -> Result<Step, IllegalMove>,
    ) -> Result<(), Refusal> {
        let (position, advice) = (self.game.position(), self.advice().ok_or(IllegalMove::GameOver)?);
        let step = step(&position, self.selected)?;
        self.selected = step.selection();
        let Step::Played(mv) = step else { return Ok(()) };
        let card = if let Advice::Card(index, card) = &advice { Some((*index, card)) } else { None };
        let verdict = card.and_then(|(_, card)| card.verdict_of(mv));
        self.feedback = Some(if self.strategy.is_followed_by(&position, mv) {
            let found = self.told.take().is_none();
            if let Some((index, _)) = card {
                self.wanted[index] = false;
                self.mark(index, found);
            }
            self.game.play(mv)?;
            self.reply();
            DrillFeedback::Right(advice)
        } else if let Some((verdict, _)) = verdict.zip(card).filter(|&(own, (_, card))| self.is_as_good(own, card)) {
            DrillFeedback::AlsoRight(mv, verdict)
        } else {
            self.miss(&advice);
            DrillFeedback::Wrong(mv, verdict, advice)
        });
        Ok(())
    }

    /// Whether a move worth `verdict` keeps what the strategy promises. In a lost game it must not lose to the reply.
    fn is_as_good(&self, verdict: Verdict, card: &Card) -> bool {
        let is_complete = self.strategy.kind == StrategyKind::Complete;
        let promised = if is_complete { self.strategy.value } else { card.verdict().value };
        verdict.value >= promised && !(verdict.value == Value::Loss && verdict.moves() == Some(1))
    }

    fn miss(&mut self, advice: &Advice) {
        self.told = Some(advice.mv());
        if let Advice::Card(index, _) = *advice {
            self.mark(index, false);
        }
    }

    /// Makes the opponent's move. With no card left to head for, only a game that must be won is played out.
    fn reply(&mut self) {
        let (position, seed) = (self.game.position(), self.host.random());
        let must_win = (self.strategy.kind, self.strategy.value) == (StrategyKind::Complete, Value::Win);
        let reply = self.strategy.reply_towards(&position, &|index| self.wanted[index], seed);
        let reply = reply.or_else(|| must_win.then(|| self.resistance(&position)).flatten());
        self.is_over = reply.is_none_or(|mv| self.game.play(mv).is_err()) || self.game.outcome().is_some();
    }

    /// Any move, and if possible one that does not lose at once or to the reply.
    fn resistance(&self, position: &Position) -> Option<Move> {
        let loses = |next: &Position| next.is_over() || matches!(Habit::at(next), Some((Habit::Win, _)));
        let safe: Vec<_> = position.successors().filter(|(_, next)| !loses(next)).map(|(mv, _)| mv).collect();
        let moves = if safe.is_empty() { position.legal_moves().collect() } else { safe };
        self.pick(moves.len()).map(|index| moves[index])
    }

    fn pick(&self, count: usize) -> Option<usize> {
        self.host.random().checked_rem(count as u64).map(|index| index as usize)
    }

    /// The store is read first, since another driver may have written to it.
    fn mark(&mut self, index: usize, known: bool) {
        self.known = self.saved();
        if std::mem::replace(&mut self.known[index], known) != known {
            self.save();
        }
    }

    fn key(&self) -> String {
        format!("drill.{}", self.strategy.player)
    }

    fn saved(&self) -> Vec<bool> {
        let saved: Vec<String> = settings::load(&self.store, &self.key(), self.strategy.rules);
        self.strategy.cards().iter().map(|card| saved.contains(&name(card))).collect()
    }

    fn save(&mut self) {
        let cards = self.strategy.cards().iter().zip(&self.known);
        let names: Vec<_> = cards.filter(|&(_, &known)| known).map(|(card, _)| name(card)).collect();
        if settings::save(&self.store, &self.key(), self.strategy.rules, &names).is_err() {
            // A store that takes no writes would only hand back old progress, so the drill goes on without it.
            self.store = Store::over(MemoryStorage::default());
            let _ = settings::save(&self.store, &self.key(), self.strategy.rules, &names);
        }
    }
}

/// A card is saved by what it says, so that progress stays true if a later release finds other cards.
fn name(card: &Card) -> String {
    format!("{} {}", card.position, card.mv)
}

/// The side whose strategy a person who lost `game` would gain from, if its rules are small: their own, or the winner's
/// if they never had a chance.
pub fn side_to_learn(game: &Game, seats: &ByPlayer<Seat>, review: &Review) -> Option<Player> {
    let loser = !game.outcome()?.winner()?;
    let had_no_chance = review.remarks.iter().any(|remark| matches!(remark, Remark::LostFromStart { .. }));
    (seats[loser].is_human() && is_small(game.rules())).then_some(if had_no_chance { !loser } else { loser })
}

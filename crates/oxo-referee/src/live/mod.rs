//! A game on a screen: the computer's turn, hints and values run by themselves, and never outlive their position.

mod question;

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::Duration;

use oxo_engine::{Analysis, Cancelled, Engine, Hint, Job};
use oxo_rules::Game;

pub use self::question::Question;
use crate::{Background, ComputerMove, PAUSE, Referee, Refusal};

type Pending<T> = Option<Background<Result<T, Cancelled>>>;

/// What the engine is working on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activity {
    /// The computer's move, or its answer to an offer.
    Thinking,
    /// A hint.
    Hinting,
    /// The values of the moves.
    Analysing,
}

/// A [`Referee`], whose methods it has, with the engine at work beside it. No method waits: call
/// [`poll`](LiveGame::poll) after each input and whenever woken.
pub struct LiveGame {
    referee: Referee,
    engine: Engine,
    wake: Arc<dyn Fn() + Send + Sync>,
    pause: Duration,
    thinking: Pending<ComputerMove>,
    advice: Advice,
    shows_values: bool,
    by_search: bool,
    /// What a person has asked for and must confirm.
    confirming: Option<Question>,
    /// How many offers had ended at the last input.
    offers_seen: u64,
}

/// What the engine has been asked about one state of the game. Replacing it cancels the questions.
#[derive(Default)]
struct Advice {
    changes: u64,
    hint: Option<Hint>,
    hinting: Pending<Option<Hint>>,
    analysis: Option<Analysis>,
    analysing: Pending<Analysis>,
}

impl LiveGame {
    /// `wake` is called, on another thread, when [`poll`](LiveGame::poll) has something to take.
    pub fn new(referee: Referee, engine: Engine, wake: impl Fn() + Send + Sync + 'static) -> LiveGame {
        LiveGame {
            offers_seen: referee.offers_settled(),
            referee,
            engine,
            wake: Arc::new(wake),
            pause: PAUSE,
            thinking: None,
            advice: Advice::default(),
            shows_values: false,
            by_search: false,
            confirming: None,
        }
    }

    /// This game, with another pause than 350 ms before the computer's moves.
    pub fn with_pause(self, pause: Duration) -> LiveGame {
        LiveGame { pause, ..self }
    }

    /// Takes the work that has finished and starts what is due. Says whether anything was taken.
    pub fn poll(&mut self) -> bool {
        let decided = Background::finish(&mut self.thinking).and_then(Result::ok);
        let mut news = decided.is_some();
        if let Some(choice) = decided.and_then(|decided| self.referee.accept(decided)) {
            self.by_search = choice.by_search;
        }
        self.confirming = self.confirming.filter(|_| self.referee.game().outcome().is_none());
        self.start_thinking();
        let advice = self.fresh_advice();
        if let Some(Ok(hint)) = Background::finish(&mut advice.hinting) {
            (advice.hint, news) = (hint, true);
        }
        if let Some(Ok(analysis)) = Background::finish(&mut advice.analysing) {
            (advice.analysis, news) = (Some(analysis), true);
        }
        let unasked = advice.analysis.is_none() && advice.analysing.is_none();
        if unasked && self.shows_values && self.referee.is_humans_turn() {
            self.advice.analysing = self.ask(Engine::analyze);
        }
        news
    }

    /// Starts looking for a hint, unless there is one or it is being looked for.
    pub fn ask_hint(&mut self) -> Result<(), Refusal> {
        self.referee.check_humans_turn()?;
        let advice = self.fresh_advice();
        if advice.hint.is_none() && advice.hinting.is_none() {
            self.advice.hinting = self.ask(Engine::hint);
        }
        Ok(())
    }

    /// The hint for the game as it stands, once it has been asked for and found.
    pub fn hint(&self) -> Option<&Hint> {
        self.advice()?.hint.as_ref()
    }

    /// Whether each of a person's turns is analysed.
    pub fn shows_values(&self) -> bool {
        self.shows_values
    }

    /// Turns that on or off.
    pub fn show_values(&mut self, shows: bool) {
        (self.shows_values, self.advice.analysing) = (shows, None);
    }

    /// The values of the game as it stands, if they are shown and have been found.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.advice()?.analysis.as_ref().filter(|_| self.shows_values)
    }

    /// Whether the computer's last move was `perfect`'s without a table.
    pub fn moved_by_search(&self) -> bool {
        self.by_search
    }

    /// Forgets what only a search said, since a table may have been built meanwhile.
    pub fn forget_guesses(&mut self) {
        self.advice.analysis.take_if(|analysis| !analysis.is_exact());
        self.by_search = false;
    }

    /// What the engine is working on, and how far it is with a table that it builds for that.
    pub fn activity(&self) -> Option<(Activity, Option<f64>)> {
        if self.referee.awaits_computer() {
            return Some((Activity::Thinking, self.thinking.as_ref().and_then(Background::progress)));
        }
        let advice = self.advice()?;
        let hinting = advice.hinting.as_ref().map(|work| (Activity::Hinting, work.progress()));
        hinting.or_else(|| advice.analysing.as_ref().map(|work| (Activity::Analysing, work.progress())))
    }

    fn start_thinking(&mut self) {
        let Some(turn) = self.referee.computer_turn() else { return };
        let (job, engine, host) = (turn.job().clone(), self.engine.clone(), self.engine.host());
        let due = host.uptime() + self.pause;
        self.thinking = self.start(job, move |_| {
            let decided = turn.think(&engine)?;
            std::thread::sleep(due.saturating_sub(host.uptime()));
            Ok(decided)
        });
    }

    fn ask<T: Send + 'static>(&self, question: fn(&Engine, &Game, &Job) -> Result<T, Cancelled>) -> Pending<T> {
        let (engine, game) = (self.engine.clone(), self.referee.game().clone());
        self.start(Job::new(), move |job| question(&engine, &game, job))
    }

    fn start<T: Send + 'static>(
        &self,
        job: Job,
        work: impl FnOnce(&Job) -> Result<T, Cancelled> + Send + 'static,
    ) -> Pending<T> {
        let wake = Arc::clone(&self.wake);
        Some(Background::start(job, work, move || wake()))
    }

    fn advice(&self) -> Option<&Advice> {
        Some(&self.advice).filter(|advice| advice.changes == self.referee.changes())
    }

    fn fresh_advice(&mut self) -> &mut Advice {
        if self.advice().is_none() {
            self.advice = Advice { changes: self.referee.changes(), ..Advice::default() };
        }
        &mut self.advice
    }
}

impl Deref for LiveGame {
    type Target = Referee;

    fn deref(&self) -> &Referee {
        &self.referee
    }
}

impl DerefMut for LiveGame {
    fn deref_mut(&mut self) -> &mut Referee {
        &mut self.referee
    }
}

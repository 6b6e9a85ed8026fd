//! Solving puzzles one after another, with a streak.

mod own;
mod progress;
mod saved;
mod schedule;

use oxo_engine::{Engine, Host, Job, Puzzle, PuzzleError, PuzzleRequest};
use oxo_records::{MemoryStorage, Store};
use oxo_rules::{Cell, Entry, IllegalMove, Move, Position};

pub use self::progress::{Attempt, PuzzleProgress};
use self::saved::{SavedPuzzles, Seen};
pub use self::schedule::{PuzzleKind, PuzzleSchedule};
use crate::{Refusal, Step};

/// The puzzle being solved, and how many in a row were solved at the first try.
///
/// Every step is written to a store, which is in memory if the session is not saved. Each schedule has its own open
/// puzzle there, which waits until it is solved or skipped.
///
/// [`next`](PuzzleSession::next) gives each puzzle, the first too. A driver that cannot wait for the engine takes its
/// steps one by one: [`leave`](PuzzleSession::leave), [`request`](PuzzleSession::request), [`set`](PuzzleSession::set).
#[derive(Clone, Debug)]
pub struct PuzzleSession {
    schedule: PuzzleSchedule,
    store: Store,
    is_saved: bool,
    current: Option<PuzzleProgress>,
    streak: u32,
    best: u32,
}

impl PuzzleSession {
    /// A session with no puzzle yet. It goes on from `store`, and is saved there, unless the schedule has a seed.
    pub fn new(schedule: PuzzleSchedule, store: Option<Store>) -> PuzzleSession {
        let store = store.filter(|_| schedule.seed.is_none());
        let (is_saved, store) = (store.is_some(), store.unwrap_or_else(in_memory));
        let SavedPuzzles { streak, best, .. } = SavedPuzzles::load(&store);
        PuzzleSession { schedule, store, is_saved, current: None, streak, best }
    }

    /// The session of the puzzle with this [`number`](PuzzleProgress::number), if `store` still has it.
    pub fn resume(store: Store, number: u64) -> Option<PuzzleSession> {
        let current = SavedPuzzles::load(&store).find(|progress| progress.number() == number)?;
        let session = PuzzleSession::new(current.schedule(), Some(store));
        Some(PuzzleSession { current: Some(current), ..session })
    }

    /// Which puzzles it sets.
    pub fn schedule(&self) -> PuzzleSchedule {
        self.schedule
    }

    /// Whether it outlives this value.
    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    /// The puzzle on show.
    pub fn current(&self) -> Option<&PuzzleProgress> {
        self.current.as_ref()
    }

    /// How many puzzles in a row were solved with no wrong move and no help.
    pub fn streak(&self) -> u32 {
        self.streak
    }

    /// The longest that a streak has been.
    pub fn best_streak(&self) -> u32 {
        self.best
    }

    /// Changes the schedule. The current puzzle waits for a return to its own, and the streak goes on.
    pub fn switch(&mut self, schedule: PuzzleSchedule) {
        (self.schedule, self.current) = (schedule, None);
    }

    /// Goes on to the schedule's open puzzle, or to a new one, which may take seconds to find.
    pub fn next(&mut self, engine: &Engine, job: &Job) -> Result<&PuzzleProgress, PuzzleError> {
        self.leave();
        if let Some(request) = self.request(engine.host()) {
            self.set(engine.next_puzzle(self.schedule.rules, &request, job)?);
        }
        Ok(self.current.as_ref().expect("a puzzle was taken up or set"))
    }

    /// Finishes with the current puzzle, which stays on show until there is another. Skipping one ends the streak.
    pub fn leave(&mut self) {
        let Some(current) = &mut self.current else { return };
        self.schedule.day = None;
        if !std::mem::replace(&mut current.left, true) {
            current.spoiled |= !current.is_solved();
            let skipped = !current.is_solved();
            self.save(|saved| saved.streak *= u32::from(!skipped));
        }
    }

    /// Takes up the schedule's open puzzle. If there is none, gives what to ask of [`Engine::next_puzzle`].
    pub fn request(&mut self, host: &dyn Host) -> Option<PuzzleRequest> {
        let saved = SavedPuzzles::load(&self.store);
        if self.take_up(&saved) {
            return None;
        }
        let mut request = PuzzleRequest::default();
        request.seed = self.schedule.seed.map_or_else(|| host.random(), |seed| seed.wrapping_add(saved.numbered));
        (request.length, request.day, request.streak) = (self.schedule.length, self.schedule.day, saved.streak);
        request.seen = Seen::load(&self.store, self.schedule.rules).0;
        request.source = own::source(&self.store, self.schedule.kind, self.schedule.rules);
        Some(request)
    }

    /// Starts the puzzle that the engine found, unless another driver has opened one meanwhile.
    pub fn set(&mut self, puzzle: Puzzle) {
        let saved = SavedPuzzles::load(&self.store);
        if self.take_up(&saved) {
            return;
        }
        let (number, mut seen) = (saved.numbered + 1, Seen::load(&self.store, self.schedule.rules));
        let known = !seen.add(puzzle.id());
        self.current = Some(PuzzleProgress::new(number, puzzle, &self.schedule, known));
        self.save(|saved| saved.numbered = number);
        seen.save(&self.store, self.schedule.rules);
    }

    /// A click or a tap, as [`Referee::click`](crate::Referee::click) takes it.
    pub fn click(&mut self, cell: Cell) -> Result<Attempt, Refusal> {
        self.attempt(|position, selected| Step::click(position, selected, cell))
    }

    /// A named cell, as [`Referee::touch`](crate::Referee::touch) takes it.
    pub fn touch(&mut self, cell: Cell) -> Result<Attempt, Refusal> {
        self.attempt(|position, selected| Step::resolve(position, selected, Entry::Cell(cell)))
    }

    /// A typed move or cell.
    pub fn enter(&mut self, text: &str) -> Result<Attempt, Refusal> {
        let entry = self.schedule.rules.parse_entry(text)?;
        self.attempt(|position, selected| Step::resolve(position, selected, entry))
    }

    /// Tells the next right move, which ends the streak. `None` once the puzzle is solved.
    pub fn reveal(&mut self) -> Option<Move> {
        let played = self.current.as_ref()?.game().moves().len();
        self.solution().get(played).copied()
    }

    /// The whole solution, by way of the moves that were found. Before the last is found, this ends the streak.
    pub fn solution(&mut self) -> Vec<Move> {
        let Some(current) = &self.current else { return Vec::new() };
        let solution = current.puzzle().solution_after(current.game().moves());
        if !current.is_solved() {
            self.end_streak();
        }
        solution
    }

    /// Says whether the schedule has an open puzzle. A day's puzzle stays open when it has been solved or skipped.
    fn take_up(&mut self, saved: &SavedPuzzles) -> bool {
        let open = saved
            .find(|progress| progress.schedule().key() == self.schedule.key())
            .filter(|progress| progress.day().is_some() || !(progress.left || progress.is_solved()));
        let Some(open) = open else { return false };
        (self.current, self.streak, self.best) = (Some(open), saved.streak, saved.best);
        true
    }

    fn attempt(
        &mut self,
        step: impl FnOnce(&Position, Option<Cell>) -> Result<Step, IllegalMove>,
    ) -> Result<Attempt, Refusal> {
        let current = self.current.as_mut().filter(|current| !current.is_solved()).ok_or(IllegalMove::GameOver)?;
        let attempt = current.attempt(step(&current.game().position(), current.selected())?)?;
        let gain = u32::from(attempt == Attempt::Solved && current.counts());
        if attempt == Attempt::Solved && !current.spoiled {
            own::mark_failed(&self.store, &current.puzzle().position, false);
        }
        match attempt {
            Attempt::Selecting => {}
            Attempt::Wrong(_) => self.end_streak(),
            Attempt::Right { .. } | Attempt::Solved => self.save(|saved| saved.streak += gain),
        }
        Ok(attempt)
    }

    fn end_streak(&mut self) {
        if let Some(current) = &mut self.current {
            current.spoiled = true;
            own::mark_failed(&self.store, &current.puzzle().position, true);
        }
        self.save(|saved| saved.streak = 0);
    }

    /// Saves `change` and the current puzzle. The store is read first, since another driver may have written to it.
    fn save(&mut self, change: impl FnOnce(&mut SavedPuzzles)) {
        let mut saved = SavedPuzzles::load(&self.store);
        change(&mut saved);
        saved.best = saved.best.max(saved.streak);
        self.current.iter().for_each(|current| saved.put(current));
        (self.streak, self.best) = (saved.streak, saved.best);
        if saved.save(&self.store).is_err() {
            // A store that takes no writes would only hand back an old streak, so the puzzles go on without it.
            (self.store, self.is_saved) = (in_memory(), false);
            let _ = saved.save(&self.store);
        }
    }
}

fn in_memory() -> Store {
    Store::over(MemoryStorage::default())
}

//! Solving puzzles one after another, with a streak.

mod book;
mod course;
mod progress;

use oxo_engine::{Puzzle, PuzzleFeedback, Refutation, Task};
use oxo_records::Store;
use oxo_rules::{Cell, Entry, Game, IllegalMove, Move, Rules};

use self::book::{Book, Seen};
pub use self::course::Course;
use self::progress::Progress;
use crate::{Refusal, Step};

/// What a click or a typed move did to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// A stone was picked up or put back.
    Selecting,
    /// The move was right, and the opponent has replied.
    Right {
        /// The opponent's reply.
        reply: Move,
    },
    /// The move was right, and was the last.
    Solved,
    /// The move was legal but wrong. It is not played, and the streak ends.
    Wrong(Move),
}

/// A puzzle being solved, and how many in a row were solved at the first try.
#[derive(Clone, Debug)]
pub struct PuzzleRun {
    progress: Progress,
    selected: Option<Cell>,
    streak: u32,
    best: u32,
    store: Option<Store>,
    /// Whether the streak and the puzzle are the store's, and not only the best streak.
    lasting: bool,
    seen: Seen,
}

impl PuzzleRun {
    /// The first puzzle of a run that starts from nothing and is not kept.
    pub fn new(puzzle: Puzzle) -> PuzzleRun {
        PuzzleRun {
            seen: Seen(vec![puzzle.id()]),
            progress: Progress::new(1, puzzle),
            selected: None,
            streak: 0,
            best: 0,
            store: None,
            lasting: false,
        }
    }

    /// This run, counting towards the best streak in `store`.
    pub fn competing_in(self, store: Option<Store>) -> PuzzleRun {
        PuzzleRun { best: store.as_ref().map_or(self.best, |store| Book::load(store).best), store, ..self }
    }

    /// A puzzle that continues the streak in `store`. It is kept there, with each step, until the next under its rules.
    /// The streak is one for all rules and all drivers.
    pub fn kept_in(store: Option<Store>, puzzle: Puzzle) -> PuzzleRun {
        let mut run = PuzzleRun { lasting: store.is_some(), store, ..PuzzleRun::new(puzzle) };
        run.update(PuzzleRun::number_puzzle);
        run
    }

    /// The puzzle in hand under `rules`, as it was left. It may have been solved.
    pub fn resume(store: &Store, rules: Rules) -> Option<PuzzleRun> {
        PuzzleRun::find(store, |progress| progress.rules() == rules.with_endless(false))
    }

    /// The puzzle with this [`number`](PuzzleRun::number), if it is still in hand.
    pub fn resume_number(store: &Store, number: u64) -> Option<PuzzleRun> {
        PuzzleRun::find(store, |progress| progress.number == number)
    }

    fn find(store: &Store, wanted: impl Fn(&Progress) -> bool) -> Option<PuzzleRun> {
        let book = Book::load(store);
        let (progress, store) = (book.find(wanted)?, Some(store.clone()));
        let (streak, best, seen) = (book.streak, book.best, Seen::default());
        Some(PuzzleRun { progress, selected: None, streak, best, store, lasting: true, seen })
    }

    /// Goes on to another puzzle. Leaving one unsolved ends the streak.
    pub fn advance(&mut self, puzzle: Puzzle) {
        self.selected = None;
        self.update(|run, book| {
            run.streak *= u32::from(run.is_solved());
            run.progress = Progress::new(run.progress.number + 1, puzzle);
            run.number_puzzle(book);
        });
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.progress.puzzle
    }

    /// Which puzzle this is, from 1: of the store's if it is kept there, and otherwise of this run's.
    pub fn number(&self) -> u64 {
        self.progress.number
    }

    /// Whether the puzzle and the streak are in a store, as [`kept_in`](PuzzleRun::kept_in) puts them.
    pub fn is_kept(&self) -> bool {
        self.lasting
    }

    /// The right moves so far, from the puzzle's position.
    pub fn game(&self) -> &Game {
        &self.progress.game
    }

    /// The stone that is picked up.
    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    /// How many puzzles in a row were solved with no wrong move and no help.
    pub fn streak(&self) -> u32 {
        self.streak
    }

    /// The longest that a streak has been.
    pub fn best_streak(&self) -> u32 {
        self.best
    }

    /// The day whose puzzle this is, counted from 1 January 1970.
    pub fn day(&self) -> Option<i64> {
        self.progress.day
    }

    /// What is still to be done: a win counts down with each right move.
    pub fn task(&self) -> Task {
        match self.puzzle().task {
            Task::Win { moves } => Task::Win { moves: moves.saturating_sub(self.game().moves().len() / 2) },
            task => task,
        }
    }

    /// Whether the last move has been found.
    pub fn is_solved(&self) -> bool {
        self.game().moves().len() >= self.puzzle().solution.len()
    }

    /// Why `mv` is wrong here, as after [`Attempt::Wrong`].
    pub fn refutation(&self, mv: Move) -> Option<&Refutation> {
        if let PuzzleFeedback::Wrong(refutation) = self.puzzle().answer(self.game().moves(), mv)? {
            Some(refutation)
        } else {
            None
        }
    }

    /// Tells the next right move, which ends the streak. `None` once the puzzle is solved.
    pub fn reveal(&mut self) -> Option<Move> {
        self.solution().get(self.game().moves().len()).copied()
    }

    /// The whole solution, by way of the moves that were found. Before the last is found, this ends the streak.
    pub fn solution(&mut self) -> Vec<Move> {
        if !self.is_solved() {
            self.spoil();
        }
        self.puzzle().solution_after(self.game().moves())
    }

    /// A click or a tap, as [`Referee::click`](crate::Referee::click) takes it.
    pub fn click(&mut self, cell: Cell) -> Result<Attempt, Refusal> {
        self.take(Step::click(&self.game().position(), self.selected, cell))
    }

    /// A named cell, as [`Referee::touch`](crate::Referee::touch) takes it.
    pub fn touch(&mut self, cell: Cell) -> Result<Attempt, Refusal> {
        self.take(Step::resolve(&self.game().position(), self.selected, Entry::Cell(cell)))
    }

    /// A typed move or cell.
    pub fn enter(&mut self, text: &str) -> Result<Attempt, Refusal> {
        let entry = self.game().rules().parse_entry(text)?;
        self.take(Step::resolve(&self.game().position(), self.selected, entry))
    }

    fn take(&mut self, step: Result<Step, IllegalMove>) -> Result<Attempt, Refusal> {
        let step = if self.is_solved() { Err(IllegalMove::GameOver) } else { step }?;
        self.selected = step.selection();
        let Step::Played(mv) = step else { return Ok(Attempt::Selecting) };
        let Progress { puzzle, game, spoiled, day, known, .. } = &mut self.progress;
        let (attempt, gain) = match puzzle.answer(game.moves(), mv) {
            Some(PuzzleFeedback::Solved) => {
                game.play(mv)?;
                (Attempt::Solved, u32::from(!(*spoiled || (day.is_some() && *known))))
            }
            Some(PuzzleFeedback::Right(reply)) => {
                game.play(mv)?;
                game.play(reply)?;
                (Attempt::Right { reply }, 0)
            }
            _ => {
                self.spoil();
                return Ok(Attempt::Wrong(mv));
            }
        };
        self.update(|run, _| run.streak += gain);
        Ok(attempt)
    }

    fn spoil(&mut self) {
        self.update(|run, _| (run.progress.spoiled, run.streak) = (true, 0));
    }

    fn number_puzzle(&mut self, book: &mut Book) {
        let (id, rules) = (self.puzzle().id(), self.progress.rules());
        let Some(store) = self.store.as_ref().filter(|_| self.lasting) else {
            self.seen.add(id);
            return;
        };
        book.numbered += 1;
        self.seen = Seen::load(store, rules);
        (self.progress.number, self.progress.known) = (book.numbered, !self.seen.add(id));
        self.seen.save(store, rules);
    }

    /// Makes a change to the run and keeps it. The book is read first, since another driver may have written in it.
    fn update(&mut self, change: impl FnOnce(&mut PuzzleRun, &mut Book)) {
        let mut book = self.store.as_ref().map(Book::load).unwrap_or_default();
        if self.lasting {
            self.streak = book.streak;
        }
        change(self, &mut book);
        self.best = self.best.max(book.best).max(self.streak);
        let Some(store) = self.store.as_ref().filter(|_| self.lasting || self.best > book.best) else { return };
        book.best = self.best;
        if self.lasting {
            book.streak = self.streak;
            book.put(&self.progress);
        }
        // From here on a store that takes no writes would only hand back an old streak.
        self.lasting &= book.save(store);
    }
}

//! One puzzle, as far as it has been solved.

use oxo_engine::{Puzzle, PuzzleFeedback, Refutation, Task};
use oxo_rules::{Cell, Game, IllegalMove, Move};
use serde::{Deserialize, Serialize};

use super::{PuzzleKind, PuzzleSchedule};
use crate::{Step, Transcript};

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

/// One puzzle, as far as it has been solved. Its fields are saved under these names.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PuzzleProgress {
    number: u64,
    puzzle: Puzzle,
    #[serde(with = "Transcript")]
    game: Game,
    day: Option<i64>,
    /// The length that was asked for.
    length: Option<usize>,
    #[serde(default)]
    kind: PuzzleKind,
    /// Whether a wrong move was tried, the answer was shown or the puzzle was skipped.
    pub(super) spoiled: bool,
    /// Whether it had been set before.
    known: bool,
    /// Whether the player has asked for the next one.
    #[serde(default)]
    pub(super) left: bool,
    #[serde(skip)]
    selected: Option<Cell>,
}

impl PuzzleProgress {
    pub(super) fn new(number: u64, puzzle: Puzzle, schedule: &PuzzleSchedule, known: bool) -> PuzzleProgress {
        let (game, &PuzzleSchedule { day, length, kind, .. }) = (Game::from_position(puzzle.position), schedule);
        PuzzleProgress { number, puzzle, game, day, length, kind, spoiled: false, known, left: false, selected: None }
    }

    /// Which puzzle this is, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The right moves so far, from the puzzle's position.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The stone that is picked up.
    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    /// The day whose puzzle this is, counted from 1 January 1970.
    pub fn day(&self) -> Option<i64> {
        self.day
    }

    /// What is still to be done: a win counts down with each right move.
    pub fn task(&self) -> Task {
        match self.puzzle.task {
            Task::Win { moves } => Task::Win { moves: moves.saturating_sub(self.game.moves().len() / 2) },
            task => task,
        }
    }

    /// Whether the last move has been found.
    pub fn is_solved(&self) -> bool {
        self.game.moves().len() >= self.puzzle.solution.len()
    }

    /// Why `mv` is wrong here, as after [`Attempt::Wrong`].
    pub fn refutation(&self, mv: Move) -> Option<&Refutation> {
        if let PuzzleFeedback::Wrong(refutation) = self.puzzle.answer(self.game.moves(), mv)? {
            Some(refutation)
        } else {
            None
        }
    }

    pub(super) fn schedule(&self) -> PuzzleSchedule {
        PuzzleSchedule { day: self.day, length: self.length, kind: self.kind, ..PuzzleSchedule::new(self.game.rules()) }
    }

    /// Whether solving it lengthens the streak. A puzzle that can be asked for again counts only once.
    pub(super) fn counts(&self) -> bool {
        !(self.spoiled || (self.known && (self.day.is_some() || self.kind != PuzzleKind::New)))
    }

    pub(super) fn attempt(&mut self, step: Step) -> Result<Attempt, IllegalMove> {
        self.selected = step.selection();
        let Step::Played(mv) = step else { return Ok(Attempt::Selecting) };
        match self.puzzle.answer(self.game.moves(), mv) {
            Some(PuzzleFeedback::Solved) => self.game.play(mv).map(|()| Attempt::Solved),
            Some(PuzzleFeedback::Right(reply)) => {
                self.game.play(mv)?;
                self.game.play(reply).map(|()| Attempt::Right { reply })
            }
            _ => Ok(Attempt::Wrong(mv)),
        }
    }
}

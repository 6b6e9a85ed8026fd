//! Solving puzzles one after another, with a streak.

use oxo_engine::Puzzle;
use oxo_rules::{Cell, Entry, Game, IllegalMove, Move};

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
    puzzle: Puzzle,
    game: Game,
    selected: Option<Cell>,
    spoiled: bool,
    streak: u32,
}

impl PuzzleRun {
    /// The first puzzle of a run.
    pub fn new(puzzle: Puzzle) -> PuzzleRun {
        PuzzleRun { game: Game::from_position(puzzle.position), puzzle, selected: None, spoiled: false, streak: 0 }
    }

    /// Goes on to another puzzle. Leaving one unsolved ends the streak.
    pub fn advance(&mut self, puzzle: Puzzle) {
        *self = PuzzleRun { streak: if self.is_solved() { self.streak } else { 0 }, ..PuzzleRun::new(puzzle) };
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

    /// How many puzzles in a row were solved with no wrong move and no help.
    pub fn streak(&self) -> u32 {
        self.streak
    }

    /// Whether the last move has been found.
    pub fn is_solved(&self) -> bool {
        self.game.moves().len() == self.puzzle.solution.len()
    }

    /// Tells the next right move, which ends the streak. `None` once the puzzle is solved.
    pub fn reveal(&mut self) -> Option<Move> {
        let mv = *self.puzzle.solution.get(self.game.moves().len())?;
        (self.spoiled, self.streak) = (true, 0);
        Some(mv)
    }

    /// A click on a cell.
    pub fn touch(&mut self, cell: Cell) -> Result<Attempt, Refusal> {
        self.take(Entry::Cell(cell))
    }

    /// A typed move or cell.
    pub fn enter(&mut self, text: &str) -> Result<Attempt, Refusal> {
        self.take(self.game.rules().parse_entry(text)?)
    }

    fn take(&mut self, entry: Entry) -> Result<Attempt, Refusal> {
        if self.is_solved() {
            return Err(IllegalMove::GameOver.into());
        }
        let step = Step::resolve(&self.game.position(), self.selected, entry)?;
        self.selected = step.selection();
        let Step::Played(mv) = step else { return Ok(Attempt::Selecting) };
        match self.puzzle.solution[self.game.moves().len()..] {
            [_] if self.puzzle.endings.contains(&mv) => {
                self.game.play(mv)?;
                self.streak += u32::from(!self.spoiled);
                Ok(Attempt::Solved)
            }
            [right, reply, ..] if mv == right => {
                self.game.play(mv)?;
                self.game.play(reply)?;
                Ok(Attempt::Right { reply })
            }
            _ => {
                (self.spoiled, self.streak) = (true, 0);
                Ok(Attempt::Wrong(mv))
            }
        }
    }
}

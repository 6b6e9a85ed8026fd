//! The puzzle in hand, as it is kept.

use oxo_engine::Puzzle;
use oxo_rules::{Game, Rules};
use serde::{Deserialize, Serialize};

use crate::Transcript;

/// One puzzle, as far as it has been solved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Progress {
    pub(super) number: u64,
    pub(super) puzzle: Puzzle,
    #[serde(with = "Transcript")]
    pub(super) game: Game,
    pub(super) spoiled: bool,
    /// The day whose puzzle it is.
    pub(super) day: Option<i64>,
    /// Whether it was set before. A day's puzzle can be asked for again and again, so it then adds nothing to a streak.
    pub(super) known: bool,
}

impl Progress {
    pub(super) fn new(number: u64, puzzle: Puzzle) -> Progress {
        Progress { number, game: Game::from_position(puzzle.position), puzzle, spoiled: false, day: None, known: false }
    }

    /// Tables, and so their puzzles, are never endless.
    pub(super) fn rules(&self) -> Rules {
        self.game.rules().with_endless(false)
    }
}

//! The computer's turn, as a value that can be taken to another thread or, serialized, to a browser's worker.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use oxo_engine::{Cancelled, Choice, Engine, Job, Level};
use oxo_rules::{Game, Movement, Phase, Player};
use serde::{Deserialize, Serialize};

use crate::Transcript;

/// The least time between the start of the computer's turn and its move, so that the eye can follow whose stone is
/// whose. Drivers that print a transcript need none.
pub const PAUSE: Duration = Duration::from_millis(350);

/// The computer takes no draw before this many plies of the moving phase: an opponent may yet slip.
const PLIES_BEFORE_ACCEPTING: usize = 10;
/// After this many it offers one.
const PLIES_BEFORE_OFFERING: usize = 40;

/// All that the computer needs to choose a move or to answer an offer. The referee cancels it when the game changes.
#[derive(Debug, Serialize, Deserialize)]
pub struct ComputerTurn {
    #[serde(with = "Transcript")]
    pub(crate) game: Game,
    pub(crate) side: Player,
    pub(crate) level: Level,
    pub(crate) seed: Option<u64>,
    pub(crate) prompt: Prompt,
    pub(crate) id: TurnId,
    #[serde(skip)]
    pub(crate) job: Job,
}

/// What the computer is asked to do.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Prompt {
    Move { may_offer_draw: bool },
    AnswerDraw,
}

/// What the computer decided, for [`Referee::accept`](crate::Referee::accept).
#[derive(Debug, Serialize, Deserialize)]
pub struct ComputerMove {
    pub(crate) id: TurnId,
    pub(crate) decision: Decision,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Decision {
    Move { choice: Option<Choice>, offers_draw: bool },
    AnswerDraw { accepts: bool },
}

impl ComputerTurn {
    /// The job, to watch a table being built.
    pub fn job(&self) -> &Job {
        &self.job
    }

    /// The game that it is about.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Decides. This may take seconds.
    pub fn think(self, engine: &Engine) -> Result<ComputerMove, Cancelled> {
        self.think_under(engine, &self.job)
    }

    /// As [`think`](ComputerTurn::think), under a job of the caller's.
    pub fn think_under(&self, engine: &Engine, job: &Job) -> Result<ComputerMove, Cancelled> {
        let engine = if self.seed.is_some() { engine.repeatable() } else { engine.clone() };
        let foreseen_winner = || engine.foreseen_winner(&self.game, self.level, job);
        let decision = match self.prompt {
            Prompt::AnswerDraw => Decision::AnswerDraw {
                accepts: is_long_enough_to_draw(&self.game) && foreseen_winner()? != Some(self.side),
            },
            Prompt::Move { may_offer_draw } => {
                let seed = self.seed.unwrap_or_else(|| engine.host().random());
                // It would be rude to offer a draw in a game that it knows to be lost.
                let offers_draw =
                    may_offer_draw && has_moved_for(&self.game, PLIES_BEFORE_OFFERING) && foreseen_winner()?.is_none();
                Decision::Move { choice: engine.choose(&self.game, self.level, seed, job)?, offers_draw }
            }
        };
        Ok(ComputerMove { id: self.id, decision })
    }
}

/// The seed for the next move of `game`, which follows `earlier_games` others under the same `seed`.
pub(crate) fn move_seed(seed: u64, earlier_games: u64, game: &Game) -> u64 {
    let mut hasher = DefaultHasher::new();
    (seed, earlier_games, game.moves().len() as u64).hash(&mut hasher);
    hasher.finish()
}

/// Whether the moving phase has lasted `plies`.
fn has_moved_for(game: &Game, plies: usize) -> bool {
    let earlier = game.moves().len().checked_sub(plies).map(|ply| game.positions()[ply]);
    earlier.is_some_and(|position| position.phase() == Phase::Moving)
}

/// Where stones never move, three quarters of them must be on the board.
fn is_long_enough_to_draw(game: &Game) -> bool {
    match game.rules().movement() {
        Movement::None => 4 * game.position().placed() >= 3 * game.rules().placements(),
        _ => has_moved_for(game, PLIES_BEFORE_ACCEPTING),
    }
}

/// Ties an answer to the turn that asked for it. An answer is stale when the referee no longer holds its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TurnId(u64);

impl TurnId {
    pub(crate) fn new() -> TurnId {
        static ISSUED: AtomicU64 = AtomicU64::new(0);
        TurnId(ISSUED.fetch_add(1, Relaxed))
    }
}

/// A turn that has been handed out. Dropping it stops the thinking, which nobody waits for any more.
#[derive(Debug)]
pub(crate) struct Thinking {
    pub(crate) id: TurnId,
    pub(crate) job: Job,
}

impl Drop for Thinking {
    fn drop(&mut self) {
        self.job.cancel();
    }
}

//! The computer's turn, as a value that can be taken to another thread.

use oxo_engine::{Cancelled, Choice, Engine, Job, Level};
use oxo_rules::Game;

/// All that the computer needs to choose a move. The referee cancels it when the game changes.
#[derive(Debug)]
pub struct ComputerTurn {
    pub(crate) game: Game,
    pub(crate) level: Level,
    pub(crate) seed: Option<u64>,
    pub(crate) job: Job,
}

/// The computer's answer, for [`Referee::accept`](crate::Referee::accept).
#[derive(Debug)]
pub struct Reply {
    pub(crate) game: Game,
    pub(crate) choice: Option<Choice>,
    pub(crate) job: Job,
}

impl ComputerTurn {
    /// The job, to watch a table being built.
    pub fn job(&self) -> &Job {
        &self.job
    }

    /// Chooses the move. This may take seconds.
    pub fn think(self, engine: &Engine) -> Result<Reply, Cancelled> {
        let choice = match self.seed {
            Some(seed) => engine.repeatable().choose(&self.game, self.level, seed, &self.job),
            None => engine.choose(&self.game, self.level, rand::random(), &self.job),
        }?;
        Ok(Reply { game: self.game, choice, job: self.job })
    }
}

/// The job of a turn that is out. Dropping it stops the thinking and makes its reply stale.
#[derive(Debug)]
pub(crate) struct Thinking(pub(crate) Job);

impl Drop for Thinking {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

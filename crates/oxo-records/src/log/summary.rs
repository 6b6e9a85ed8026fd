//! The statistics of a log, in one pass.

use std::io::Read;

use super::{Line, Log, LogError, LoggedGame, Ranking, Skipped};
use crate::stats::{CentreOccupied, Statistics};

/// The statistics of a log.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Summary {
    /// The general figures and the special games.
    pub statistics: Statistics<LoggedGame<'static>>,
    /// For the game with the fewest moves, if it replays.
    pub centre_occupied: Option<CentreOccupied>,
}

impl Summary {
    /// Reads the log at `path`; a missing one has no games. See [`Summary::read`].
    #[cfg(feature = "system")]
    pub fn of_file<E>(
        path: &std::path::Path,
        on_skipped: impl FnMut(Skipped) -> Result<(), E>,
    ) -> Result<Result<Summary, E>, LogError> {
        match std::fs::File::open(path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(Ok(Summary::default())),
            file => Summary::read(file?, on_skipped),
        }
    }

    /// Reads a log. Skipped lines go to `on_skipped` and are not kept, so memory stays constant however
    /// many there are. An error from it stops the reading, and comes back as the inner error.
    pub fn read<E>(
        source: impl Read,
        mut on_skipped: impl FnMut(Skipped) -> Result<(), E>,
    ) -> Result<Result<Summary, E>, LogError> {
        let mut log = Log::new(source);
        let mut ranking = Ranking::default();
        let mut statistics = Statistics::default();
        while let Some(line) = log.next_line()? {
            match line {
                Line::Game(logged) => {
                    if ranking.wants_more() {
                        ranking.sample(&logged);
                    }
                    statistics.add(logged.moves, logged.seconds, || logged.kept());
                }
                Line::Skipped(skipped) => {
                    if let Err(error) = on_skipped(skipped) {
                        return Ok(Err(error));
                    }
                }
            }
        }
        let replay = statistics.fewest_moves().and_then(|logged| ranking.replay(logged));
        let centre_occupied = replay.and_then(|replay| CentreOccupied::in_game(&replay.game));
        Ok(Ok(Summary { statistics, centre_occupied }))
    }
}

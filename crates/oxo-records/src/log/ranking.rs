//! Works out which dialect a log is in.

use std::cmp::Reverse;
use std::io::{self, Cursor, Read, Write};

use super::sequence::{Sequence, numbers};
use super::{Dialect, Line, Log, LogError, LoggedGame, Replay};

const SAMPLE_GAMES: usize = 1000;
/// The sample is kept to be read again, so a file with few games in it must not make it grow without end.
const SAMPLE_BYTES: u64 = 4 << 20;

/// The dialects, ordered by how many of a log's first thousand games each replays. Ours wins a tie.
#[derive(Clone, Debug, Default)]
pub struct Ranking {
    games: usize,
    replayed: [usize; Dialect::ALL.len()],
    opened_by_placing: usize,
    opened_by_moving: usize,
}

impl Ranking {
    /// The one dialect to judge the whole log by.
    pub fn best(&self) -> Dialect {
        // That dialect replays nothing, so it is known by its shape alone.
        let nothing_replays = self.replayed.iter().all(|&count| count == 0);
        if nothing_replays && self.opened_by_moving > self.opened_by_placing {
            return Dialect::NoPlacements;
        }
        self.order()[0]
    }

    /// Plays `logged` out in the best dialect that replays it, if any does.
    pub fn replay(&self, logged: &LoggedGame) -> Option<Replay> {
        self.order().into_iter().find_map(|dialect| dialect.replay(logged))
    }

    fn order(&self) -> [Dialect; Dialect::ALL.len()] {
        let mut order = std::array::from_fn(|index| Dialect::ALL[index]);
        order.sort_by_key(|&dialect| Reverse(self.replayed[dialect as usize]));
        order
    }

    #[inline]
    pub(super) fn wants_more(&self) -> bool {
        self.games < SAMPLE_GAMES
    }

    pub(super) fn sample(&mut self, logged: &LoggedGame) {
        self.games += 1;
        for &dialect in Dialect::ALL {
            let replays = dialect.walk(logged, |_| {}).is_some_and(|walk| walk.replays(logged));
            self.replayed[dialect as usize] += usize::from(replays);
        }
        match Sequence::new(&logged.sequence).moves().next().and_then(numbers) {
            Some([_, 0, _]) => self.opened_by_placing += 1,
            Some(_) => self.opened_by_moving += 1,
            None => {}
        }
    }
}

impl<R: Read> Log<R> {
    /// Ranks the dialects within the first 4 MiB, and returns the log ready to be read from its first line.
    /// `source` may be a pipe.
    pub fn ranked(mut source: R) -> Result<(Ranking, Log<impl Read>), LogError> {
        let mut sample = Vec::new();
        let mut ranking = Ranking::default();
        let mut log = Log::new(Tee { source: source.by_ref().take(SAMPLE_BYTES), copy: &mut sample });
        while ranking.wants_more() {
            match log.next_line()? {
                Some(Line::Game(logged)) => ranking.sample(&logged),
                Some(Line::Skipped(_)) => {}
                None => break,
            }
        }
        Ok((ranking, Log::new(Cursor::new(sample).chain(source))))
    }
}

struct Tee<R, W> {
    source: R,
    copy: W,
}

impl<R: Read, W: Write> Read for Tee<R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.copy.write_all(&buffer[..count])?;
        Ok(count)
    }
}

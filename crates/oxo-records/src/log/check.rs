//! Judges a logged game by one dialect.

use super::sequence::{Sequence, numbers};
use super::{Dialect, Fault, Gap, LoggedGame, unplaced};

/// Judges the games of one log in order. Unlike [`Dialect::check`], it judges those that have no placements too.
#[derive(Clone, Debug)]
pub struct Checker {
    dialect: Dialect,
    /// The last game's process and JUGADA, from which the next may run on.
    previous: (u64, Vec<u8>),
}

impl Checker {
    /// A checker for a log in `dialect`.
    pub fn new(dialect: Dialect) -> Checker {
        Checker { dialect, previous: (0, Vec::new()) }
    }

    /// What is wrong with the log's next game. With no placements, a fault is one that no placements would explain.
    pub fn check(&mut self, logged: &LoggedGame) -> Vec<Fault> {
        if self.dialect != Dialect::NoPlacements {
            return self.dialect.check(logged);
        }
        let (pid, earlier) = std::mem::replace(&mut self.previous, (logged.pid, logged.sequence.to_vec()));
        let whole = Sequence::new(&logged.sequence);
        if matches!(whole.moves().next().and_then(numbers), Some([_, 0, _])) {
            return Dialect::Plain.check(logged);
        }
        let runs_on = pid == logged.pid && !unplaced::count_fits(logged, whole.moves().count() as u64);
        let own = logged.sequence.strip_prefix(&*earlier).filter(|_| runs_on);
        unplaced::check(logged, &own.map_or(whole, Sequence::new))
    }
}

impl Dialect {
    /// What is wrong with `logged` in this dialect. Nothing is judged after an illegal move or a missed win.
    pub fn check(self, logged: &LoggedGame) -> Vec<Fault> {
        let Some(walk) = self.walk(logged, |_| {}) else {
            return vec![Fault::Incomplete(Gap::NoPlacements)];
        };
        let winner = walk.position.winner();
        let more_claimed = walk.played < logged.moves;
        let missed_win = Fault::MissedWin { number: walk.played };
        let stopped = match walk.refused {
            Some((text, _)) if winner.is_some() && numbers(text).is_some() => Some(missed_win),
            Some((text, why)) => Some(Fault::illegal(walk.played + 1, text, why)),
            None if winner.is_some() => (walk.cut_off && more_claimed).then_some(missed_win),
            None if walk.cut_off => Some(Fault::Incomplete(Gap::CutOff)),
            None if walk.played == 0 => Some(Fault::Incomplete(Gap::NoMoves)),
            None => more_claimed.then_some(Fault::Incomplete(Gap::CutOff)),
        };
        if let Some(fault) = stopped {
            return vec![fault];
        }
        let winner_fault = match winner.map(|player| walk.side(player)) {
            Some(None) => Some(Fault::Incomplete(Gap::NoStarter)),
            Some(Some(side)) if side == logged.winner => None,
            actual => Some(Fault::Winner { logged: logged.winner, actual: actual.flatten() }),
        };
        let count_fault =
            (walk.played != logged.moves).then_some(Fault::MoveCount { logged: logged.moves, actual: walk.played });
        winner_fault.into_iter().chain(count_fault).collect()
    }
}

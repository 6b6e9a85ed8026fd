//! Judges a logged game by one dialect.

use oxo_rules::IllegalMove;

use super::sequence::{Sequence, numbers};
use super::{Dialect, LoggedGame, Side, unplaced};

/// The most of a move's text that a fault quotes.
const EXCERPT_BYTES: usize = 24;

/// Something wrong with a logged game. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Fault {
    /// Move `number`, written `text`, is the first illegal one.
    IllegalMove { number: u64, text: String, why: Illegal },
    /// Move `number` made a line, and play went on.
    MissedWin { number: u64 },
    /// GANADOR is `logged`, but the moves give the game to `actual`, or to nobody.
    Winner { logged: Side, actual: Option<Side> },
    /// MOVIMIENTOS is `logged`, but JUGADA has `actual` moves.
    MoveCount { logged: u64, actual: u64 },
    /// Too much is missing to judge the game.
    Incomplete(Gap),
}

impl Fault {
    pub(super) fn illegal(number: u64, text: &[u8], why: Illegal) -> Fault {
        let text = String::from_utf8_lossy(&text[..text.len().min(EXCERPT_BYTES)]).into_owned();
        Fault::IllegalMove { number, text, why }
    }

    /// Its kind for scripts: the variant's name in lower case, with hyphens.
    pub const fn kind(&self) -> &'static str {
        match self {
            Fault::IllegalMove { .. } => "illegal-move",
            Fault::MissedWin { .. } => "missed-win",
            Fault::Winner { .. } => "winner",
            Fault::MoveCount { .. } => "move-count",
            Fault::Incomplete(_) => "incomplete",
        }
    }

    /// The move at fault, where it is one move.
    pub const fn move_number(&self) -> Option<u64> {
        match *self {
            Fault::IllegalMove { number, .. } | Fault::MissedWin { number } => Some(number),
            _ => None,
        }
    }
}

/// Why a logged move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Illegal {
    /// It is not `player.from.to`.
    Unreadable,
    /// It names a player whose turn it is not.
    OutOfTurn,
    /// It names a cell that the board does not have.
    NoSuchCell,
    /// The rules refuse it.
    Rule(IllegalMove),
}

/// What is missing from a logged game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gap {
    /// JUGADA is empty or absent.
    NoMoves,
    /// JUGADA stops before the game does.
    CutOff,
    /// The dialect leaves the placements out.
    NoPlacements,
    /// Nothing says who started, so GANADOR cannot be compared.
    NoStarter,
}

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

//! Words for classic logs, and for the files that cannot be used. A variant with no translation falls back to English.

use std::io::{self, ErrorKind};

use oxo_records::log::{
    CentreRule, Fault, Field, Gap, Illegal, LogError, LoggedGame, MAX_LINE_BYTES, Side, SkipReason, Skipped, Starter,
};
use oxo_rules::IllegalMove;

use crate::{Describe, Text, printable, seconds, t};

/// What is wrong with a file, to follow its name and a colon.
impl Describe for io::Error {
    fn describe(&self, text: Text) -> String {
        let id = match self.kind() {
            ErrorKind::NotFound => "file-not-found",
            ErrorKind::PermissionDenied => "file-denied",
            ErrorKind::IsADirectory => "file-is-folder",
            ErrorKind::NotADirectory => "file-not-in-folder",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "file-disk-full",
            ErrorKind::ReadOnlyFilesystem => "file-read-only",
            ErrorKind::FileTooLarge => "file-too-large",
            ErrorKind::InvalidFilename => "file-bad-name",
            _ => return printable(&self.to_string()),
        };
        t!(text, id)
    }
}

impl Describe for LogError {
    fn describe(&self, text: Text) -> String {
        match self {
            LogError::Io(error) => error.describe(text),
            LogError::Endless { line } => t!(text, "log-endless", line = line),
            _ => self.to_string(),
        }
    }
}

impl Describe for SkipReason {
    fn describe(&self, text: Text) -> String {
        match *self {
            SkipReason::Header => t!(text, "log-skip-header"),
            SkipReason::TooLong => t!(text, "log-skip-too-long", limit = MAX_LINE_BYTES),
            SkipReason::TooFewFields(found) => t!(text, "log-skip-few-fields", found = found),
            SkipReason::Unreadable(field) => {
                let id = match field {
                    Field::Pid | Field::Seconds | Field::Moves => "log-skip-number",
                    Field::Date => "log-skip-date",
                    Field::Starter => "log-skip-starter",
                    Field::Centre | Field::Winner => "log-skip-choice",
                };
                t!(text, id, field = field.to_string())
            }
            _ => self.to_string(),
        }
    }
}

impl Describe for Skipped {
    fn describe(&self, text: Text) -> String {
        t!(text, "log-skipped", line = self.line, reason = self.reason.describe(text))
    }
}

impl Describe for Side {
    fn describe(&self, text: Text) -> String {
        t!(text, if *self == Side::Human { "log-human" } else { "log-computer" })
    }
}

impl Describe for Starter {
    fn describe(&self, text: Text) -> String {
        self.side().map_or_else(|| t!(text, "log-lot"), |side| side.describe(text))
    }
}

impl Describe for CentreRule {
    fn describe(&self, text: Text) -> String {
        t!(text, if *self == CentreRule::Locked { "log-centre-locked" } else { "log-centre-free" })
    }
}

/// All eight fields, one to a line.
impl Describe for LoggedGame<'_> {
    fn describe(&self, text: Text) -> String {
        let sequence = printable(&self.sequence());
        // Fluent's numbers are floats, which would round the largest.
        t!(
            text,
            "log-game",
            pid = self.pid.to_string(),
            date = printable(&self.date_text()),
            starter = self.starter.describe(text),
            centre = self.centre.describe(text),
            winner = self.winner.describe(text),
            time = seconds(self.seconds.into()),
            moves = self.moves.to_string(),
            sequence = if sequence.is_empty() { t!(text, "log-no-sequence") } else { sequence },
        )
    }
}

impl Describe for Fault {
    fn describe(&self, text: Text) -> String {
        match self {
            Fault::IllegalMove { number, text: mv, why } => {
                t!(text, "check-illegal", number = number, mv = printable(mv), why = why.describe(text))
            }
            Fault::MissedWin { number } => t!(text, "check-missed-win", number = number),
            Fault::Winner { logged, actual: Some(actual) } => {
                t!(text, "check-wrong-winner", logged = logged.describe(text), actual = actual.describe(text))
            }
            Fault::Winner { logged, actual: None } => {
                t!(text, "check-no-winner", logged = logged.describe(text))
            }
            Fault::MoveCount { logged, actual } => {
                t!(text, "check-move-count", logged = logged.to_string(), actual = actual)
            }
            Fault::Incomplete(gap) => t!(text, "check-incomplete", gap = gap.describe(text)),
            _ => self.kind().to_owned(),
        }
    }
}

impl Describe for Gap {
    fn describe(&self, text: Text) -> String {
        let id = match self {
            Gap::NoMoves => "check-gap-no-moves",
            Gap::NoPlacements => "check-gap-no-placements",
            Gap::NoStarter => "check-gap-no-starter",
            _ => "check-gap-cut-off",
        };
        t!(text, id)
    }
}

/// It names no cell, since each dialect numbers them its own way.
impl Describe for Illegal {
    fn describe(&self, text: Text) -> String {
        let id = match self {
            Illegal::OutOfTurn => "check-why-out-of-turn",
            Illegal::NoSuchCell => "check-why-no-such-cell",
            Illegal::Rule(IllegalMove::Occupied(_)) => "check-why-occupied",
            Illegal::Rule(IllegalMove::NoStone(_)) => "check-why-no-stone",
            Illegal::Rule(IllegalMove::NotYours(_)) => "check-why-not-yours",
            Illegal::Rule(IllegalMove::CentreLocked(_)) => "check-why-centre-locked",
            Illegal::Rule(IllegalMove::MustPlace) => "check-why-must-place",
            Illegal::Rule(IllegalMove::MustMove) => "check-why-must-move",
            Illegal::Rule(other) => return other.describe(text),
            _ => "check-why-unreadable",
        };
        t!(text, id)
    }
}

//! Who plays each side.

use std::fmt;
use std::str::FromStr;

use oxo_engine::{Level, UnknownLevel};
use oxo_records::{Participant, clean_name};

/// A person or a level of the computer. It reads and prints as `human` or the level's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Who {
    /// A person.
    Human,
    /// The computer.
    Computer(Level),
}

impl Who {
    /// Who plays against a person who has not chosen.
    pub const DEFAULT_OPPONENT: Who = Who::Computer(Level::Medium);
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Who::Human => f.pad(Participant::HUMAN),
            Who::Computer(level) => level.fmt(f),
        }
    }
}

impl FromStr for Who {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Who, UnknownLevel> {
        if text.trim().eq_ignore_ascii_case(Participant::HUMAN) {
            Ok(Who::Human)
        } else {
            text.parse().map(Who::Computer)
        }
    }
}

/// One side's player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    who: Who,
    name: String,
}

impl Seat {
    /// A seat. The name loses its control characters and is cut to a length that screens can show; it may be empty.
    pub fn new(who: Who, name: &str) -> Seat {
        Seat { who, name: clean_name(name) }
    }

    /// A person's seat.
    pub fn human(name: &str) -> Seat {
        Seat::new(Who::Human, name)
    }

    /// The computer's seat.
    pub fn computer(level: Level) -> Seat {
        Seat::new(Who::Computer(level), "")
    }

    /// Who sits here.
    pub fn who(&self) -> Who {
        self.who
    }

    /// The name, empty if none was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether a person sits here.
    pub fn is_human(&self) -> bool {
        self.who == Who::Human
    }
}

impl From<&Seat> for Participant {
    fn from(seat: &Seat) -> Participant {
        Participant { name: seat.name.clone(), kind: seat.who.to_string() }
    }
}

/// A kind of player that this version does not know is played by a person.
impl From<&Participant> for Seat {
    fn from(participant: &Participant) -> Seat {
        Seat::new(participant.kind.parse().unwrap_or(Who::Human), &participant.name)
    }
}

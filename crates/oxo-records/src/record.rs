//! A game together with who played it and when.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use oxo_rules::{ByPlayer, Game, Player, Position};
use serde::{Deserialize, Serialize};

use crate::GameUid;

/// The most characters that a player's name keeps.
pub const MAX_NAME_CHARS: usize = 40;

/// Makes a name safe to show on one line: no control or text-direction characters, no spaces around it,
/// and at most [`MAX_NAME_CHARS`] characters.
///
/// ```
/// assert_eq!(oxo_records::clean_name("  Ada\u{7}\n"), "Ada");
/// ```
pub fn clean_name(name: &str) -> String {
    let shown = name.chars().filter(|&c| !disturbs_layout(c)).skip_while(|c| c.is_whitespace());
    let mut name: String = shown.take(MAX_NAME_CHARS).collect();
    name.truncate(name.trim_end().len());
    name
}

/// Control characters, line and paragraph separators, and the direction overrides and isolates.
#[doc(hidden)]
pub fn disturbs_layout(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Who took one side of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Participant {
    /// Empty for an unnamed player.
    pub name: String,
    /// `human`, or the computer's level: `random`, `easy`, `medium`, `hard` or `perfect`.
    pub kind: String,
}

impl Participant {
    /// The [`kind`](Participant::kind) of a person.
    pub const HUMAN: &str = "human";

    /// A participant with both texts passed through [`clean_name`].
    pub fn new(name: &str, kind: &str) -> Participant {
        Participant { name: clean_name(name), kind: clean_name(kind) }
    }

    /// Whether a person played this side.
    pub fn is_human(&self) -> bool {
        self.kind == Participant::HUMAN
    }
}

/// Everything that is saved about one game, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameRecord {
    /// The start, the moves and the outcome.
    pub game: Game,
    /// Who played.
    pub players: ByPlayer<Participant>,
    /// When it began. It is saved to the second.
    pub started: Timestamp,
    /// How long it has been played.
    pub seconds: u64,
    /// Whether only the day is known. `started` is then its midday in UTC.
    pub date_only: bool,
    /// Whether these players took over a game that already had moves, as when trying again from a review.
    /// Like one with a start of its own, it does not count in the record against a level.
    pub set_up: bool,
    /// Its identity. A game from an `oxo.log` or an older format has none until it is played on.
    pub uid: Option<GameUid>,
    /// In a game that is played by sending links, the side that is played here.
    pub link_side: Option<Player>,
}

impl GameRecord {
    /// A record of `game`.
    pub fn new(game: Game, players: ByPlayer<Participant>, started: Timestamp, seconds: u64) -> GameRecord {
        GameRecord { game, players, started, seconds, date_only: false, set_up: false, uid: None, link_side: None }
    }

    /// The day on which the game began, if that is all that is known.
    pub(crate) fn bare_date(&self) -> Option<Date> {
        self.date_only.then(|| Offset::UTC.to_datetime(self.started).date())
    }

    /// Where the game began, unless on the empty board.
    pub(crate) fn custom_start(&self) -> Option<Position> {
        Some(self.game.positions()[0]).filter(|start| *start != Position::new(start.rules()))
    }
}

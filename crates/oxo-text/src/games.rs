//! Words for saved games and game files.

use oxo_records::game_file::{FileError, MAX_FILE_BYTES, MAX_GAMES, MAX_MOVES, Problem, VERSION};
use oxo_records::stats::CentreOccupied;
use oxo_records::{GameId, GameSummary, HeadToHead, Participant, SavedStatistics, StoreError, Tally, UnreadableGame};
use oxo_referee::Who;
use oxo_rules::{Outcome, Rules};

use crate::{Describe, Text, printable, printable_path, seconds, spaced, t};

impl Describe for StoreError {
    fn describe(&self, text: Text) -> String {
        let path = printable_path(self.path());
        match self {
            StoreError::Damaged { detail, .. } => {
                t!(text, "store-damaged", path = path, detail = printable(detail))
            }
            StoreError::NewerVersion { found, supported, .. } => {
                t!(text, "store-newer", path = path, found = found, supported = supported)
            }
            StoreError::CannotWrite { detail, .. } => {
                t!(text, "store-cannot-write", path = path, detail = printable(detail))
            }
            StoreError::NoSuchGame { id, .. } => {
                t!(text, "store-no-such-game", path = path, id = id.to_string())
            }
            StoreError::BadGame { id, detail, .. } => bad_game(text, *id, detail),
            _ => printable(&self.to_string()),
        }
    }
}

impl Describe for UnreadableGame {
    fn describe(&self, text: Text) -> String {
        bad_game(text, self.id, &self.detail)
    }
}

fn bad_game(text: Text, id: GameId, detail: &str) -> String {
    t!(text, "store-bad-game", id = id.to_string(), detail = printable(detail))
}

impl Describe for HeadToHead {
    fn describe(&self, text: Text) -> String {
        let id = if self.against.is_empty() { "record-pair-unnamed" } else { "record-pair" };
        t!(text, id, name = printable(&self.name), against = printable(&self.against))
    }
}

/// The name, or else the kind of player.
impl Describe for Participant {
    fn describe(&self, text: Text) -> String {
        match (self.name.as_str(), self.kind.parse::<Who>()) {
            ("", Ok(who)) => who.describe(text),
            ("", Err(_)) => printable(&self.kind),
            (name, _) => printable(name),
        }
    }
}

impl Describe for CentreOccupied {
    fn describe(&self, text: Text) -> String {
        t!(text, "figures-centre", turns = self.turns, of = self.of, percent = text.decimal(self.percent(), 2))
    }
}

impl Describe for FileError {
    fn describe(&self, text: Text) -> String {
        match self {
            FileError::TooLarge => t!(text, "import-too-large", limit = MAX_FILE_BYTES >> 20),
            FileError::TooManyGames => t!(text, "import-too-many-games", limit = MAX_GAMES),
            FileError::NewerVersion { found } => {
                t!(text, "import-newer", found = found, supported = VERSION)
            }
            FileError::Unrecognised => t!(text, "import-unrecognised"),
            FileError::Io(error) => error.describe(text),
            FileError::Log(error) => error.describe(text),
            _ => printable(&self.to_string()),
        }
    }
}

impl Describe for Problem {
    fn describe(&self, text: Text) -> String {
        match self {
            Problem::OutsideGame(input) => {
                t!(text, "import-outside-game", input = printable(input))
            }
            Problem::UnknownField(input) => {
                t!(text, "import-unknown-field", input = printable(input))
            }
            Problem::Repeated(field) => t!(text, "import-repeated", field = *field),
            Problem::Missing(field) => t!(text, "import-missing", field = *field),
            Problem::Value { field, value, expected } => {
                t!(text, "option-value", option = *field, value = printable(value), expected = expected)
            }
            Problem::Rules(error) => error.describe(text),
            Problem::Start(error) => error.describe(text),
            Problem::Notation(error) => error.describe(text),
            Problem::Illegal { number, mv, reason } => {
                t!(text, "import-illegal", number = number, mv = mv.to_string(), reason = reason.describe(text))
            }
            Problem::TooManyMoves => t!(text, "import-too-many-moves", limit = MAX_MOVES),
            Problem::WrongResult(Some(outcome)) => {
                t!(text, "import-wrong-result", result = outcome.result(), reason = outcome.reason())
            }
            Problem::WrongResult(None) => t!(text, "import-not-finished"),
            Problem::Skipped(reason) => reason.describe(text),
            Problem::OpenComment => t!(text, "import-open-comment"),
            Problem::NoReplay => t!(text, "import-no-replay"),
            _ => printable(&self.to_string()),
        }
    }
}

impl Text {
    /// All that is known of a saved game, one fact to a line. `date` is its start in the user's time zone.
    pub fn saved_game(self, game: &GameSummary, date: &str) -> String {
        t!(
            self,
            "record-game",
            id = game.id.to_string(),
            date = date,
            rules = self.distinct_title(game.rules),
            x = self.describe(&game.players.x),
            o = self.describe(&game.players.o),
            result = self.short_result(game.outcome),
            time = seconds(game.seconds.into()),
            count = game.moves.len(),
            moves = spaced(&game.moves),
        )
    }

    /// [`rules_title`](Text::rules_title) for lists, where endless rules must be told from the others.
    pub fn distinct_title(self, rules: Rules) -> String {
        let title = self.rules_title(rules);
        if rules.endless() { t!(self, "games-endless", title = title) } else { title }
    }

    /// People's record against each level. Their games with each other are shown head to head.
    pub fn record_against_levels(self, saved: &SavedStatistics) -> Vec<(String, Tally)> {
        let levels = saved.by_opponent.iter().filter(|row| !row.opponent.is_human());
        levels.map(|row| (self.describe(&row.opponent), row.tally)).collect()
    }

    /// How a game stands, in a few words that fit a table.
    pub fn short_result(self, outcome: Option<Outcome>) -> String {
        let Some(outcome) = outcome else { return t!(self, "games-unfinished") };
        t!(self, &format!("games-ended-{}", outcome.reason()), winner = outcome.result())
    }
}

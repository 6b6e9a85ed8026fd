//! The commands about saved games.

pub(crate) mod export;
pub(crate) mod import;
pub(crate) mod list;

use jiff::tz::TimeZone;
use oxo_records::GameSummary;

pub(crate) fn local_time(game: &GameSummary) -> String {
    game.started_in(&TimeZone::system())
}

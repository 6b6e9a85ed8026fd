//! Every limit of the service. `docs/http-api.md` states them.

use std::time::Duration;

/// The size of a request's body.
pub(crate) const BODY_BYTES: usize = 64 << 10;
/// The size of a file to import: some 80,000 games.
pub(crate) const FILE_BYTES: usize = 16 << 20;
/// How many of an import's bad games are explained.
pub(crate) const IMPORT_REASONS: usize = 20;
pub(crate) const OPEN_ROOMS: usize = 2000;
/// A room that nobody has used or followed for this long no longer counts as open.
pub(crate) const ROOM_IDLE_TIME: Duration = Duration::from_secs(600);
/// A room that nobody has used for this long is deleted. Its game stays.
pub(crate) const ROOM_LIFE: Duration = Duration::from_secs(30 * 86_400);
/// For each seat of a room, and for its watchers together.
pub(crate) const FOLLOWERS_PER_ROLE: usize = 64;
/// How many events a room keeps.
pub(crate) const ROOM_EVENTS: usize = 16;
/// How many guests whose seat was freed may still watch with its token, besides the last.
pub(crate) const EARLIER_GUESTS: usize = 16;
/// As many as fit in a request's body, so that any game played here can be reviewed.
pub(crate) const PLIES: usize = 5000;
/// Hints, analyses, reviews and puzzles at once.
pub(crate) const QUERIES: usize = 8;
pub(crate) const PUZZLE_RUNS: usize = 64;
pub(crate) const LESSONS: usize = 32;
pub(crate) const GAMES_PER_PAGE: usize = 30;

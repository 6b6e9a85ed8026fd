//! Every limit of the server. `docs/http-api.md` states them.

use std::time::Duration;

pub(crate) const BODY_BYTES: usize = 64 << 10;
pub(crate) const HEAD_BYTES: usize = 32 << 10;
/// To send a request's head, and again to send its body. An idle connection closes after as long.
pub(crate) const REQUEST_TIME: Duration = Duration::from_secs(30);
pub(crate) const CONNECTIONS: usize = 8192;
/// So that one device on the network cannot use up everybody's.
pub(crate) const CONNECTIONS_PER_DEVICE: usize = 128;
pub(crate) const OPEN_ROOMS: usize = 2000;
/// A room that nobody has used or followed for this long no longer counts as open.
pub(crate) const ROOM_IDLE_TIME: Duration = Duration::from_secs(600);
/// For each seat of a room, and for its watchers together.
pub(crate) const STREAMS_PER_ROLE: u32 = 64;
/// As many as fit in a request's body, so that any game played here can be reviewed.
pub(crate) const PLIES: usize = 5000;
/// Hints, analyses, reviews and puzzles at once.
pub(crate) const QUESTIONS: usize = 8;
/// The computer's turns at once. Further ones wait.
pub(crate) const COMPUTER_TURNS: usize = 16;
pub(crate) const PUZZLE_RUNS: usize = 64;
pub(crate) const GAMES_PER_PAGE: usize = 30;

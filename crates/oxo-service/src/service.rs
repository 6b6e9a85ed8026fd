//! What the service holds, and its dealings with followers and errands. `dispatch.rs` has the requests.

use std::sync::{Arc, Mutex};

use oxo_engine::{Engine, Host, Readiness};
use oxo_records::{Store, StoreError};
use oxo_rules::Rules;
use oxo_text::{Text, t};

use crate::errand::{Found, Ledger, Purpose, Work};
use crate::puzzles::PuzzleRuns;
use crate::room::{Role, Room, Rooms};
use crate::{Answer, Caller, Errand, ErrandId, Finding, Follower, Response, ServiceError, lock};

/// What is known of the tables that errands will find, wherever they are run.
pub trait Tables: Send + Sync {
    /// Whether `rules` are solved, or what solving them would take.
    fn readiness(&self, rules: Rules) -> Readiness;

    /// The bytes to fetch, if solving `rules` means fetching their table.
    fn download(&self, _rules: Rules) -> Option<u64> {
        None
    }
}

impl Tables for Engine {
    fn readiness(&self, rules: Rules) -> Readiness {
        Engine::readiness(self, rules)
    }
}

/// What a service is handed.
pub struct Config {
    /// The time and randomness.
    pub host: &'static dyn Host,
    /// Where games are saved. `None` without a home folder. Without a store that opens, play goes on unsaved.
    pub store: Option<Result<Store, StoreError>>,
    /// The same games, over a connection on which counting a long history delays no move.
    pub history: Option<Result<Store, StoreError>>,
    /// The tables that errands will find.
    pub tables: Box<dyn Tables>,
    /// The rules of the first board.
    pub rules: Option<Rules>,
}

/// Answers the page. Any method may wait for the store, and none waits for the engine: after each call, start what
/// [`take_errands`](Service::take_errands) gives.
pub struct Service {
    pub(crate) host: &'static dyn Host,
    pub(crate) rules: Option<Rules>,
    pub(crate) rooms: Rooms,
    pub(crate) puzzles: PuzzleRuns,
    pub(crate) history: Option<Result<Store, StoreError>>,
    pub(crate) tables: Box<dyn Tables>,
    pub(crate) errands: Mutex<Ledger>,
}

impl Service {
    /// A service that takes up the rooms that the store has.
    pub fn new(Config { host, store, history, tables, rules }: Config) -> Service {
        let puzzles = PuzzleRuns::new(host, store.clone().and_then(Result::ok));
        let rooms = Rooms::new(host, store, rules);
        Service { host, rules, rooms, puzzles, history, tables, errands: Mutex::default() }
    }

    /// Follows a room. `wake` is called, on any thread, whenever the follower's view may have changed. It must not
    /// call the service.
    pub fn follow(
        &self,
        room: &str,
        caller: &Caller,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<Follower, ServiceError> {
        self.inside(room, caller, |room, _| room.follow(caller, Box::new(wake)))
    }

    /// What follows `#` in a link that invites someone to the caller's room.
    pub fn invitation(&self, id: &str, caller: &Caller) -> Result<String, ServiceError> {
        let token = self.inside(id, caller, |room, role| room.invitation(role))?;
        Ok(format!("/play?room={id}&invitation={}", token.as_str()))
    }

    /// The errands that no request waits for: the computer's turns, and long solves.
    pub fn take_errands(&self) -> Vec<Errand> {
        std::mem::take(&mut lock(&self.errands).untaken)
    }

    /// Takes what an errand found. Gives the response to the request that it came from, if one waits.
    pub fn finish(&self, Finding { id, found }: Finding) -> Option<Response> {
        let entry = lock(&self.errands).close(id)?;
        match (entry.purpose, found) {
            (Purpose::Move { room }, found) => {
                let room = self.rooms.open_one(&room)?;
                // One that cannot be saved is thought again at the next request, and not for ever on a full disk.
                if let Found::Decided(decided) = found
                    && room.accept(decided).is_ok()
                {
                    self.prompt_computer(&room);
                }
                entry.job.cancel();
                None
            }
            (Purpose::Set(request), Found::Puzzle(puzzle)) => {
                Some(Response::of(&self.puzzles.set(&request, *puzzle, entry.text)))
            }
            (_, Found::Solved(failure)) => {
                lock(&self.errands).failed_solve = failure.map(|why| (entry.rules, why));
                None
            }
            (_, Found::Told(response)) => Some(response),
            _ => Some(ServiceError::Internal.response(entry.text)),
        }
    }

    /// Gives up on an errand that was stopped, or whose runner failed. A room's turn goes out again at its next request.
    pub fn abandon(&self, id: ErrandId) {
        let mut ledger = lock(&self.errands);
        let Some(entry) = ledger.close(id) else { return };
        if matches!(entry.purpose, Purpose::Solve) && !entry.job.is_cancelled() {
            ledger.failed_solve = Some((entry.rules, t!(entry.text, "web-error-internal")));
        }
        entry.job.cancel();
    }

    /// Notes how far an errand is with a table, where it runs out of sight of its job.
    pub fn report(&self, id: ErrandId, progress: Option<f64>) {
        lock(&self.errands).report(id, progress);
    }

    /// Reads the open rooms again, after another writer has changed the store.
    pub fn reload(&self) {
        self.rooms.reload().iter().for_each(|room| self.prompt_computer(room));
    }

    pub(crate) fn ask(&self, work: Work, text: Text) -> Result<Answer, ServiceError> {
        Ok(Answer::Errand(lock(&self.errands).issue(work, Purpose::Tell, text)?.into()))
    }

    /// Runs `work` in the room that the caller's token admits to, and then lets the computer act if it should.
    pub(crate) fn inside<T>(
        &self,
        id: &str,
        caller: &Caller,
        work: impl FnOnce(&Arc<Room>, Role) -> Result<T, ServiceError>,
    ) -> Result<T, ServiceError> {
        let (room, role) = self.rooms.enter(id, &caller.token)?;
        let result = work(&room, role);
        self.prompt_computer(&room);
        result
    }

    fn prompt_computer(&self, room: &Room) {
        let Some(turn) = room.computer_turn() else { return };
        let mut ledger = lock(&self.errands);
        let errand = ledger.issue(Work::Turn(turn), Purpose::Move { room: room.id.clone() }, Text::default());
        ledger.untaken.extend(errand);
    }
}

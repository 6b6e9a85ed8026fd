//! The service's state, its followers and its engine tasks. `dispatch.rs` has the requests.

use std::sync::{Arc, Mutex};

use oxo_engine::{Engine, Host, Readiness};
use oxo_records::{Store, StoreError};
use oxo_rules::Rules;
use oxo_text::{Text, t};

use crate::lessons::Lessons;
use crate::puzzles::Puzzles;
use crate::room::{Role, Room, Rooms};
use crate::task::{Output, PendingTasks, Purpose, Work};
use crate::{Caller, EngineTask, Follower, Handled, Response, ServiceError, TaskId, TaskResult, lock};

/// Which tables the engine has. In a browser the engine is in another worker, so it cannot be asked.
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

/// What a service needs from its driver.
pub struct Config {
    /// The time and randomness.
    pub host: &'static dyn Host,
    /// Where games are saved. `None` without a home folder. Without a store that opens, play goes on unsaved.
    pub store: Option<Result<Store, StoreError>>,
    /// The same games, over a connection on which counting a long history delays no move.
    pub history: Option<Result<Store, StoreError>>,
    /// Which tables the engine has.
    pub tables: Box<dyn Tables>,
    /// The rules of the first board.
    pub rules: Option<Rules>,
}

/// Answers the page. Any method may wait for the store, and none waits for the engine: after each call, start what
/// [`take_tasks`](Service::take_tasks) gives.
pub struct Service {
    pub(crate) host: &'static dyn Host,
    pub(crate) rules: Option<Rules>,
    pub(crate) rooms: Rooms,
    pub(crate) puzzles: Puzzles,
    pub(crate) lessons: Lessons,
    pub(crate) history: Option<Result<Store, StoreError>>,
    pub(crate) tables: Box<dyn Tables>,
    pub(crate) tasks: Mutex<PendingTasks>,
}

impl Service {
    /// A service that continues the rooms in the store.
    pub fn new(Config { host, store, history, tables, rules }: Config) -> Service {
        let puzzles = Puzzles::new(host, store.clone().and_then(Result::ok));
        let lessons = Lessons::new(host, store.clone().and_then(Result::ok));
        let rooms = Rooms::new(host, store, rules);
        Service { host, rules, rooms, puzzles, lessons, history, tables, tasks: Mutex::default() }
    }

    /// Follows a room. `wake` is called, on any thread, whenever the follower's view may have changed. It must not
    /// call the service.
    pub fn follow(
        &self,
        room: &str,
        caller: &Caller,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<Follower, ServiceError> {
        self.in_room(room, caller, |room, _| room.follow(caller, Box::new(wake)))
    }

    /// What follows `#` in a link that invites someone to the caller's room.
    pub fn invitation(&self, id: &str, caller: &Caller) -> Result<String, ServiceError> {
        let token = self.in_room(id, caller, |room, role| room.invitation(role))?;
        Ok(format!("/play?room={id}&invitation={}", token.as_str()))
    }

    /// The tasks that no request waits for: the computer's turns, and long solves.
    pub fn take_tasks(&self) -> Vec<EngineTask> {
        std::mem::take(&mut lock(&self.tasks).unstarted)
    }

    /// Accepts a task's result. Gives the response to the request that it came from, if one waits.
    pub fn finish(&self, TaskResult { id, output }: TaskResult) -> Option<Response> {
        let entry = lock(&self.tasks).close(id)?;
        match (entry.purpose, output) {
            (Purpose::Move { room }, output) => {
                let room = self.rooms.open_one(&room)?;
                // A move that cannot be saved is computed again only at the next request, or a full disk would loop.
                if let Output::Move(decided) = output
                    && room.accept(decided).is_ok()
                {
                    self.start_computer_turn(&room);
                }
                entry.job.cancel();
                None
            }
            (Purpose::Puzzle(request), Output::Puzzle(puzzle)) => {
                let view = self.puzzles.set(&request, *puzzle, entry.text);
                Some(view.map_or_else(|error| error.response(entry.text), |view| Response::of(&view)))
            }
            (Purpose::Lesson, Output::Strategy(found)) => Some(Response::of(&self.lessons.open(*found, entry.text))),
            (_, Output::Solved(failure)) => {
                lock(&self.tasks).failed_solve = failure.map(|why| (entry.rules, why));
                None
            }
            (_, Output::Response(response)) => Some(response),
            _ => Some(ServiceError::Internal.response(entry.text)),
        }
    }

    /// Gives up on a task that was stopped, or whose runner failed. A room's turn is issued again at its next request.
    pub fn abandon(&self, id: TaskId) {
        let mut pending = lock(&self.tasks);
        let Some(entry) = pending.close(id) else { return };
        if matches!(entry.purpose, Purpose::Solve) && !entry.job.is_cancelled() {
            pending.failed_solve = Some((entry.rules, t!(entry.text, "web-error-internal")));
        }
        entry.job.cancel();
    }

    /// Records the progress of a task that runs in another worker.
    pub fn report(&self, id: TaskId, progress: Option<f64>) {
        lock(&self.tasks).report(id, progress);
    }

    /// Reads the open rooms again, after another writer has changed the store.
    pub fn reload(&self) {
        self.rooms.reload().iter().for_each(|room| self.start_computer_turn(room));
    }

    pub(crate) fn ask(&self, work: Work, text: Text) -> Result<Handled, ServiceError> {
        Ok(Handled::Task(lock(&self.tasks).issue(work, Purpose::Respond, text)?.into()))
    }

    /// Runs `work` in the room that the caller's token admits to, and then lets the computer act if it should.
    pub(crate) fn in_room<T>(
        &self,
        id: &str,
        caller: &Caller,
        work: impl FnOnce(&Arc<Room>, Role) -> Result<T, ServiceError>,
    ) -> Result<T, ServiceError> {
        let (room, role) = self.rooms.enter(id, &caller.token)?;
        let result = work(&room, role);
        self.start_computer_turn(&room);
        result
    }

    fn start_computer_turn(&self, room: &Room) {
        let Some(turn) = room.computer_turn() else { return };
        let mut pending = lock(&self.tasks);
        let task = pending.issue(Work::Turn(turn), Purpose::Move { room: room.id.clone() }, Text::default());
        pending.unstarted.extend(task);
    }
}

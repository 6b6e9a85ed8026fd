//! What `oxo-web` does with connections and threads, done with messages.

use std::collections::BTreeMap;
use std::mem::take;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use oxo_records::{MemoryStorage, Store};
use oxo_service::{
    Caller, Config, EngineTask, Follower, Handled, Response, Route, Service, ServiceError, TaskId, TaskKind, TaskResult,
};
use oxo_text::{Text, t};
use oxo_wasm::Browser;
use serde::{Deserialize, Serialize};

use crate::tables::{self, SiteTables};

pub(crate) type Rows = Vec<(String, Option<String>)>;
type RequestId = u32;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Event {
    /// Another tab has stored rows.
    Changed,
    Request {
        id: RequestId,
        method: String,
        path: String,
        token: Option<String>,
        languages: Vec<String>,
    },
    /// The page no longer waits for this request.
    Abandoned(RequestId),
    Progress {
        task: TaskId,
        done: Option<f64>,
    },
    Finished {
        task: TaskId,
        result: String,
    },
    /// `why` names a message.
    Failed {
        task: TaskId,
        why: String,
    },
}

/// What the worker is to do. Nothing else may happen until `changes` are stored.
#[derive(Default, Serialize)]
pub(crate) struct Effects {
    changes: Rows,
    responses: Vec<(RequestId, Response)>,
    tasks: Vec<TaskMessage>,
    cancelled: Vec<TaskId>,
}

/// A task, with what the worker needs in order to schedule it.
#[derive(Serialize)]
struct TaskMessage {
    id: TaskId,
    kind: TaskKind,
    table: String,
    pause: u32,
    json: String,
}

struct Stream {
    room: String,
    caller: Caller,
    follower: Follower,
    woken: Arc<AtomicBool>,
}

pub(crate) struct Worker {
    storage: MemoryStorage,
    service: Service,
    /// The language of the latest request.
    text: Text,
    streams: BTreeMap<RequestId, Stream>,
    /// The tasks that have not finished, with the request that waits for each.
    pending: BTreeMap<TaskId, (EngineTask, Option<RequestId>)>,
    effects: Effects,
}

impl Worker {
    pub(crate) fn new(rows: Rows) -> Worker {
        let storage = MemoryStorage::default();
        storage.absorb(rows);
        let store = Some(Ok(Store::over(storage.clone())));
        let config =
            Config { host: &Browser, history: store.clone(), store, tables: Box::new(SiteTables), rules: None };
        let (streams, pending, effects, text) = Default::default();
        Worker { storage, service: Service::new(config), text, streams, pending, effects }
    }

    pub(crate) fn absorb(&mut self, rows: Rows) -> &mut Worker {
        if !rows.is_empty() {
            self.storage.absorb(rows);
            self.service.reload();
        }
        self
    }

    pub(crate) fn handle(&mut self, event: Event, body: &[u8]) -> Effects {
        match event {
            Event::Changed => {}
            Event::Request { id, method, path, token, languages } => {
                self.text = Text::new(languages.iter().find_map(|tag| tag.parse().ok()).unwrap_or_default());
                let caller = Caller::host(self.text, token.unwrap_or_default());
                self.request(id, Route::find(&method, &path, &caller), body, caller);
            }
            Event::Abandoned(id) => {
                self.streams.remove(&id);
                let asked = self.pending.values().filter(|(_, request)| *request == Some(id));
                asked.for_each(|(task, _)| task.job().cancel());
            }
            Event::Progress { task, done } => self.service.report(task, done),
            Event::Finished { task, result } => {
                self.finish(task, |_| serde_json::from_str(&result).expect("a result from the engine worker"));
            }
            Event::Failed { task, why } => {
                let why = t!(self.text, &format!("web-{why}"));
                self.finish(task, |task| task.failed(&why));
            }
        }
        self.update_streams();
        for task in self.service.take_tasks() {
            self.start_task(task, None);
        }
        for (id, _) in self.pending.extract_if(.., |_, (task, _)| task.job().is_cancelled()) {
            self.service.abandon(id);
            self.effects.cancelled.push(id);
        }
        Effects { changes: self.storage.take_changes(), ..take(&mut self.effects) }
    }

    fn request(&mut self, id: RequestId, route: Result<Route, ServiceError>, body: &[u8], caller: Caller) {
        let handled = match route {
            Ok(Route::Events(room)) => return self.follow(id, room, caller),
            Ok(route) => self.service.handle(&route, body, &caller),
            Err(error) => Handled::Ready(error.response(caller.text)),
        };
        match handled {
            Handled::Ready(response) => self.effects.responses.push((id, response)),
            Handled::Task(task) => self.start_task(*task, Some(id)),
        }
    }

    fn follow(&mut self, id: RequestId, room: String, caller: Caller) {
        let woken = Arc::new(AtomicBool::new(true));
        let flag = Arc::clone(&woken);
        match self.service.follow(&room, &caller, move || flag.store(true, Relaxed)) {
            Ok(follower) => drop(self.streams.insert(id, Stream { room, caller, follower, woken })),
            Err(error) => self.effects.responses.push((id, error.response(caller.text))),
        }
    }

    fn update_streams(&mut self) {
        let closed: Vec<_> = self.streams.extract_if(.., |_, stream| stream.follower.is_over()).collect();
        for (id, Stream { room, caller, follower, .. }) in closed {
            self.effects.responses.push((id, Response { status: 200, body: follower.view() }));
            self.follow(id, room, caller);
        }
        for (&id, stream) in self.streams.iter().filter(|(_, stream)| stream.woken.swap(false, Relaxed)) {
            self.effects.responses.push((id, Response { status: 200, body: stream.follower.view() }));
        }
    }

    fn start_task(&mut self, task: EngineTask, request: Option<RequestId>) {
        self.effects.tasks.push(TaskMessage {
            id: task.id(),
            kind: task.kind(),
            table: tables::name(task.rules()),
            pause: task.pause().as_millis() as u32,
            json: serde_json::to_string(&task).expect("every key is text"),
        });
        self.pending.insert(task.id(), (task, request));
    }

    fn finish(&mut self, id: TaskId, result: impl FnOnce(&EngineTask) -> TaskResult) {
        let Some((task, request)) = self.pending.remove(&id) else { return };
        let response = self.service.finish(result(&task));
        self.effects.responses.extend(request.zip(response));
    }
}

//! The service's side: what `oxo-web` does with connections and threads, done with messages.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::Read;
use std::mem::take;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use oxo_records::{MemoryStorage, Store};
use oxo_service::{
    Caller, Config, EngineTask, Follower, Handled, Response, Route, Service, ServiceError, TaskId, TaskKind, TaskResult,
};
use oxo_text::{Text, t};
use serde::{Deserialize, Serialize};

use crate::browser::Browser;
use crate::tables::{self, SiteTables};

type Rows = Vec<(String, Option<String>)>;
type RequestId = u32;

/// Something has happened. A request's body follows.
#[derive(Deserialize)]
struct Step {
    /// What others have stored since the last step.
    news: Rows,
    tables: Option<tables::Known>,
    event: Event,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Event {
    /// Nothing but the news.
    News,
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
        errand: TaskId,
        done: Option<f64>,
    },
    Found {
        errand: TaskId,
        finding: String,
    },
    /// `why` names a message.
    Failed {
        errand: TaskId,
        why: String,
    },
}

/// What the worker is to do. Nothing else may happen until `changes` are stored.
#[derive(Default, Serialize)]
struct Effects {
    changes: Rows,
    answers: Vec<(RequestId, Response)>,
    orders: Vec<Order>,
    cancelled: Vec<TaskId>,
}

#[derive(Serialize)]
struct Order {
    id: TaskId,
    kind: TaskKind,
    table: String,
    pause: u32,
    errand: String,
}

struct Stream {
    room: String,
    caller: Caller,
    follower: Follower,
    woken: Arc<AtomicBool>,
}

struct Keeper {
    storage: MemoryStorage,
    service: Service,
    /// The language of the latest request.
    text: Text,
    streams: BTreeMap<RequestId, Stream>,
    /// The errands that are out, with the request that waits for each.
    out: BTreeMap<TaskId, (EngineTask, Option<RequestId>)>,
    effects: Effects,
}

/// Takes one step.
pub fn obey() {
    thread_local!(static KEEPER: RefCell<Option<Keeper>> = const { RefCell::new(None) });
    let ((Step { news, tables, event }, mut input), mut body) = (crate::command(), Vec::new());
    input.read_to_end(&mut body).expect("the browser's input cannot fail");
    tables.into_iter().for_each(tables::learn);
    KEEPER.with_borrow_mut(|keeper| {
        let keeper = match keeper {
            Some(keeper) => keeper.absorb(news),
            None => keeper.insert(Keeper::new(news)),
        };
        crate::answer(&keeper.step(event, &body));
    });
}

impl Keeper {
    fn new(rows: Rows) -> Keeper {
        let storage = MemoryStorage::default();
        storage.absorb(rows);
        let store = Some(Ok(Store::over(storage.clone())));
        let config =
            Config { host: &Browser, history: store.clone(), store, tables: Box::new(SiteTables), rules: None };
        let (streams, out, effects, text) = Default::default();
        Keeper { storage, service: Service::new(config), text, streams, out, effects }
    }

    fn absorb(&mut self, news: Rows) -> &mut Keeper {
        if !news.is_empty() {
            self.storage.absorb(news);
            self.service.reload();
        }
        self
    }

    fn step(&mut self, event: Event, body: &[u8]) -> Effects {
        match event {
            Event::News => {}
            Event::Request { id, method, path, token, languages } => {
                self.text = Text::new(languages.iter().find_map(|tag| tag.parse().ok()).unwrap_or_default());
                let caller = Caller { is_host: true, text: self.text, token: token.unwrap_or_default() };
                self.request(id, Route::find(&method, &path, &caller), body, caller);
            }
            Event::Abandoned(id) => {
                self.streams.remove(&id);
                let asked = self.out.values().filter(|(_, request)| *request == Some(id));
                asked.for_each(|(errand, _)| errand.job().cancel());
            }
            Event::Progress { errand, done } => self.service.report(errand, done),
            Event::Found { errand, finding } => {
                self.finish(errand, |_| serde_json::from_slice(finding.as_bytes()).expect("a thinker's finding"));
            }
            Event::Failed { errand, why } => {
                let why = t!(self.text, &format!("web-{why}"));
                self.finish(errand, |errand| errand.failed(&why));
            }
        }
        self.update_streams();
        for errand in self.service.take_tasks() {
            self.send_out(errand, None);
        }
        for (id, _) in self.out.extract_if(.., |_, (errand, _)| errand.job().is_cancelled()) {
            self.service.abandon(id);
            self.effects.cancelled.push(id);
        }
        Effects { changes: self.storage.take_changes(), ..take(&mut self.effects) }
    }

    fn request(&mut self, id: RequestId, route: Result<Route, ServiceError>, body: &[u8], caller: Caller) {
        let answer = match route {
            Ok(Route::Events(room)) => return self.follow(id, room, caller),
            Ok(route) => self.service.handle(&route, body, &caller),
            Err(error) => Handled::Ready(error.response(caller.text)),
        };
        match answer {
            Handled::Ready(response) => self.effects.answers.push((id, response)),
            Handled::Task(errand) => self.send_out(*errand, Some(id)),
        }
    }

    fn follow(&mut self, id: RequestId, room: String, caller: Caller) {
        let woken = Arc::new(AtomicBool::new(true));
        let flag = Arc::clone(&woken);
        match self.service.follow(&room, &caller, move || flag.store(true, Relaxed)) {
            Ok(follower) => drop(self.streams.insert(id, Stream { room, caller, follower, woken })),
            Err(error) => self.effects.answers.push((id, error.response(caller.text))),
        }
    }

    fn update_streams(&mut self) {
        let closed: Vec<_> = self.streams.extract_if(.., |_, stream| stream.follower.is_over()).collect();
        for (id, Stream { room, caller, follower, .. }) in closed {
            self.effects.answers.push((id, Response { status: 200, body: follower.view() }));
            self.follow(id, room, caller);
        }
        for (&id, stream) in self.streams.iter().filter(|(_, stream)| stream.woken.swap(false, Relaxed)) {
            self.effects.answers.push((id, Response { status: 200, body: stream.follower.view() }));
        }
    }

    fn send_out(&mut self, errand: EngineTask, request: Option<RequestId>) {
        self.effects.orders.push(Order {
            id: errand.id(),
            kind: errand.kind(),
            table: tables::name(errand.rules()),
            pause: errand.pause().as_millis() as u32,
            errand: serde_json::to_string(&errand).expect("every key is text"),
        });
        self.out.insert(errand.id(), (errand, request));
    }

    fn finish(&mut self, id: TaskId, finding: impl FnOnce(&EngineTask) -> TaskResult) {
        let Some((errand, request)) = self.out.remove(&id) else { return };
        let response = self.service.finish(finding(&errand));
        self.effects.answers.extend(request.zip(response));
    }
}

//! The service with no transport, over a store in memory and a clock that the tests turn.

mod boards;
mod events;
mod forms;
mod lessons;
mod links;
mod puzzles;
mod saving;
mod seats;
mod tasks;
mod transfer;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use oxo_engine::{Engine, Host, System};
use oxo_records::{MemoryStorage, Store};
use oxo_service::{Caller, Config, EngineTask, Follower, Handled, Response, Route, Service};
use serde_json::{Value, json};

#[derive(Debug)]
struct Clock(AtomicU64);

impl Host for Clock {
    fn uptime(&self) -> Duration {
        // Each reading is later than the last, as a room's first version needs.
        Duration::from_micros(self.0.fetch_add(100, Relaxed))
    }

    fn unix_time(&self) -> Duration {
        self.uptime()
    }

    fn random(&self) -> u64 {
        System.random()
    }

    fn free_memory(&self) -> Option<u64> {
        Some(100_000_000)
    }
}

struct Site {
    clock: &'static Clock,
    store: Store,
    engine: Engine,
    service: Service,
}

#[derive(Clone, Debug, PartialEq)]
struct Pass {
    room: String,
    token: String,
}

impl From<Value> for Pass {
    fn from(json: Value) -> Pass {
        Pass { room: json["room"].as_str().unwrap().into(), token: json["token"].as_str().unwrap().into() }
    }
}

/// The answer, or the name of the refusal.
type Told = Result<Value, String>;

fn told(response: Response) -> Told {
    let body: Value = serde_json::from_str(&response.body).unwrap();
    if response.status == 200 { Ok(body) } else { Err(body["error"].as_str().unwrap().into()) }
}

fn caller(token: &str) -> Caller {
    Caller::host(Default::default(), token.into())
}

fn seen_by(follower: &Follower) -> Value {
    serde_json::from_str(&follower.view()).unwrap()
}

impl Site {
    fn new() -> Site {
        Site::over(Store::over(MemoryStorage::default()), Box::leak(Box::new(Clock(1_800_000_000_000_000.into()))))
    }

    fn over(store: Store, clock: &'static Clock) -> Site {
        let (engine, opened) = (Engine::on(clock).repeatable(), Some(Ok(store.clone())));
        let tables = Box::new(engine.clone());
        let service = Service::new(Config { host: clock, store: opened.clone(), history: opened, tables, rules: None });
        Site { clock, store, engine, service }
    }

    /// A restart, or a second tab.
    fn another(&self) -> Site {
        Site::over(self.store.clone(), self.clock)
    }

    fn wait(&self, seconds: u64) {
        self.clock.0.fetch_add(seconds * 1_000_000, Relaxed);
    }

    fn begin(&self, request: &str, token: &str, body: Value) -> Handled {
        let (method, path) = request.split_once(' ').unwrap();
        let route = Route::find(method, path, &caller(token)).unwrap();
        self.service.handle(&route, body.to_string().as_bytes(), &caller(token))
    }

    /// Every task travels as text, as it does in a browser.
    fn run(&self, task: &EngineTask) -> Option<Response> {
        let sent: EngineTask = serde_json::from_str(&json!(task).to_string()).unwrap();
        let result = json!(sent.run(&self.engine, sent.job())).to_string();
        self.service.finish(serde_json::from_str(&result).unwrap())
    }

    fn run_tasks(&self) {
        while let tasks @ [_, ..] = &self.service.take_tasks()[..] {
            tasks.iter().for_each(|task| assert!(self.run(task).is_none()));
        }
    }

    fn call(&self, request: &str, token: &str, body: Value) -> Told {
        told(match self.begin(request, token, body) {
            Handled::Ready(response) => response,
            Handled::Task(task) => self.run(&task).unwrap(),
        })
    }

    fn ask(&self, request: &str, body: Value) -> Value {
        self.call(request, "", body).unwrap()
    }

    fn open(&self, body: Value) -> Pass {
        self.ask("POST rooms", body).into()
    }

    fn in_room(&self, pass: &Pass, (method, path): (&str, &str), body: Value) -> Told {
        self.call(&format!("{method} rooms/{}{path}", pass.room), &pass.token, body)
    }

    fn show(&self, pass: &Pass) -> Value {
        self.in_room(pass, ("GET", ""), Value::Null).unwrap()
    }

    fn send(&self, pass: &Pass, body: Value) -> Told {
        self.in_room(pass, ("POST", "/actions"), body)
    }

    /// Sends an action, or a move in notation, at the room's current version.
    fn act(&self, pass: &Pass, action: &str) -> Told {
        let version = &self.show(pass)["version"];
        if action.ends_with(|last: char| last.is_ascii_digit()) {
            self.send(pass, json!({"version": version, "action": "move", "move": action}))
        } else {
            self.send(pass, json!({"version": version, "action": action}))
        }
    }

    fn follow(&self, pass: &Pass) -> Follower {
        self.service.follow(&pass.room, &caller(&pass.token), || ()).unwrap()
    }

    fn invitation(&self, owner: &Pass) -> Pass {
        let fragment = self.service.invitation(&owner.room, &caller(&owner.token)).unwrap();
        Pass { room: owner.room.clone(), token: fragment.rsplit('=').next().unwrap().into() }
    }

    fn join(&self, invitation: &Pass, body: Value) -> Pass {
        self.in_room(invitation, ("POST", "/join"), body).unwrap().into()
    }

    /// The owner's pass and the guest's.
    fn seat_two(&self) -> (Pass, Pass) {
        let owner = self.open(json!({"invite": true}));
        let guest = self.join(&self.invitation(&owner), json!({}));
        (owner, guest)
    }

    fn games(&self) -> Vec<Value> {
        self.ask("GET games", Value::Null)["games"].as_array().unwrap().clone()
    }
}

//! A browser's tab, for the targets that go through the service.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use oxo_engine::{Engine, Host};
use oxo_records::Store;
use oxo_service::{Caller, Config, EngineTask, Handled, Route, Service};
use oxo_text::Text;
use serde_json::Value;

/// A machine whose clock stands still and whose random numbers count up, so that an input always does the same.
#[derive(Debug)]
struct Still(AtomicU64);

static STILL: Still = Still(AtomicU64::new(0));

impl Host for Still {
    fn uptime(&self) -> Duration {
        Duration::ZERO
    }

    fn unix_time(&self) -> Duration {
        Duration::from_secs(1_700_000_000)
    }

    fn random(&self) -> u64 {
        self.0.fetch_add(1, Relaxed)
    }

    fn free_memory(&self) -> Option<u64> {
        Some(1 << 30)
    }
}

pub struct Tab {
    service: Service,
    caller: Caller,
    room: String,
}

impl Tab {
    pub fn over(store: Store) -> Tab {
        STILL.0.store(0, Relaxed);
        let (store, tables) = (Some(Ok(store)), Box::new(Engine::on(&STILL)));
        let service = Service::new(Config { host: &STILL, history: store.clone(), store, tables, rules: None });
        let caller = Caller::host(Text::default(), String::new());
        Tab { service, caller, room: String::new() }
    }

    /// The answer and its status, which is 202 for work that is left to the engine. `ROOM` in `path` is the room of
    /// the latest pass.
    pub fn ask(&mut self, method: &str, path: &str, body: &str) -> (u16, Value) {
        let route = Route::find(method, &path.replace("ROOM", &self.room), &self.caller);
        let response = match route.map(|route| self.service.handle(&route, body.as_bytes(), &self.caller)) {
            Ok(Handled::Ready(response)) => response,
            Err(error) => error.response(self.caller.text),
            Ok(Handled::Task(task)) => {
                self.send_out(&task);
                return (202, Value::Null);
            }
        };
        self.service.take_tasks().iter().for_each(|task| self.send_out(task));
        let answer: Value = serde_json::from_str(&response.body).unwrap();
        if let (Some(room), Some(token)) = (answer["room"].as_str(), answer["token"].as_str()) {
            (self.room, self.caller.token) = (room.to_owned(), token.to_owned());
        }
        (response.status, answer)
    }

    /// As `ask`, with `VERSION` in `body` standing for the room's.
    pub fn ask_in_room(&mut self, method: &str, path: &str, body: &str) -> (u16, Value) {
        let room = if body.contains("VERSION") { self.ask("GET", "rooms/ROOM", "").1 } else { Value::Null };
        self.ask(method, path, &body.replace("VERSION", &room["version"].to_string()))
    }

    /// Another worker must be able to read it.
    fn send_out(&self, task: &EngineTask) {
        let arrived: EngineTask = serde_json::from_str(&serde_json::to_string(task).unwrap()).unwrap();
        assert_eq!(arrived.rules(), task.rules());
        self.service.abandon(task.id());
    }
}

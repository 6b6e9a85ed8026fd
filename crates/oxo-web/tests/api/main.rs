//! The HTTP API, over real loopback connections.

mod client;
mod guards;
mod page;
mod pairing;
mod rooms;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{Client, Endpoint, Pass, Response, serve};

/// A server with a home of its own. Every call is a new connection, so that none idles out on a slow machine.
struct Site {
    home: TempDir,
    endpoint: Endpoint,
}

impl Site {
    fn new() -> Site {
        Site::in_home(TempDir::new().unwrap())
    }

    fn in_home(home: TempDir) -> Site {
        Site { endpoint: serve(home.path()), home }
    }

    fn restart(self) -> Site {
        Site::in_home(self.home)
    }

    fn client(&self) -> Client {
        Client::connect(&self.endpoint)
    }

    fn get(&self, path: &str) -> Response {
        self.client().call(&format!("GET {path}"), "", Value::Null)
    }

    fn post(&self, path: &str, body: Value) -> Response {
        self.client().call(&format!("POST {path}"), "", body)
    }

    fn open(&self, request: Value) -> Pass {
        self.post("/api/rooms", request).ok().into()
    }

    fn show(&self, pass: &Pass) -> Value {
        self.client().room(("GET", ""), pass, Value::Null).ok()
    }

    /// Sends an action, or a move in notation, at the room's current version.
    fn act(&self, pass: &Pass, action: &str) -> Response {
        let version = &self.show(pass)["version"];
        let body = if action.ends_with(|last: char| last.is_ascii_digit()) {
            json!({"version": version, "action": "move", "move": action})
        } else {
            json!({"version": version, "action": action})
        };
        self.client().room(("POST", "/actions"), pass, body)
    }
}

#[track_caller]
fn assert_refused(response: Response, status: u16, code: &str) {
    let body = response.json();
    assert_eq!((response.status, body["error"].as_str()), (status, Some(code)));
    let message = body["message"].as_str().unwrap();
    assert!(!message.starts_with("web-") && message.len() < 400, "{message}");
}

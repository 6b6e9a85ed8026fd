//! A server on a free loopback port, and just enough of an HTTP client to use it. The benchmark shares it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::Path;
use std::time::Duration;

use oxo_records::Home;
use oxo_web::{Config, Server};
use serde_json::{Value, json};

/// Only ever reached by a failure.
const PATIENCE: Duration = Duration::from_secs(90);

/// The server runs until the process ends. A second one on the same `home` stands for a restart.
pub(crate) fn serve(home: &Path) -> SocketAddr {
    let config = Config { port: Some(0), home: Some(Home::at(home)), ..Config::default() };
    let server = Server::bind(config).unwrap();
    let address = server.address();
    std::thread::spawn(|| server.run());
    address
}

pub(crate) struct Response {
    pub(crate) status: u16,
    pub(crate) head: String,
    pub(crate) body: Vec<u8>,
}

impl Response {
    pub(crate) fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    pub(crate) fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}{}", self.head, String::from_utf8_lossy(&self.body));
        self.json()
    }
}

/// One connection, kept alive.
pub(crate) struct Client(BufReader<TcpStream>);

impl Client {
    pub(crate) fn connect(address: SocketAddr) -> Client {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Client(BufReader::new(stream))
    }

    /// Sends `request` as it is.
    pub(crate) fn raw(&mut self, request: &str) -> Response {
        self.0.get_mut().write_all(request.as_bytes()).unwrap();
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            assert_ne!(self.0.read_line(&mut head).unwrap(), 0, "no answer");
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
        self.0.read_exact(&mut body).unwrap();
        Response { status: head.split(' ').nth(1).unwrap().parse().unwrap(), head, body }
    }

    /// `route` is a method and a path.
    pub(crate) fn call(&mut self, route: &str, token: &str, body: Value) -> Response {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let headers = format!("Host: localhost\r\nAuthorization: Bearer {token}\r\nContent-Length: {}", body.len());
        self.raw(&format!("{route} HTTP/1.1\r\n{headers}\r\n\r\n{body}"))
    }

    /// Calls `route` under the room of `pass`, as in `("POST", "/join")`.
    pub(crate) fn room(&mut self, (method, path): (&str, &str), pass: &Pass, body: Value) -> Response {
        self.call(&format!("{method} /api/rooms/{}{path}", pass.room), &pass.token, body)
    }

    /// Turns this connection into the room's event stream. HTTP/1.0 spares it the chunks.
    pub(crate) fn follow(&mut self, Pass { room, token }: &Pass) -> Response {
        self.raw(&format!(
            "GET /api/rooms/{room}/events HTTP/1.0\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\r\n"
        ))
    }

    /// The next event that `wanted` accepts.
    pub(crate) fn event(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let mut events =
            (&mut self.0).lines().filter_map(|line| serde_json::from_str(line.unwrap().strip_prefix("data: ")?).ok());
        events.find(wanted).expect("the stream ended")
    }

    /// Opens a shared room and takes both seats. The passes are X's, O's and the invitation.
    pub(crate) fn seat_two(&mut self, rules: &str) -> [Pass; 3] {
        let owner = Pass::from(self.call("POST /api/rooms", "", json!({"rules": rules, "invite": true})).ok());
        let link = self.room(("GET", "/invitation"), &owner, Value::Null).ok()["link"].take();
        let token = link.as_str().unwrap().rsplit('=').next().unwrap().to_owned();
        let invitation = Pass { room: owner.room.clone(), token };
        let guest = Pass::from(self.room(("POST", "/join"), &invitation, json!({})).ok());
        [owner, guest, invitation]
    }
}

#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
pub(crate) struct Pass {
    pub(crate) room: String,
    pub(crate) token: String,
}

impl From<Value> for Pass {
    fn from(json: Value) -> Pass {
        serde_json::from_value(json).unwrap()
    }
}

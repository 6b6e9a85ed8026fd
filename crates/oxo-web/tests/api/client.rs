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

/// A running server's address, and the secret that makes a client its host.
#[derive(Clone)]
pub(crate) struct Endpoint {
    pub(crate) address: SocketAddr,
    pub(crate) secret: String,
}

/// The server runs until the process ends. A second one on the same `home` stands for a restart.
pub(crate) fn serve(home: &Path) -> Endpoint {
    run(Server::bind(config(home)).unwrap())
}

pub(crate) fn config(home: &Path) -> Config {
    Config { port: Some(0), home: Some(Home::at(home)), ..Config::default() }
}

pub(crate) fn run(server: Server) -> Endpoint {
    let secret = oxo_rules::decode(&std::fs::read(server.pairing_file().unwrap()).unwrap()).trim().to_owned();
    let address = server.address();
    std::thread::spawn(|| server.run());
    Endpoint { address, secret }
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
pub(crate) struct Client {
    stream: BufReader<TcpStream>,
    secret: String,
}

impl Client {
    pub(crate) fn connect(Endpoint { address, secret }: &Endpoint) -> Client {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Client { stream: BufReader::new(stream), secret: secret.clone() }
    }

    /// Sends `request` as it is.
    pub(crate) fn raw(&mut self, request: &str) -> Response {
        self.stream.get_mut().write_all(request.as_bytes()).unwrap();
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            assert_ne!(self.stream.read_line(&mut head).unwrap(), 0, "no answer");
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
        self.stream.read_exact(&mut body).unwrap();
        Response { status: head.split(' ').nth(1).unwrap().parse().unwrap(), head, body }
    }

    /// Asks as the host. `route` is a method and a path.
    pub(crate) fn call(&mut self, route: &str, token: &str, body: Value) -> Response {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let headers = format!("Host: localhost\r\nOxo-Pairing: {}\r\nAuthorization: Bearer {token}", self.secret);
        self.send(route, &headers, &body)
    }

    pub(crate) fn send(&mut self, route: &str, headers: &str, body: &str) -> Response {
        self.raw(&format!("{route} HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}", body.len()))
    }

    /// Gets a file in one of `codings`. HTTP/1.0 spares it the chunks, and ends the connection.
    pub(crate) fn download(mut self, path: &str, codings: &str) -> Response {
        let mut response =
            self.raw(&format!("GET {path} HTTP/1.0\r\nHost: localhost\r\nAccept-Encoding: {codings}\r\n\r\n"));
        self.stream.read_to_end(&mut response.body).unwrap();
        response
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
        let mut events = (&mut self.stream)
            .lines()
            .filter_map(|line| serde_json::from_str(line.unwrap().strip_prefix("data: ")?).ok());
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

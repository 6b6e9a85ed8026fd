//! Other sites, bad input and the limits.

use std::net::{Ipv4Addr, TcpListener};

use oxo_web::{Config, DEFAULT_PORT, Server};
use serde_json::json;

use crate::{Site, assert_refused};

#[test]
fn other_names_and_other_origins_are_refused() {
    let site = Site::new();
    let ask = |headers: &str| site.client().raw(&format!("GET /api/hello HTTP/1.1\r\n{headers}\r\n\r\n"));
    for host in ["other.example", "localhost.example", "other.example@localhost", "203.0.113.1", ""] {
        assert_refused(ask(&format!("Host: {host}")), 403, "foreign-host");
    }
    for origin in ["http://other.example", "null", "http://localhost:2"] {
        assert_refused(ask(&format!("Host: localhost:1\r\nOrigin: {origin}")), 403, "foreign-origin");
    }
    let own = ask("Host: localhost:1\r\nOrigin: http://localhost:1\r\nAccept-Language: eo, es;q=0.5, ca-ES;q=0.8");
    assert_eq!(own.ok()["messages"]["wins"], "Guanya {name}");
    assert!(own.head.contains("content-security-policy: default-src 'none';"));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let site = Site::new();
    let cases = [
        (json!("x".repeat(9000)), 400, "malformed"),
        (json!({"rule": "achi"}), 400, "malformed"),
        (json!({"o": {"level": "godlike"}}), 400, "malformed"),
        (json!({"o": {"level": "easy"}, "invite": true}), 400, "malformed"),
        (json!({"rules": "--size 99999999999999999999"}), 422, "rules"),
        (json!({"position": "XXX/.../... O"}), 422, "position"),
        (json!({"moves": ["a1", "a1"]}), 422, "illegal"),
        (json!({"moves": vec!["a1"; 5001]}), 422, "too-many-moves"),
    ];
    for (body, status, code) in cases {
        assert_refused(site.post("/api/rooms", body), status, code);
    }
    let announced = "POST /api/position HTTP/1.1\r\nHost: localhost\r\nContent-Length: 65537\r\n\r\n";
    assert_refused(site.client().raw(announced), 413, "too-large");
    let long_head = format!("GET / HTTP/1.1\r\nHost: localhost\r\nX: {}\r\n\r\n", "x".repeat(32 << 10));
    assert_eq!(site.client().raw(&long_head).status, 431);
    assert_refused(site.get("/api/rooms"), 405, "method");
    for path in ["/api/nothing", "/../Cargo.toml", "/api/games/before/x", "/api/rooms/%ff"] {
        assert_refused(site.get(path), 404, "not-found");
    }
    let saved = "\u{feff}{\"moves\": [\"b2\"]}\r\n";
    let head = format!("POST /api/position HTTP/1.1\r\nHost: localhost\r\nContent-Length: {}", saved.len());
    assert_eq!(site.client().raw(&format!("{head}\r\n\r\n{saved}")).ok()["moves"], json!(["b2"]));
}

#[test]
fn open_games_and_watchers_have_limits_that_leave_the_players_alone() {
    let site = Site::new();
    let [x, _, invitation] = site.client().seat_two("");
    let mut watchers: Vec<_> = (0..64).map(|_| site.client()).collect();
    assert!(watchers.iter_mut().all(|watcher| watcher.follow(&invitation).status == 200));
    assert_refused(site.client().follow(&invitation), 503, "too-many-streams");
    let mut stream = site.client();
    stream.follow(&x);
    stream.event(|room| room["watchers"] == 64);
    drop(watchers);
    stream.event(|room| room["watchers"] == 0);

    let mut client = site.client();
    (1..2000).for_each(|_| drop(client.call("POST /api/rooms", "", json!({})).ok()));
    assert_refused(site.post("/api/rooms", json!({})), 503, "too-many-rooms");
    site.act(&x, "b2").ok();
}

#[test]
fn a_busy_default_port_falls_to_a_free_one_but_a_chosen_one_does_not() {
    // If this fails, something else keeps the port busy.
    let _busy = TcpListener::bind((Ipv4Addr::LOCALHOST, DEFAULT_PORT));
    let server = Server::bind(Config::default()).unwrap();
    let address = server.address();
    assert!(address.ip().is_loopback() && address.port() != DEFAULT_PORT && server.public_ip().is_none());
    assert!(Server::bind(Config { port: Some(address.port()), ..Config::default() }).is_err());
}

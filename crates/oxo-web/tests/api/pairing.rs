//! Only the secret makes a host, and a browser gets it by a one-time code.

use std::fs;
use std::time::Duration;

use oxo_web::{Config, Server};
use serde_json::json;
use tempfile::TempDir;

use crate::client::{Response, config, run};
use crate::{Site, assert_refused};

const HOST_ONLY: [(&str, &str); 3] = [
    ("GET", "games games/before/1 statistics export pairing rooms/1/link"),
    (
        "POST",
        "rooms rooms/1/hint rooms/1/leave table/build table/cancel puzzles puzzles/1 games/1/resume import links/play \
         pairing/revoke",
    ),
    ("DELETE", "games/1"),
];
const OPEN_ON_LOOPBACK: &str = "rules board board/export position setup analysis review diagram table links links/make";

fn with_secret(site: &Site, route: &str, secret: &str) -> Response {
    site.client().send(route, &format!("Host: localhost\r\nOxo-Pairing: {secret}"), "")
}

fn last_word(link: &str) -> String {
    link.rsplit('=').next().unwrap().to_owned()
}

fn redeem(site: &Site, link: &str) -> Response {
    site.client().send("POST /api/pairing/redeem", "Host: localhost", &json!({"code": last_word(link)}).to_string())
}

#[test]
fn without_the_secret_loopback_reaches_nothing_that_is_stored() {
    let site = Site::new();
    site.act(&site.open(json!({})), "b2").ok();
    let ask = |route: &str, body: &str| site.client().send(route, "Host: localhost", body);
    let hello = ask("GET /api/hello", "").ok();
    assert_eq!((&hello["host"], &hello["latest"]), (&json!(false), &json!(null)));
    for (method, paths) in HOST_ONLY {
        for path in paths.split(' ') {
            assert_refused(ask(&format!("{method} /api/{path}"), "{}"), 403, "host-only");
        }
    }
    assert_eq!(site.get("/api/games").ok()["games"][0]["moves"], json!(["b2"]));
    for path in OPEN_ON_LOOPBACK.split(' ') {
        assert_ne!(ask(&format!("POST /api/{path}"), "{}").status, 403, "{path}");
    }
    assert_eq!(ask("POST /api/analysis", r#"{"rules": "achi"}"#).ok()["plies"], 11);
}

#[test]
fn a_paired_device_is_the_host_until_the_secret_is_revoked() {
    let site = Site::new();
    let [_, _, invitation] = site.client().seat_two("");
    let secret = last_word(site.get("/api/pairing").ok()["link"].as_str().unwrap());
    for wrong in ["", &secret[1..], &invitation.token] {
        for route in ["GET /api/games", "GET /api/pairing", "POST /api/pairing/revoke"] {
            assert_refused(with_secret(&site, route, wrong), 403, "host-only");
        }
    }
    let site = site.restart();
    assert_eq!(with_secret(&site, "GET /api/hello", &secret).ok()["host"], true);

    let next = last_word(with_secret(&site, "POST /api/pairing/revoke", &secret).ok()["link"].as_str().unwrap());
    let site = site.restart();
    assert_refused(with_secret(&site, "GET /api/games", &secret), 403, "host-only");
    with_secret(&site, "GET /api/games", &next).ok();

    let file = site.home.path().join("pairing");
    fs::write(&file, format!("\u{feff}{next}\r\n")).unwrap();
    with_secret(&site, "GET /api/games", &next).ok();
    fs::write(file, "").unwrap();
    assert_refused(with_secret(&site, "GET /api/games", ""), 403, "host-only");
}

#[cfg(unix)]
#[test]
fn the_file_is_private_from_the_start() {
    use std::os::unix::fs::PermissionsExt;
    let site = Site::new();
    let file = site.home.path().join("pairing");
    let mode = || file.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(), 0o600);
    fs::set_permissions(&file, PermissionsExt::from_mode(0o644)).unwrap();
    let _restarted = site.restart();
    assert_eq!(mode(), 0o600);
}

#[test]
fn a_link_holds_a_code_that_gives_the_secret_once() {
    let home = TempDir::new().unwrap();
    let server = Server::bind(config(home.path())).unwrap();
    let [link, expired, revoked] =
        [Duration::MAX, Duration::ZERO, Duration::MAX].map(|time| server.one_time_link(time));
    let site = Site { endpoint: run(server), home };
    assert!(!link.contains(&site.endpoint.secret));
    assert_refused(with_secret(&site, "GET /api/games", &last_word(&link)), 403, "host-only");
    for wrong in ["", &link[..link.len() - 1], &expired] {
        assert_refused(redeem(&site, wrong), 403, "bad-code");
    }
    let redeemed = redeem(&site, &link);
    assert_eq!(redeemed.ok()["secret"], site.endpoint.secret);
    // A browser would send a cookie to a server on any other port too.
    assert!(!redeemed.head.contains("cookie"));
    assert_refused(redeem(&site, &link), 403, "bad-code");
    site.post("/api/pairing/revoke", json!(null)).ok();
    assert_refused(redeem(&site, &revoked), 403, "bad-code");
}

#[test]
fn with_no_home_folder_a_code_still_makes_a_host() {
    let server = Server::bind(Config { port: Some(0), ..Config::default() }).unwrap();
    assert_eq!(server.pairing_file(), None);
    let (link, address) = (server.one_time_link(Duration::MAX), server.address());
    std::thread::spawn(|| server.run());
    let site = Site { endpoint: crate::Endpoint { address, secret: String::new() }, home: TempDir::new().unwrap() };
    let secret = redeem(&site, &link).ok()["secret"].take();
    assert_eq!(with_secret(&site, "GET /api/hello", secret.as_str().unwrap()).ok()["host"], true);
}

#[test]
fn with_a_public_url_links_use_it_and_loopback_opens_nothing() {
    let home = TempDir::new().unwrap();
    let public_url = "https://games.example/oxo".parse().ok();
    let site = Site { endpoint: run(Server::bind(Config { public_url, ..config(home.path()) }).unwrap()), home };
    let (secret, ask) = (&site.endpoint.secret, |route: &str, headers: &str| site.client().send(route, headers, ""));

    for host in ["127.0.0.1:3333", "games.example"] {
        let headers = format!("Host: {host}\r\nOrigin: https://games.example");
        assert_refused(ask("GET /api/games", &headers), 403, "host-only");
        for path in OPEN_ON_LOOPBACK.split(' ') {
            assert_refused(ask(&format!("POST /api/{path}"), &headers), 403, "host-only");
        }
        let link = ask("GET /api/pairing", &format!("{headers}\r\nOxo-Pairing: {secret}")).ok();
        assert_eq!(link["link"], format!("https://games.example/oxo/#/pair?secret={secret}"));
        assert_eq!(link["reachable"], true);
    }
    assert_refused(ask("GET /", "Host: other.example"), 403, "foreign-host");
    assert_refused(ask("GET /", "Host: games.example\r\nOrigin: https://other.example"), 403, "foreign-origin");
}

//! Pairing, a public URL, and compression.

use std::fs;
use std::io::Read;

use flate2::read::GzDecoder;
use oxo_records::Home;
use oxo_web::{Config, Server};
use tempfile::TempDir;

use crate::client::Response;
use crate::{Site, assert_refused};

fn ask(site: &Site, route: &str, headers: &str) -> Response {
    site.client().raw(&format!("{route} HTTP/1.1\r\n{headers}\r\n\r\n"))
}

fn from_a_phone(site: &Site, route: &str, secret: &str) -> Response {
    ask(site, route, &format!("Host: localhost\r\nForwarded: for=unknown\r\nOxo-Pairing: {secret}"))
}

fn secret_in(response: Response) -> String {
    response.ok()["link"].as_str().unwrap().rsplit('=').next().unwrap().to_owned()
}

#[test]
fn a_paired_device_is_the_host_until_the_secret_is_revoked() {
    let site = Site::new();
    let [_, _, invitation] = site.client().seat_two("");
    assert_refused(from_a_phone(&site, "GET /api/games", ""), 403, "host-only");
    let secret = secret_in(site.get("/api/pairing"));
    for wrong in ["", &secret[1..], &invitation.token] {
        for route in ["GET /api/games", "GET /api/pairing", "POST /api/pairing/revoke"] {
            assert_refused(from_a_phone(&site, route, wrong), 403, "host-only");
        }
    }
    let site = site.restart();
    assert_eq!(from_a_phone(&site, "GET /api/hello", &secret).ok()["host"], true);

    let next = secret_in(ask(&site, "POST /api/pairing/revoke", "Host: localhost"));
    let site = site.restart();
    assert_refused(from_a_phone(&site, "GET /api/games", &secret), 403, "host-only");
    from_a_phone(&site, "GET /api/games", &next).ok();

    let file = site.home.path().join("pairing");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o077, 0);
    fs::write(file, "").unwrap();
    assert_refused(from_a_phone(&site, "GET /api/games", ""), 403, "host-only");
}

#[test]
fn with_a_public_url_only_the_secret_makes_a_host() {
    let home = TempDir::new().unwrap();
    let public_url = "https://games.example/oxo".parse().ok();
    let config = Config { port: Some(0), public_url, home: Some(Home::at(home.path())), ..Config::default() };
    let server = Server::bind(config).unwrap();
    let (site, url) = (Site { address: server.address(), home }, server.url());
    std::thread::spawn(|| server.run());
    let secret = url.rsplit('=').next().unwrap();

    for host in ["127.0.0.1:3333", "games.example"] {
        let headers = format!("Host: {host}\r\nOrigin: https://games.example");
        assert_refused(ask(&site, "GET /api/games", &headers), 403, "host-only");
        let link = ask(&site, "GET /api/pairing", &format!("{headers}\r\nOxo-Pairing: {secret}")).ok();
        assert_eq!(link["link"], format!("https://games.example/oxo/#/pair?secret={secret}"));
        assert_eq!(link["reachable"], true);
    }
    assert_refused(site.get("/api/games"), 403, "host-only");
    assert_refused(ask(&site, "GET /", "Host: other.example"), 403, "foreign-host");
    assert_refused(ask(&site, "GET /", "Host: games.example\r\nOrigin: https://other.example"), 403, "foreign-origin");
}

#[test]
fn the_page_is_compressed_for_those_who_accept_it() {
    let site = Site::new();
    let get = |codings: &str| ask(&site, "GET /main.js", &format!("Host: localhost\r\nAccept-Encoding: {codings}"));
    let (plain, packed) = (site.get("/main.js").body, get("br, GZIP;q=0.5"));
    assert!(packed.head.contains("content-encoding: gzip") && packed.body.len() < plain.len() * 2 / 3);
    let mut unpacked = Vec::new();
    GzDecoder::new(&packed.body[..]).read_to_end(&mut unpacked).unwrap();
    assert_eq!(unpacked, plain);
    assert_eq!(get("br, gzip; q=0").body, plain);
}

//! The page's files and messages.

use std::io::Read;

use flate2::read::GzDecoder;
use oxo_text::Language;

use crate::Site;

#[test]
fn each_file_has_its_type() {
    let site = Site::new();
    for (path, kind) in
        [("/", "text/html"), ("/main.js", "text/javascript"), ("/base.css", "text/css"), ("/icon.svg", "image/svg+xml")]
    {
        assert!(site.get(path).head.contains(&format!("content-type: {kind}\r\n")), "{path}");
    }
}

#[test]
fn the_page_is_compressed_for_those_who_accept_it() {
    let site = Site::new();
    let (plain, packed) = (site.get("/main.js").body, site.client().download("/main.js", "br, GZIP;q=0.5"));
    assert!(packed.head.contains("content-encoding: gzip") && packed.body.len() < plain.len() * 2 / 3);
    let mut unpacked = Vec::new();
    GzDecoder::new(&packed.body[..]).read_to_end(&mut unpacked).unwrap();
    assert_eq!(unpacked, plain);
    assert_eq!(site.client().download("/main.js", "br, gzip; q=0").body, plain);
}

#[test]
fn every_variable_of_a_message_is_left_for_the_page_to_fill() {
    let site = Site::new();
    for language in Language::ALL {
        let headers = format!("Host: localhost\r\nOxo-Language: {}", language.code());
        let messages = site.client().send("GET /api/hello", &headers, "").ok()["messages"].take();
        assert!(messages["table-offer"].as_str().unwrap().contains("{time}"));
        for (key, message) in messages.as_object().unwrap() {
            assert!(!message.as_str().unwrap().contains('$'), "{key}: {message}");
        }
    }
}

//! The page's files, embedded in the program.

use std::io::Write;
use std::sync::LazyLock;

use axum::http::header::{ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use oxo_service::ServiceError;

use crate::error::ApiError;

/// Each file's name and contents.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

static GZIPPED: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| FILES.iter().map(|(_, contents)| gzip(contents)).collect());

fn gzip(contents: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(contents.as_bytes()).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    let values = headers.get_all(ACCEPT_ENCODING).iter().filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).any(|coding| {
        let mut parts = coding.split(';').map(str::trim);
        let refuses = |part: &str| part.strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
        parts.next().is_some_and(|name| name.eq_ignore_ascii_case("gzip")) && !parts.any(refuses)
    })
}

pub(crate) async fn serve(uri: Uri, headers: HeaderMap) -> Result<Response, ApiError> {
    let wanted = match uri.path() {
        "/" => "index.html",
        path => path.trim_start_matches('/'),
    };
    let index = FILES.iter().position(|(name, _)| *name == wanted).ok_or(ServiceError::NotFound)?;
    let (name, contents) = FILES[index];
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    let head = [(CONTENT_TYPE, kind), (VARY, "accept-encoding")];
    Ok(if accepts_gzip(&headers) {
        (head, [(CONTENT_ENCODING, "gzip")], &GZIPPED[index][..]).into_response()
    } else {
        (head, contents).into_response()
    })
}

#[cfg(test)]
mod tests {
    use oxo_text::Text;

    use super::FILES;

    #[test]
    fn every_message_that_the_page_names_exists() {
        let calls = FILES.iter().flat_map(|(_, source)| {
            let is_call = |(at, _): &(usize, &str)| !source[..*at].ends_with(char::is_alphabetic);
            source.match_indices("t('").filter(is_call).map(|(at, call)| &source[at + call.len()..])
        });
        let ids: Vec<_> = calls.map(|rest| format!("web-{}", rest.split('\'').next().unwrap())).collect();
        assert!(ids.len() > 100);
        for id in &ids {
            assert_ne!(&Text::default().template(id), id);
        }
    }
}

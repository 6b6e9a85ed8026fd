//! The page's files, embedded in the program.

use axum::http::Uri;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;

use crate::error::ApiError;

macro_rules! files {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("../page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = files! {
    "index.html" "icon.svg" "base.css" "board.css" "pages.css"
    "analysis.js" "api.js" "board.js" "charts.js" "dom.js" "drawing.js" "editor.js" "games.js"
    "invite.js" "main.js" "notices.js" "panels.js" "play.js" "puzzles.js" "session.js" "setup.js"
    "statistics.js" "table.js"
};

pub(crate) async fn serve(uri: Uri) -> Result<impl IntoResponse, ApiError> {
    let wanted = match uri.path() {
        "/" => "index.html",
        path => path.trim_start_matches('/'),
    };
    let &(name, contents) = FILES.iter().find(|(name, _)| *name == wanted).ok_or(ApiError::NotFound)?;
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(CONTENT_TYPE, kind)], contents))
}

#[cfg(test)]
mod tests {
    use oxo_text::{Text, t};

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
            assert_ne!(&t!(Text::default(), id), id);
        }
    }
}

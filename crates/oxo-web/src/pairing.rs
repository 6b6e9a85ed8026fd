//! The secret that gives another device the host's rights, and the routes that show and replace it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, hint};

use axum::extract::State;
use axum::http::StatusCode;
use axum::middleware::from_fn;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use oxo_text::t;
use serde_json::json;

use crate::access::{Visitor, host_only};
use crate::app::{App, blocking, lock};
use crate::error::ApiError;

const DIGITS: usize = 32;

pub(crate) struct Pairing {
    /// Read at each use, so that servers with one home agree, and deleting it unpairs everything.
    file: Option<PathBuf>,
    /// The secret while no file can hold one. It ends with the server.
    unsaved: Mutex<Option<String>>,
}

impl Pairing {
    pub(crate) fn new(file: Option<PathBuf>) -> Pairing {
        Pairing { file, unsaved: Mutex::default() }
    }

    /// Takes the same time wherever the first wrong digit is.
    pub(crate) fn admits(&self, offered: &str) -> bool {
        let Some(secret) = self.saved().or_else(|| lock(&self.unsaved).clone()) else { return false };
        let difference = secret.bytes().zip(offered.bytes()).fold(0, |sum, (a, b)| sum | (a ^ b));
        secret.len() == offered.len() && hint::black_box(difference) == 0
    }

    /// The part of a link that pairs whoever opens it. The secret is made when it is first wanted.
    pub(crate) fn fragment(&self) -> String {
        let mut unsaved = lock(&self.unsaved);
        let secret = self.saved().or_else(|| unsaved.clone()).unwrap_or_else(|| {
            let secret = format!("{:0DIGITS$x}", rand::random::<u128>());
            if self.file.as_ref().is_none_or(|file| write_privately(file, &secret).is_err()) {
                *unsaved = Some(secret.clone());
            }
            secret
        });
        format!("/pair?secret={secret}")
    }

    fn revoke(&self) -> io::Result<()> {
        let mut unsaved = lock(&self.unsaved);
        if let Some(file) = self.file.as_ref().filter(|_| self.saved().is_some()) {
            fs::remove_file(file)?;
        }
        *unsaved = None;
        Ok(())
    }

    /// A file that is empty or cut short must not become a secret that is easy to guess.
    fn saved(&self) -> Option<String> {
        let text = fs::read_to_string(self.file.as_ref()?).ok()?;
        let secret = text.trim_start_matches('\u{feff}').trim();
        (secret.len() == DIGITS && secret.bytes().all(|digit| digit.is_ascii_hexdigit())).then(|| secret.to_owned())
    }
}

/// A temporary file is its owner's alone.
fn write_privately(file: &Path, secret: &str) -> io::Result<()> {
    let folder = file.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    writeln!(draft, "{secret}")?;
    draft.persist(file).map(drop).map_err(Into::into)
}

pub(crate) fn routes() -> Router<Arc<App>> {
    let routes = Router::new().route("/api/pairing", get(show)).route("/api/pairing/revoke", post(revoke));
    routes.route_layer(from_fn(host_only))
}

async fn show(State(app): State<Arc<App>>) -> Result<Response, ApiError> {
    blocking(move || Ok(Json(app.reach.link(&app.pairing.fragment())?).into_response())).await
}

async fn revoke(State(app): State<Arc<App>>, visitor: Visitor) -> Result<Response, ApiError> {
    if let Err(error) = app.pairing.revoke() {
        let message = t!(visitor.text, "web-error-still-paired", detail = error.to_string());
        let body = Json(json!({"error": "not-saved", "message": message}));
        return Ok((StatusCode::INSUFFICIENT_STORAGE, body).into_response());
    }
    show(State(app)).await
}

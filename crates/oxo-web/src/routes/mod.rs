//! The HTTP API.

mod engine;
mod hello;
mod history;
mod puzzles;
mod rooms;

use std::sync::Arc;

use axum::Router;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::{delete, get, post};

pub(crate) use self::puzzles::PuzzleRuns;
use crate::access::{guard, host_only};
use crate::app::App;
use crate::assets;
use crate::error::ApiError;

type Shared = axum::extract::State<Arc<App>>;
type Reply<T = serde_json::Value> = Result<axum::Json<T>, ApiError>;

/// The `{id}` of a route.
struct Id(String);

impl<S: Send + Sync> FromRequestParts<S> for Id {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Id, ApiError> {
        Path::from_request_parts(parts, state).await.map(|Path(id)| Id(id)).map_err(|_| ApiError::NotFound)
    }
}

pub(crate) fn router(app: Arc<App>) -> Router {
    let for_the_host = Router::new()
        .route("/api/rooms", post(rooms::create))
        .route("/api/rooms/{id}/hint", post(engine::hint))
        .route("/api/position", post(engine::position))
        .route("/api/analysis", post(engine::analysis))
        .route("/api/review", post(engine::review))
        .route("/api/table", post(engine::table))
        .route("/api/table/build", post(engine::build_table))
        .route("/api/table/cancel", post(engine::cancel_table))
        .route("/api/puzzles", post(puzzles::create))
        .route("/api/puzzles/{id}", post(puzzles::answer))
        .route("/api/games", get(history::newest))
        .route("/api/games/before/{id}", get(history::before))
        .route("/api/games/{id}", delete(history::delete))
        .route("/api/games/{id}/resume", post(history::resume))
        .route("/api/statistics", get(history::statistics))
        .route_layer(from_fn(host_only));
    Router::new()
        .route("/api/hello", get(hello::hello))
        .route("/api/rooms/{id}", get(rooms::show))
        .route("/api/rooms/{id}/events", get(rooms::events))
        .route("/api/rooms/{id}/actions", post(rooms::act))
        .route("/api/rooms/{id}/invitation", get(rooms::invitation))
        .route("/api/rooms/{id}/join", post(rooms::join))
        .route("/", get(assets::serve))
        .route("/{file}", get(assets::serve))
        .merge(for_the_host)
        .merge(crate::pairing::routes())
        .fallback(async || ApiError::NotFound)
        .method_not_allowed_fallback(async || ApiError::Method)
        .layer(from_fn_with_state(Arc::clone(&app), guard))
        .with_state(app)
}

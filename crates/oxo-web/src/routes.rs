//! The HTTP API: the service's requests, with the streams and links that only a server has.

use std::sync::Arc;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Path, State};
use axum::http::Method;
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{Extension, Json, Router};
use oxo_service::{Caller, Handled, Route, ServiceError};
use serde::Deserialize;
use serde_json::{Value, json};
use tower_http::compression::CompressionLayer;

use crate::access::{Peer, guard};
use crate::accounts::is_another_account;
use crate::addresses::Link;
use crate::app::App;
use crate::error::{ApiError, over_http};
use crate::runner::blocking;
use crate::{assets, events, limits};

type Shared = State<Arc<App>>;

pub(crate) fn router(app: Arc<App>) -> Router {
    let page = get(assets::serve).layer(CompressionLayer::new());
    Router::new()
        .route("/api/pairing", get(show_pairing))
        .route("/api/pairing/redeem", post(redeem_code))
        .route("/api/pairing/revoke", post(revoke_pairing))
        .route("/api/{*path}", any(api))
        .route("/", page.clone())
        .route("/{file}", page)
        .fallback(async || ApiError::from(ServiceError::NotFound))
        .method_not_allowed_fallback(async || ApiError::from(ServiceError::Method))
        .layer(from_fn_with_state(Arc::clone(&app), guard))
        .with_state(app)
}

async fn api(
    State(app): Shared,
    Extension(caller): Extension<Caller>,
    method: Method,
    path: Result<Path<String>, axum::extract::rejection::PathRejection>,
    body: Body,
) -> Result<Response, ApiError> {
    let method = if method == Method::HEAD { Method::GET } else { method };
    let Path(path) = path.map_err(|_| ServiceError::NotFound)?;
    match Route::find(method.as_str(), &path, &caller)? {
        Route::Events(room) => events::stream(&app.runner, room, caller).await,
        Route::Invitation(room) => {
            let fragment = app.runner.call(move |_, service| service.invitation(&room, &caller)).await??;
            Ok(Json(app.addresses.link(&fragment)?).into_response())
        }
        route => {
            let body = read(body, route.body_bytes()).await?;
            // The task starts within the call, so that it ends even if the visitor has hung up meanwhile.
            let handled = app.runner.call(move |runner, service| match service.handle(&route, &body, &caller) {
                Handled::Ready(response) => Ok(response),
                Handled::Task(task) => Err(runner.ask(*task)),
            });
            Ok(over_http(match handled.await? {
                Ok(response) => response,
                Err(pending) => pending.response().await?,
            }))
        }
    }
}

async fn read(body: Body, most: usize) -> Result<Bytes, ApiError> {
    if hyper::body::Body::size_hint(&body).lower() > most as u64 {
        return Err(ServiceError::TooLarge(most).into());
    }
    let read = tokio::time::timeout(limits::REQUEST_TIME, to_bytes(body, most));
    Ok(read.await.map_err(|_| ApiError::TooSlow)?.map_err(|_| ServiceError::TooLarge(most))?)
}

async fn show_pairing(State(app): Shared, Extension(caller): Extension<Caller>) -> Result<Json<Link>, ApiError> {
    caller.check_host()?;
    blocking(move || app.addresses.link(&format!("/pair?secret={}", app.pairing.secret().as_str())).map(Json)).await?
}

async fn revoke_pairing(app: Shared, caller: Extension<Caller>) -> Result<Json<Link>, ApiError> {
    caller.check_host()?;
    app.pairing.revoke().map_err(ApiError::StillPaired)?;
    show_pairing(app, caller).await
}

async fn redeem_code(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    body: Body,
) -> Result<Json<Value>, ApiError> {
    #[derive(Deserialize)]
    struct Redeem {
        code: String,
    }
    let Redeem { code } =
        serde_json::from_slice(&read(body, limits::CODE_BYTES).await?).map_err(|_| ApiError::BadCode)?;
    let secret = blocking(move || {
        let is_refused = peer.0.ip().is_loopback() && is_another_account(peer.0.port(), app.addresses.address.port());
        if is_refused { None } else { app.pairing.redeem(&code) }
    });
    Ok(Json(json!({"secret": secret.await?.ok_or(ApiError::BadCode)?})))
}

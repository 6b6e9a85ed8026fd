//! A room's event stream. Each event is the whole room, so a slow or returning reader needs only the newest.

use std::convert::Infallible;
use std::sync::Arc;

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use oxo_service::{Caller, Follower};
use tokio::sync::Notify;

use crate::error::ApiError;
use crate::runner::Runner;

/// Leaving a room may wait for the disk, which a thread that serves connections must not.
struct Following(Option<Follower>);

impl Drop for Following {
    fn drop(&mut self) {
        if let (follower, Ok(runtime)) = (self.0.take(), tokio::runtime::Handle::try_current()) {
            runtime.spawn_blocking(|| drop(follower));
        }
    }
}

pub(crate) async fn stream(runner: &Arc<Runner>, room: String, caller: Caller) -> Result<Response, ApiError> {
    let changed = Arc::new(Notify::new());
    let wake = Arc::clone(&changed);
    let follower = runner.call(move |_, service| service.follow(&room, &caller, move || wake.notify_one())).await??;
    changed.notify_one();
    let events = stream::unfold(Some((Following(Some(follower)), changed)), async |open| {
        let (following, changed) = open?;
        changed.notified().await;
        let follower = following.0.as_ref()?;
        let (is_last, event) = (follower.is_over(), Event::default().data(follower.view()));
        Some((Ok::<_, Infallible>(event), (!is_last).then_some((following, changed))))
    });
    Ok(Sse::new(events).keep_alive(KeepAlive::default()).into_response())
}

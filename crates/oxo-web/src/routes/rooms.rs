//! Opening, joining, following and playing in rooms.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::stream;
use oxo_referee::Referee;
use serde_json::json;

use super::{Id, Reply, Shared};
use crate::access::Visitor;
use crate::app::{App, blocking};
use crate::error::ApiError;
use crate::message::{Act, Join, Message, NewRoom};
use crate::reach::Link;
use crate::room::{Pass, Role, Room, RoomView};

/// Runs `work` in the room that the visitor's token admits to, and then lets the computer move if it should.
pub(super) async fn inside<T: Send + 'static>(
    app: &Arc<App>,
    id: String,
    visitor: &Visitor,
    work: impl FnOnce(&Arc<Room>, Role) -> Result<T, ApiError> + Send + 'static,
) -> Result<T, ApiError> {
    let (app, token) = (Arc::clone(app), visitor.token.clone());
    blocking(move || {
        let (room, role) = app.rooms.enter(&id, &token)?;
        let result = work(&room, role);
        room.prompt_computer(&app);
        result
    })
    .await
}

pub(super) async fn create(State(app): Shared, Message(request): Message<NewRoom>) -> Reply<Pass> {
    let invite = request.invite;
    let (game, seats) = request.check()?;
    blocking(move || app.rooms.create(Referee::continuing(game, seats), invite)).await.map(Json)
}

pub(super) async fn show(State(app): Shared, Id(id): Id, visitor: Visitor) -> Reply<RoomView> {
    let text = visitor.text;
    inside(&app, id, &visitor, move |room, role| Ok(Json(room.live().view(role, text)))).await
}

pub(super) async fn act(
    State(app): Shared,
    Id(id): Id,
    visitor: Visitor,
    Message(act): Message<Act>,
) -> Reply<RoomView> {
    let text = visitor.text;
    inside(&app, id, &visitor, move |room, role| Ok(Json(room.act(role, act)?.view(role, text)))).await
}

pub(super) async fn join(State(app): Shared, Id(id): Id, visitor: Visitor, Message(join): Message<Join>) -> Reply {
    let seat = inside(&app, id.clone(), &visitor, move |room, role| match role {
        Role::Watcher => room.join(&join.name),
        Role::Owner | Role::Guest => Ok(None),
    });
    let seat = seat.await?;
    Ok(Json(json!({"room": id, "token": seat.as_ref().map_or(&*visitor.token, |token| token.as_str())})))
}

/// Each event is the whole room, so a slow or returning reader needs only the newest.
pub(super) async fn events(State(app): Shared, Id(id): Id, visitor: Visitor) -> Result<impl IntoResponse, ApiError> {
    let ((mut changes, presence), role) =
        inside(&app, id, &visitor, |room, role| Ok((room.follow(role)?, role))).await?;
    changes.mark_changed();
    let text = visitor.text;
    let events = stream::unfold((changes, presence), move |(mut changes, presence)| async move {
        changes.changed().await.ok()?;
        let live = changes.borrow_and_update().clone();
        (!live.closed).then(|| (Event::default().json_data(live.view(role, text)), (changes, presence)))
    });
    Ok(Sse::new(events).keep_alive(KeepAlive::default()))
}

pub(super) async fn invitation(State(app): Shared, Id(id): Id, visitor: Visitor) -> Reply<Link> {
    let token = inside(&app, id.clone(), &visitor, |room, role| match role {
        Role::Owner => room.live().snapshot.invitation().cloned().ok_or(ApiError::NotNow),
        Role::Guest | Role::Watcher => Err(ApiError::NotYours),
    });
    app.reach.link(&format!("/play?room={id}&invitation={}", token.await?.as_str())).map(Json)
}

//! The saved games and their statistics.

use axum::Json;
use axum::extract::State;
use oxo_records::{GameId, GameSummary, Store, Tally};
use oxo_referee::Seat;
use oxo_rules::{ByPlayer, Player};
use oxo_text::Text;
use serde_json::{Value, json};

use super::{Id, Reply, Shared};
use crate::access::Visitor;
use crate::app::{App, blocking};
use crate::error::ApiError;
use crate::limits::GAMES_PER_PAGE;
use crate::room::Pass;
use crate::view::{GameView, seat_name};

fn store(app: &App) -> Result<Store, ApiError> {
    Ok(app.history.clone().ok_or(ApiError::NotFound)??)
}

fn game_id(Id(id): Id) -> Result<GameId, ApiError> {
    id.parse().map_err(|_| ApiError::NotFound)
}

fn page(app: &App, before: Option<GameId>, text: Text) -> Reply {
    let store = store(app)?;
    let summaries = store.list(before, GAMES_PER_PAGE + 1)?;
    let entry = |summary: &GameSummary| {
        let (_, record) = store.load(summary.id)?;
        let mut view = json!(GameView::new(&record.game, text));
        view["id"] = json!(summary.id);
        view["started"] = json!(record.started.to_string());
        view["players"] =
            json!(ByPlayer::from_fn(|player| seat_name(&Seat::from(&record.players[player]), player, text)));
        Ok(view)
    };
    let games = summaries.iter().take(GAMES_PER_PAGE).map(entry).collect::<Result<Vec<_>, ApiError>>()?;
    Ok(Json(json!({"games": games, "more": summaries.len() > GAMES_PER_PAGE})))
}

pub(super) async fn newest(State(app): Shared, visitor: Visitor) -> Reply {
    blocking(move || page(&app, None, visitor.text)).await
}

pub(super) async fn before(State(app): Shared, id: Id, visitor: Visitor) -> Reply {
    blocking(move || page(&app, Some(game_id(id)?), visitor.text)).await
}

pub(super) async fn resume(State(app): Shared, id: Id) -> Reply<Pass> {
    blocking(move || app.rooms.resume(game_id(id)?)).await.map(Json)
}

pub(super) async fn delete(State(app): Shared, id: Id) -> Reply {
    blocking(move || app.rooms.delete(game_id(id)?)).await.map(|()| Json(json!({})))
}

pub(super) async fn statistics(State(app): Shared, Visitor { text, .. }: Visitor) -> Reply {
    let statistics = blocking(move || Ok(store(&app)?.statistics()?)).await?;
    let counts = |tally: Tally| [tally.wins, tally.draws, tally.losses];
    let row = |name: String, tally| json!({"name": name, "counts": counts(tally)});
    let total = |index: usize| statistics.by_game.iter().map(|each| counts(each.x)[index]).sum::<u64>();
    let by_game = statistics.by_game.iter().map(|each| row(text.distinct_title(each.rules), each.x));
    // An opponent has a name or a level, so the side is never shown.
    let by_opponent = statistics
        .by_opponent
        .iter()
        .map(|each| row(seat_name(&Seat::from(&each.opponent), Player::O, text), each.tally));
    Ok(Json(json!({
        "games": statistics.games,
        "results": ([0, 1, 2].map(total)),
        "mean_moves": statistics.mean_moves,
        "mean_seconds": statistics.mean_seconds,
        "by_game": by_game.collect::<Value>(),
        "by_opponent": by_opponent.collect::<Value>(),
    })))
}

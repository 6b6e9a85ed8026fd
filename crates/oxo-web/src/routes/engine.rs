//! Questions for the rules and the engine.

use axum::Json;
use axum::extract::State;
use oxo_engine::{Mark, RatedMove, ReviewedMove, Verdict};
use oxo_text::Text;
use serde_json::{Value, json};

use super::rooms::inside;
use super::{Id, Reply, Shared};
use crate::access::Visitor;
use crate::app::blocking;
use crate::error::ApiError;
use crate::message::{Line, Message};
use crate::view::GameView;
use crate::work::TableView;

pub(super) async fn position(visitor: Visitor, Message(line): Message<Line>) -> Reply<GameView> {
    Ok(Json(GameView::new(&line.game()?, visitor.text)))
}

pub(super) async fn hint(State(app): Shared, Id(id): Id, visitor: Visitor) -> Reply {
    let game = inside(&app, id, &visitor, |room, role| {
        let snapshot = room.live().snapshot;
        snapshot.permits_hint(role).then(|| snapshot.game.clone()).ok_or(ApiError::NotNow)
    });
    let game = game.await?;
    let hint = app.work.ask(game.rules(), move |engine, job| engine.hint(&game, job)).await?;
    let hint = hint.ok_or(ApiError::NotNow)?;
    Ok(Json(json!({"move": hint.mv, "text": visitor.text.describe(&hint)})))
}

fn verdict_view(verdict: Option<Verdict>, text: Text) -> Value {
    json!({
        "value": verdict.map(|verdict| verdict.value),
        "plies": verdict.and_then(|verdict| verdict.plies),
        "text": text.describe(&verdict),
    })
}

pub(super) async fn analysis(State(app): Shared, Visitor { text, .. }: Visitor, Message(line): Message<Line>) -> Reply {
    let game = line.game()?;
    let analysis = app.work.ask(game.rules(), move |engine, job| engine.analyze(&game, job)).await?;
    let rated = |rated: &RatedMove| {
        let mut view = verdict_view(rated.verdict, text);
        view["move"] = json!(rated.mv);
        view
    };
    let mut view = verdict_view(analysis.verdict, text);
    view["exact"] = json!(analysis.is_exact());
    view["best"] = json!(analysis.best);
    view["moves"] = analysis.ranked().iter().map(rated).collect();
    Ok(Json(view))
}

pub(super) async fn review(State(app): Shared, Visitor { text, .. }: Visitor, Message(line): Message<Line>) -> Reply {
    let game = line.game()?;
    let review = app.work.ask(game.rules(), move |engine, job| engine.review(&game, job)).await?;
    let mistake = |(index, reviewed): (usize, &ReviewedMove)| {
        Some(json!({
            "ply": index + 1,
            "proven": reviewed.mark? == Mark::Mistake,
            "player": reviewed.player,
            "move": reviewed.mv,
            "better": reviewed.better,
            "text": text.describe(reviewed),
        }))
    };
    let mistakes: Vec<_> = review.moves.iter().enumerate().filter_map(mistake).collect();
    Ok(Json(json!({"points": review.graph, "exact": review.exact, "mistakes": mistakes})))
}

pub(super) async fn table(State(app): Shared, visitor: Visitor, Message(line): Message<Line>) -> Reply<TableView> {
    blocking(move || Ok(Json(app.work.table(line.rules()?, visitor.text)))).await
}

pub(super) async fn build_table(app: Shared, visitor: Visitor, line: Message<Line>) -> Reply<TableView> {
    app.work.build(line.0.rules()?)?;
    table(app, visitor, line).await
}

pub(super) async fn cancel_table(app: Shared, visitor: Visitor, line: Message<Line>) -> Reply<TableView> {
    app.work.cancel_build(line.0.rules()?);
    table(app, visitor, line).await
}

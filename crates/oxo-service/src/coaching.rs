//! Hints, analyses and reviews as the page shows them.

use oxo_engine::{Analysis, Hint, Mark, RatedMove, Review, ReviewedMove, Verdict};
use oxo_referee::{Seat, retry_from};
use oxo_rules::{ByPlayer, Game};
use oxo_text::Text;
use serde_json::{Value, json};

pub(crate) fn hint(hint: &Hint, text: Text) -> Value {
    json!({"move": hint.mv, "text": text.describe(hint)})
}

fn verdict(verdict: Option<Verdict>, text: Text) -> Value {
    json!({
        "value": verdict.map(|verdict| verdict.value),
        "plies": verdict.and_then(|verdict| verdict.plies),
        "text": text.describe(&verdict),
    })
}

pub(crate) fn analysis(analysis: &Analysis, text: Text) -> Value {
    let rated = |rated: &RatedMove| {
        let mut view = verdict(rated.verdict, text);
        view["move"] = json!(rated.mv);
        view
    };
    let mut view = verdict(analysis.verdict, text);
    view["exact"] = json!(analysis.is_exact());
    view["best"] = json!(analysis.best);
    view["moves"] = analysis.ranked().iter().map(rated).collect();
    view
}

pub(crate) fn review(review: &Review, game: &Game, seats: &ByPlayer<Seat>, text: Text) -> Value {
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
    let retry: Vec<_> = (0..=game.moves().len()).map(|ply| retry_from(game, seats, Some(review), ply)).collect();
    json!({"points": review.graph, "exact": review.exact, "mistakes": mistakes, "retry": retry})
}

//! Hints, analyses and reviews as the page shows them.

use oxo_engine::{Analysis, Hint, Mark, RatedMove, Refutation, Review, ReviewedMove, Verdict};
use oxo_referee::{Seat, retry_from, side_to_learn};
use oxo_rules::{ByPlayer, Game};
use oxo_text::Text;
use serde_json::{Value, json};

pub(crate) fn hint(hint: &Hint, text: Text) -> Value {
    let mut view = json!(hint);
    view["text"] = json!(text.describe(hint));
    view
}

fn verdict(verdict: Option<Verdict>, text: Text) -> Value {
    json!({
        "value": verdict.map(|verdict| verdict.value),
        "plies": verdict.and_then(|verdict| verdict.plies),
        "distance": verdict.and_then(Verdict::moves),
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
    view["line"] = json!(analysis.line);
    view["moves"] = analysis.ranked().iter().map(rated).collect();
    view
}

/// The refutation, with its sentence and the place in its line at which to open it.
pub(crate) fn refutation(refutation: &Refutation, text: Text) -> Value {
    let mut view = json!(refutation);
    view["text"] = json!(text.describe(refutation));
    view["key"] = json!(refutation.key_ply());
    view
}

pub(crate) fn review(review: &Review, game: &Game, seats: &ByPlayer<Seat>, text: Text) -> Value {
    let finding = |(ply, reviewed): (usize, &ReviewedMove)| {
        Some(json!({
            "ply": ply,
            "proven": reviewed.mark != Some(Mark::Doubtful),
            "mark": reviewed.mark,
            "player": reviewed.player,
            "move": reviewed.mv,
            "better": reviewed.better,
            "text": text.describe(reviewed),
            "refutation": refutation(reviewed.refutation.as_ref()?, text),
        }))
    };
    let (notes, mistakes): (Vec<_>, Vec<_>) =
        (1..).zip(&review.moves).filter_map(finding).partition(|finding| finding["mark"].is_null());
    let remark = |remark| {
        let mut view = json!(remark);
        view["text"] = json!(text.describe(remark));
        view
    };
    let remarks: Vec<_> = review.remarks.iter().map(remark).collect();
    let retry: Vec<_> = (0..=game.moves().len()).map(|ply| retry_from(game, seats, Some(review), ply)).collect();
    json!({
        "points": review.graph,
        "exact": review.exact,
        "mistakes": mistakes,
        "notes": notes,
        "remarks": remarks,
        "retry": retry,
        "learn": side_to_learn(game, seats, review),
    })
}

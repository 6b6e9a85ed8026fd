//! Puzzles. The solution stays on the server until a wrong move has been tried.

use std::collections::VecDeque;
use std::sync::Mutex;

use axum::Json;
use axum::extract::State;
use oxo_referee::{Attempt, PuzzleRun};
use oxo_rules::Rules;
use oxo_text::Text;
use serde_json::{Value, json};

use super::{Id, Reply, Shared};
use crate::access::Visitor;
use crate::app::lock;
use crate::error::ApiError;
use crate::limits;
use crate::message::{Answer, Message, NewPuzzle, read_move};
use crate::view::BoardView;

/// The latest runs, oldest first, each under the id of its current puzzle.
#[derive(Default)]
pub(crate) struct PuzzleRuns(Mutex<VecDeque<(String, PuzzleRun)>>);

fn view(id: &str, run: &PuzzleRun, text: Text) -> Value {
    json!({
        "puzzle": id,
        "task": text.describe(run.puzzle()),
        "board": BoardView::new(run.game(), text),
        "state": if run.is_solved() { "solved" } else { "open" },
        "streak": run.streak(),
        "before_reply": null,
        "solution": null,
    })
}

pub(super) async fn create(State(app): Shared, visitor: Visitor, Message(request): Message<NewPuzzle>) -> Reply {
    let rules: Rules = request.rules.parse()?;
    let puzzle = app.work.ask(rules, move |engine, job| engine.puzzle(rules, rand::random(), job)).await?;
    let mut runs = lock(&app.puzzles.0);
    let earlier = runs.iter().position(|(id, _)| Some(id) == request.after.as_ref());
    let run = match earlier.and_then(|index| runs.remove(index)) {
        Some((_, mut run)) => {
            run.advance(puzzle);
            run
        }
        None => PuzzleRun::new(puzzle),
    };
    if runs.len() == limits::PUZZLE_RUNS {
        runs.pop_front();
    }
    let id = format!("{:016x}", rand::random::<u64>());
    let reply = view(&id, &run, visitor.text);
    runs.push_back((id, run));
    Ok(Json(reply))
}

pub(super) async fn answer(
    State(app): Shared,
    Id(id): Id,
    Visitor { text, .. }: Visitor,
    Message(answer): Message<Answer>,
) -> Reply {
    let mut runs = lock(&app.puzzles.0);
    let (_, run) = runs.iter_mut().find(|(each, _)| *each == id).ok_or(ApiError::NotFound)?;
    let attempt = run.enter(&read_move(run.game(), &answer.text)?.to_string())?;
    let mut reply = view(&id, run, text);
    match attempt {
        Attempt::Right { .. } => {
            let before = run.game().truncated(run.game().moves().len() - 1);
            reply["before_reply"] = json!(BoardView::new(&before, text));
        }
        Attempt::Wrong(_) => {
            reply["state"] = json!("failed");
            reply["solution"] = json!(run.reveal());
        }
        Attempt::Solved | Attempt::Selecting => {}
    }
    Ok(Json(reply))
}

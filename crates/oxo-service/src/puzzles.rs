//! Puzzles. The solution stays here until a wrong move has been tried.

use std::collections::VecDeque;
use std::sync::Mutex;

use oxo_engine::{Host, Puzzle};
use oxo_records::Store;
use oxo_referee::{Attempt, Course, PuzzleRun, read_move};
use oxo_rules::{Game, Move, Position, Rules};
use oxo_text::Text;
use serde_json::{Value, json};

use crate::request::actions::MoveText;
use crate::request::bodies::NewPuzzle;
use crate::task::{PendingTasks, Purpose, Work};
use crate::view::BoardView;
use crate::{Handled, ServiceError, coaching, limits, lock};

/// Marks the id of a puzzle that is in the store, before its number.
const KEPT: &str = "kept-";

pub(crate) struct PuzzleRuns {
    host: &'static dyn Host,
    store: Option<Store>,
    /// The latest runs, oldest first. For a kept one the store comes first, as another writer may have gone on with it.
    held: Mutex<VecDeque<Held>>,
}

#[derive(Clone)]
struct Held {
    /// That of its current puzzle.
    id: String,
    /// That of the puzzle before, so that asking twice for the next one skips none.
    after: Option<String>,
    run: PuzzleRun,
}

impl Held {
    fn view(&self, text: Text) -> Value {
        json!({
            "puzzle": self.id,
            "task": text.describe(&self.run),
            "daily": self.run.day().map(|day| Course::date_of(day).to_string()),
            "board": BoardView::new(self.run.game(), text),
            "state": if self.run.is_solved() { "solved" } else { "open" },
            "streak": self.run.streak(),
            "best": self.run.best_streak(),
            "before_reply": null,
            "solution": null,
            "surprise": text.surprise(self.run.game().rules()),
            "refutation": null,
            "study": self.run.is_solved().then(|| self.study(text)),
        })
    }

    /// The whole solution, to step through.
    fn study(&self, text: Text) -> Value {
        let (start, line) = (self.run.puzzle().position, self.run.puzzle().solution_after(self.run.game().moves()));
        json!({"start": start, "boards": boards(start, &line, text), "line": line})
    }

    fn of(run: PuzzleRun, after: Option<String>, host: &dyn Host) -> Held {
        let id = if run.is_kept() { format!("{KEPT}{}", run.number()) } else { format!("{:016x}", host.random()) };
        Held { id, after, run }
    }
}

impl PuzzleRuns {
    pub(crate) fn new(host: &'static dyn Host, store: Option<Store>) -> PuzzleRuns {
        PuzzleRuns { host, store, held: Mutex::default() }
    }

    /// The puzzle that `request` asks for, or the task that will find it.
    pub(crate) fn next(
        &self,
        request: NewPuzzle,
        tasks: &Mutex<PendingTasks>,
        text: Text,
    ) -> Result<Handled, ServiceError> {
        let rules: Rules = request.rules.parse()?;
        let course = self.course(&request, rules);
        let earlier = {
            let held = lock(&self.held);
            if let Some(held) = self.already_set(&held, &request, &course) {
                return Ok(Handled::from(&held.view(text)));
            }
            request.after.as_ref().and_then(|id| self.find(&held, id)).map(|held| held.run)
        };
        let work = Work::Puzzle { rules, wish: course.wish(earlier.as_ref(), self.store.as_ref(), self.host) };
        Ok(Handled::Task(lock(tasks).issue(work, Purpose::Puzzle(request), text)?.into()))
    }

    /// Starts or continues a run with a puzzle that the engine has found for `request`.
    pub(crate) fn set(&self, request: &NewPuzzle, puzzle: Puzzle, text: Text) -> Value {
        let mut held = lock(&self.held);
        let course = self.course(request, puzzle.position.rules());
        if let Some(earlier) = self.already_set(&held, request, &course) {
            return earlier.view(text);
        }
        let earlier = request.after.as_ref().and_then(|id| self.find(&held, id));
        let run = course.set(earlier.map(|held| held.run), puzzle, self.store.as_ref());
        held.retain(|each| Some(&each.id) != request.after.as_ref());
        let next = Held::of(run, request.after.clone(), self.host);
        let view = next.view(text);
        hold(&mut held, next);
        view
    }

    pub(crate) fn answer(&self, id: &str, answer: &MoveText, text: Text) -> Result<Value, ServiceError> {
        let mut held = lock(&self.held);
        let mut one = self.find(&held, id).ok_or(ServiceError::NotFound)?;
        let attempt = one.run.enter(&read_move(one.run.game(), &answer.text)?.to_string())?;
        let mut view = one.view(text);
        match attempt {
            Attempt::Right { .. } => {
                let before = one.run.game().truncated(one.run.game().moves().len() - 1);
                view["before_reply"] = json!(BoardView::new(&before, text));
            }
            Attempt::Wrong(mv) => {
                if let Some(refutation) = one.run.refutation(mv) {
                    view["refutation"] = coaching::refutation(refutation, text);
                    view["refutation"]["boards"] = json!(boards(one.run.game().position(), &refutation.line, text));
                }
                view["study"] = one.study(text);
                view["state"] = json!("failed");
                view["solution"] = json!(one.run.reveal());
            }
            Attempt::Solved | Attempt::Selecting => {}
        }
        hold(&mut held, one);
        Ok(view)
    }

    fn course(&self, request: &NewPuzzle, rules: Rules) -> Course {
        let mut course = Course::new(rules);
        course.length = request.length.map(|moves| moves.get().into());
        course.day = (request.daily && request.after.is_none()).then(|| Course::today(self.host));
        // A run that does not take up the kept one stands apart, as a seeded one does.
        course.seed = (!request.resume).then(|| self.host.random());
        course
    }

    /// The puzzle that `request` asks for, if it needs no new one.
    fn already_set(&self, held: &VecDeque<Held>, request: &NewPuzzle, course: &Course) -> Option<Held> {
        if let Some(next) = held.iter().find(|each| each.after.is_some() && each.after == request.after) {
            return self.find(held, &next.id);
        }
        let kept = PuzzleRun::resume(self.store.as_ref().filter(|_| request.resume)?, course.rules)
            .filter(|run| course.suits(run))?;
        Some(Held::of(kept, None, self.host)).filter(|kept| Some(&kept.id) != request.after.as_ref())
    }

    fn find(&self, held: &VecDeque<Held>, id: &str) -> Option<Held> {
        let known = held.iter().find(|each| each.id == id);
        if let Some(unkept) = known.filter(|known| !known.run.is_kept()) {
            return Some(unkept.clone());
        }
        let run = PuzzleRun::resume_number(self.store.as_ref()?, id.strip_prefix(KEPT)?.parse().ok()?)?;
        Some(Held::of(run, known.and_then(|known| known.after.clone()), self.host))
    }
}

/// The board at `start`, and after each move of `line`.
fn boards(start: Position, line: &[Move], text: Text) -> Vec<BoardView> {
    let mut game = Game::from_position(start);
    let first = BoardView::new(&game, text);
    let later = line.iter().map_while(|&mv| game.play(mv).ok().map(|()| BoardView::new(&game, text)));
    std::iter::once(first).chain(later).collect()
}

fn hold(held: &mut VecDeque<Held>, one: Held) {
    held.retain(|each| each.id != one.id);
    if held.len() == limits::PUZZLE_RUNS {
        held.pop_front();
    }
    held.push_back(one);
}

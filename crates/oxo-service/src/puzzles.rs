//! Puzzles. The solution stays here until a wrong move has been tried.

use std::collections::VecDeque;
use std::sync::Mutex;

use oxo_engine::{Host, Puzzle};
use oxo_records::Store;
use oxo_referee::{Attempt, PuzzleKind, PuzzleProgress, PuzzleSchedule, PuzzleSession, read_move};
use oxo_rules::{Game, Move, Position, Rules};
use oxo_text::Text;
use serde_json::{Value, json};

use crate::request::actions::MoveText;
use crate::request::bodies::NewPuzzle;
use crate::task::{PendingTasks, Purpose, Work};
use crate::view::BoardView;
use crate::{Handled, ServiceError, coaching, limits, lock};

/// The id of a saved puzzle is this and its number.
const SAVED: &str = "kept-";

pub(crate) struct Puzzles {
    host: &'static dyn Host,
    store: Option<Store>,
    /// The sessions that are not in the store, oldest first.
    unsaved: Mutex<VecDeque<Unsaved>>,
}

struct Unsaved {
    /// The id of its current puzzle.
    id: String,
    /// The id of the puzzle before, so that asking twice for the next one skips none.
    after: Option<String>,
    session: PuzzleSession,
}

impl Puzzles {
    pub(crate) fn new(host: &'static dyn Host, store: Option<Store>) -> Puzzles {
        Puzzles { host, store, unsaved: Mutex::default() }
    }

    /// The puzzle that `request` asks for, or the task that will find it.
    pub(crate) fn next(
        &self,
        request: NewPuzzle,
        tasks: &Mutex<PendingTasks>,
        text: Text,
    ) -> Result<Handled, ServiceError> {
        let rules = request.rules.parse()?;
        let mut unsaved = lock(&self.unsaved);
        let mut session = self.session_for(&unsaved, &request, rules);
        let Some(wanted) = session.request(self.host) else {
            return Ok(Handled::from(&self.show(&mut unsaved, &request, session, text)?));
        };
        drop(unsaved);
        Ok(Handled::Task(
            lock(tasks).issue(Work::Puzzle { rules, request: wanted }, Purpose::Puzzle(request), text)?.into(),
        ))
    }

    /// Starts the puzzle that the engine has found for `request`.
    pub(crate) fn set(&self, request: &NewPuzzle, puzzle: Puzzle, text: Text) -> Result<Value, ServiceError> {
        let mut unsaved = lock(&self.unsaved);
        let mut session = self.session_for(&unsaved, request, puzzle.position.rules());
        session.set(puzzle);
        self.show(&mut unsaved, request, session, text)
    }

    pub(crate) fn answer(&self, id: &str, answer: &MoveText, text: Text) -> Result<Value, ServiceError> {
        let mut unsaved = lock(&self.unsaved);
        let mut session = self.find(&unsaved, id).ok_or(ServiceError::NotFound)?;
        let mv = read_move(current(&session)?.game(), &answer.text)?;
        let attempt = session.enter(&mv.to_string())?;
        let (mut view, puzzle) = (view(id, &session, text)?, current(&session)?);
        match attempt {
            Attempt::Right { .. } => {
                let before = puzzle.game().truncated(puzzle.game().moves().len() - 1);
                view["before_reply"] = json!(BoardView::new(&before, text));
            }
            Attempt::Wrong(mv) => {
                if let Some(refutation) = puzzle.refutation(mv) {
                    view["refutation"] = coaching::refutation(refutation, text);
                    view["refutation"]["boards"] = json!(boards(puzzle.game().position(), &refutation.line, text));
                }
                view["study"] = study(puzzle, text);
                view["state"] = json!("failed");
                view["solution"] = json!(session.reveal());
            }
            Attempt::Solved | Attempt::Selecting => {}
        }
        let after = unsaved.iter().find(|each| each.id == id).and_then(|each| each.after.clone());
        hold(&mut unsaved, Unsaved { id: id.to_owned(), after, session });
        Ok(view)
    }

    /// The session that `request` continues or starts, ready for its next puzzle.
    fn session_for(&self, unsaved: &VecDeque<Unsaved>, request: &NewPuzzle, rules: Rules) -> PuzzleSession {
        let is_new = request.kind == PuzzleKind::New;
        let schedule = PuzzleSchedule {
            kind: request.kind,
            length: request.length.filter(|_| is_new).map(|moves| moves.get().into()),
            day: (is_new && request.daily && request.after.is_none()).then(|| PuzzleSchedule::today(self.host)),
            ..PuzzleSchedule::new(rules)
        };
        let after = request.after.as_deref();
        let earlier = match successor(unsaved, request) {
            Some(next) => Some(next.session.clone()),
            None => after.and_then(|id| self.find(unsaved, id)).map(|mut session| {
                session.leave();
                session
            }),
        };
        let saved = request.resume || !is_new || after.is_some_and(|id| id.starts_with(SAVED));
        let mut session = earlier.unwrap_or_else(|| PuzzleSession::new(schedule, self.store.clone().filter(|_| saved)));
        session.switch(schedule);
        session
    }

    /// Gives the session's puzzle its id, by which an answer finds the session again.
    fn show(
        &self,
        unsaved: &mut VecDeque<Unsaved>,
        request: &NewPuzzle,
        session: PuzzleSession,
        text: Text,
    ) -> Result<Value, ServiceError> {
        let id = match successor(unsaved, request) {
            _ if session.is_saved() => format!("{SAVED}{}", current(&session)?.number()),
            Some(next) => next.id.clone(),
            None => format!("{:016x}", self.host.random()),
        };
        let view = view(&id, &session, text);
        unsaved.retain(|each| Some(&each.id) != request.after.as_ref());
        hold(unsaved, Unsaved { id, after: request.after.clone(), session });
        view
    }

    fn find(&self, unsaved: &VecDeque<Unsaved>, id: &str) -> Option<PuzzleSession> {
        let saved = || PuzzleSession::resume(self.store.clone()?, id.strip_prefix(SAVED)?.parse().ok()?);
        unsaved.iter().find(|each| each.id == id).map(|each| each.session.clone()).or_else(saved)
    }
}

/// The unsaved session that has already gone on from the puzzle that `request` leaves.
fn successor<'a>(unsaved: &'a VecDeque<Unsaved>, request: &NewPuzzle) -> Option<&'a Unsaved> {
    unsaved.iter().find(|each| each.after.is_some() && each.after == request.after)
}

fn current(session: &PuzzleSession) -> Result<&PuzzleProgress, ServiceError> {
    session.current().ok_or(ServiceError::NotFound)
}

fn view(id: &str, session: &PuzzleSession, text: Text) -> Result<Value, ServiceError> {
    let puzzle = current(session)?;
    Ok(json!({
        "puzzle": id,
        "task": text.describe(puzzle),
        "daily": puzzle.day().map(|day| PuzzleSchedule::date_of(day).to_string()),
        "board": BoardView::new(puzzle.game(), text),
        "state": if puzzle.is_solved() { "solved" } else { "open" },
        "streak": session.streak(),
        "best": session.best_streak(),
        "before_reply": null,
        "solution": null,
        "surprise": text.surprise(puzzle.game().rules()),
        "refutation": null,
        "study": puzzle.is_solved().then(|| study(puzzle, text)),
    }))
}

/// The whole solution, to step through.
fn study(progress: &PuzzleProgress, text: Text) -> Value {
    let (start, line) = (progress.puzzle().position, progress.puzzle().solution_after(progress.game().moves()));
    json!({"start": start, "boards": boards(start, &line, text), "line": line})
}

/// The board at `start`, and after each move of `line`.
fn boards(start: Position, line: &[Move], text: Text) -> Vec<BoardView> {
    let mut game = Game::from_position(start);
    let first = BoardView::new(&game, text);
    let later = line.iter().map_while(|&mv| game.play(mv).ok().map(|()| BoardView::new(&game, text)));
    std::iter::once(first).chain(later).collect()
}

/// Keeps a session in memory, unless the store has it.
fn hold(unsaved: &mut VecDeque<Unsaved>, one: Unsaved) {
    if one.session.is_saved() {
        return;
    }
    unsaved.retain(|each| each.id != one.id);
    if unsaved.len() == limits::PUZZLE_RUNS {
        unsaved.pop_front();
    }
    unsaved.push_back(one);
}

//! The engine's work, as values that can be taken to another thread or, serialized, to another worker.

use std::time::Duration;

use oxo_engine::{Engine, Job, Puzzle, PuzzleRequest, Readiness, Strategy};
use oxo_referee::{ComputerMove, ComputerTurn, PAUSE, Transcript};
use oxo_rules::{ByPlayer, Game, Player, Rules};
use oxo_text::Text;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::request::bodies::{SeatSpec, seats};
use crate::{Response, ServiceError, coaching};

/// A task's number, unique within its service.
pub type TaskId = u32;

/// Who waits for a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum TaskKind {
    /// A request. Cancel it if the caller leaves.
    Query,
    /// A room, for the computer's move.
    Turn,
    /// Nobody: it is a long solve, of which there is one at a time.
    Solve,
}

/// Work for the engine. Whoever takes one must [`finish`](crate::Service::finish) or
/// [`abandon`](crate::Service::abandon) it.
#[derive(Debug, Serialize, Deserialize)]
pub struct EngineTask {
    id: TaskId,
    language: String,
    work: Work,
    #[serde(skip)]
    job: Job,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Work {
    Turn(ComputerTurn),
    Hint(#[serde(with = "Transcript")] Game),
    Analysis(#[serde(with = "Transcript")] Game),
    Review(#[serde(with = "Transcript")] Game, ByPlayer<SeatSpec>),
    Diagram {
        #[serde(with = "Transcript")]
        game: Game,
        strip: bool,
    },
    Puzzle {
        rules: Rules,
        request: PuzzleRequest,
    },
    Strategy(Rules, Player),
    Solve(Rules),
}

/// What a task found.
#[derive(Debug, Serialize, Deserialize)]
pub struct TaskResult {
    pub(crate) id: TaskId,
    pub(crate) output: Output,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Output {
    /// The whole response to the request, which may be a refusal.
    Response(Response),
    Move(ComputerMove),
    Puzzle(Box<Puzzle>),
    Strategy(Box<Strategy>),
    /// Why it failed, if it did.
    Solved(Option<String>),
}

impl Work {
    pub(super) fn rules(&self) -> Rules {
        match self {
            Work::Turn(turn) => turn.game().rules(),
            Work::Hint(game) | Work::Analysis(game) | Work::Review(game, _) | Work::Diagram { game, .. } => {
                game.rules()
            }
            Work::Puzzle { rules, .. } | Work::Strategy(rules, _) | Work::Solve(rules) => *rules,
        }
    }

    pub(super) fn kind(&self) -> TaskKind {
        match self {
            Work::Turn(_) => TaskKind::Turn,
            Work::Solve(_) => TaskKind::Solve,
            _ => TaskKind::Query,
        }
    }

    fn run(&self, engine: &Engine, job: &Job, text: Text) -> Result<Output, ServiceError> {
        let respond = |view: serde_json::Value| Output::Response(Response::of(&view));
        if self.kind() == TaskKind::Query && engine.readiness(self.rules()) == Readiness::Quick {
            // The next query will need the same table, so cancelling this one must not stop the build. If it fails,
            // the query is answered by search.
            let _ = engine.solve(self.rules(), &job.uncancellable());
        }
        Ok(match self {
            Work::Turn(turn) => Output::Move(turn.think_under(engine, job)?),
            Work::Hint(game) => respond(coaching::hint(&engine.hint(game, job)?.ok_or(ServiceError::NotNow)?, text)),
            Work::Analysis(game) => respond(coaching::analysis(&engine.analyze(game, job)?, text)),
            Work::Review(game, specs) => {
                respond(coaching::review(&engine.review(game, job)?, game, &seats(specs)?, text))
            }
            Work::Diagram { game, strip } => respond(
                json!({"svg": text.diagram_with_values(game, oxo_text::DiagramLayout { strip: *strip, bare: false }, engine, job)?}),
            ),
            Work::Puzzle { rules, request } => Output::Puzzle(engine.next_puzzle(*rules, request, job)?.into()),
            Work::Strategy(rules, player) => {
                Output::Strategy(Strategy::clone(&*engine.strategy(*rules, *player, job)?).into())
            }
            Work::Solve(rules) => {
                let failure = engine.solve(*rules, job).err().filter(|_| !job.is_cancelled());
                Output::Solved(failure.map(|error| text.describe(&error)))
            }
        })
    }
}

impl EngineTask {
    pub(super) fn new(id: TaskId, work: Work, job: Job, text: Text) -> EngineTask {
        EngineTask { id, language: text.language().code().to_owned(), work, job }
    }

    /// Its number.
    pub fn id(&self) -> TaskId {
        self.id
    }

    /// Who waits for it.
    pub fn kind(&self) -> TaskKind {
        self.work.kind()
    }

    /// The rules whose table it would use.
    pub fn rules(&self) -> Rules {
        self.work.rules()
    }

    /// The service cancels this job when the task is no longer wanted. It does not survive serializing.
    pub fn job(&self) -> &Job {
        &self.job
    }

    /// The least time to let pass between taking the task and finishing it.
    pub fn pause(&self) -> Duration {
        if self.kind() == TaskKind::Turn { PAUSE } else { Duration::ZERO }
    }

    /// The result to finish it with if it could not be run. `why` is the message for the user.
    pub fn failed(&self, why: &str) -> TaskResult {
        let output = match self.kind() {
            TaskKind::Solve => Output::Solved(Some(why.to_owned())),
            _ => Output::Response(Response::refusal(507, "engine", why)),
        };
        TaskResult { id: self.id, output }
    }

    /// Does the work, which may take long. In the service's own process, `job` should be [the task's](EngineTask::job).
    pub fn run(&self, engine: &Engine, job: &Job) -> TaskResult {
        let text = Text::new(self.language.parse().unwrap_or_default());
        let output = self.work.run(engine, job, text).unwrap_or_else(|error| Output::Response(error.response(text)));
        TaskResult { id: self.id, output }
    }
}

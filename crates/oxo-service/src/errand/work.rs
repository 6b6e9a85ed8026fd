//! The engine's work, as values that can be taken to another thread or, serialized, to another worker.

use std::time::Duration;

use oxo_engine::{Engine, Job, Puzzle, Readiness, Wish};
use oxo_referee::{ComputerMove, ComputerTurn, PAUSE, Transcript};
use oxo_rules::{ByPlayer, Game, Rules};
use oxo_text::Text;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::request::bodies::{Sitter, seats};
use crate::{Response, ServiceError, coaching};

/// Tells one errand from the others of its service.
pub type ErrandId = u32;

/// Who waits for an errand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ErrandKind {
    /// A request. Cancel it if the caller leaves.
    Question,
    /// A room, for the computer's move.
    Turn,
    /// Nobody: it is a long solve, of which there is one at a time.
    Solve,
}

/// Work for the engine. Whoever takes one must [`finish`](crate::Service::finish) or
/// [`abandon`](crate::Service::abandon) it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Errand {
    id: ErrandId,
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
    Review(#[serde(with = "Transcript")] Game, ByPlayer<Sitter>),
    Diagram {
        #[serde(with = "Transcript")]
        game: Game,
        strip: bool,
    },
    Puzzle {
        rules: Rules,
        wish: Wish,
    },
    Solve(Rules),
}

/// What an errand found.
#[derive(Debug, Serialize, Deserialize)]
pub struct Finding {
    pub(crate) id: ErrandId,
    pub(crate) found: Found,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Found {
    /// All that the caller is to be told, be it a refusal.
    Told(Response),
    Decided(ComputerMove),
    Puzzle(Box<Puzzle>),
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
            Work::Puzzle { rules, .. } | Work::Solve(rules) => *rules,
        }
    }

    pub(super) fn kind(&self) -> ErrandKind {
        match self {
            Work::Turn(_) => ErrandKind::Turn,
            Work::Solve(_) => ErrandKind::Solve,
            _ => ErrandKind::Question,
        }
    }

    fn run(&self, engine: &Engine, job: &Job, text: Text) -> Result<Found, ServiceError> {
        let told = |view: serde_json::Value| Found::Told(Response::of(&view));
        if self.kind() == ErrandKind::Question && engine.readiness(self.rules()) == Readiness::Quick {
            // The next question will want the same table, so leaving this one must not stop the build. If it fails,
            // the question is answered by search.
            let _ = engine.solve(self.rules(), &job.uncancellable());
        }
        Ok(match self {
            Work::Turn(turn) => Found::Decided(turn.think_under(engine, job)?),
            Work::Hint(game) => told(coaching::hint(&engine.hint(game, job)?.ok_or(ServiceError::NotNow)?, text)),
            Work::Analysis(game) => told(coaching::analysis(&engine.analyze(game, job)?, text)),
            Work::Review(game, sitters) => {
                told(coaching::review(&engine.review(game, job)?, game, &seats(sitters)?, text))
            }
            Work::Diagram { game, strip: true } => {
                told(json!({"svg": text.strip(game, Some(&engine.review(game, job)?))}))
            }
            Work::Diagram { game, .. } => told(json!({"svg": text.diagram(game, Some(&engine.analyze(game, job)?))})),
            Work::Puzzle { rules, wish } => Found::Puzzle(engine.next_puzzle(*rules, wish, job)?.into()),
            Work::Solve(rules) => {
                let failure = engine.solve(*rules, job).err().filter(|_| !job.is_cancelled());
                Found::Solved(failure.map(|error| text.describe(&error)))
            }
        })
    }
}

impl Errand {
    pub(super) fn new(id: ErrandId, work: Work, job: Job, text: Text) -> Errand {
        Errand { id, language: text.language().code().to_owned(), work, job }
    }

    /// Its number.
    pub fn id(&self) -> ErrandId {
        self.id
    }

    /// Who waits for it.
    pub fn kind(&self) -> ErrandKind {
        self.work.kind()
    }

    /// The rules whose table it would use.
    pub fn rules(&self) -> Rules {
        self.work.rules()
    }

    /// The service cancels this job when the errand is no longer wanted. It does not survive serializing.
    pub fn job(&self) -> &Job {
        &self.job
    }

    /// The least time to let pass between taking the errand and finishing it.
    pub fn pause(&self) -> Duration {
        if self.kind() == ErrandKind::Turn { PAUSE } else { Duration::ZERO }
    }

    /// What to finish it with if it could not be run, and `why` is what to tell whoever waits.
    pub fn failed(&self, why: &str) -> Finding {
        let found = match self.kind() {
            ErrandKind::Solve => Found::Solved(Some(why.to_owned())),
            _ => Found::Told(Response::refusal(507, "engine", why)),
        };
        Finding { id: self.id, found }
    }

    /// Does the work, which may take long. Where the service can see it, `job` should be [the errand's](Errand::job).
    pub fn run(&self, engine: &Engine, job: &Job) -> Finding {
        let text = Text::new(self.language.parse().unwrap_or_default());
        let found = self.work.run(engine, job, text).unwrap_or_else(|error| Found::Told(error.response(text)));
        Finding { id: self.id, found }
    }
}

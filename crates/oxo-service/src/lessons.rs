//! Learning a strategy: its cards, its sheet and its drill. What is known is in the store, and the game in memory.

use std::collections::VecDeque;
use std::sync::Mutex;

use oxo_engine::{Card, Host, Strategy};
use oxo_records::Store;
use oxo_referee::{Drill, DrillFeedback, read_move};
use oxo_rules::{Game, Player};
use oxo_text::Text;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::request::actions::MoveText;
use crate::request::bodies::parse;
use crate::task::{Purpose, Work};
use crate::view::BoardView;
use crate::{Handled, Service, ServiceError, limits, lock};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewLesson {
    #[serde(default)]
    rules: String,
    player: Player,
}

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "lowercase")]
pub(crate) enum DrillAction {
    Move(MoveText),
    Tell,
    Next,
    Forget,
}

pub(crate) struct Lessons {
    host: &'static dyn Host,
    store: Option<Store>,
    /// Each with its id, the oldest first.
    drills: Mutex<VecDeque<(String, Drill)>>,
}

impl Service {
    /// The task that finds the strategy. [`Lessons::open`] takes its result.
    pub(crate) fn new_lesson(&self, body: &[u8], text: Text) -> Result<Handled, ServiceError> {
        let NewLesson { rules, player } = parse(body)?;
        let work = Work::Strategy(rules.parse()?, player);
        Ok(Handled::Task(lock(&self.tasks).issue(work, Purpose::Lesson, text)?.into()))
    }
}

impl Lessons {
    pub(crate) fn new(host: &'static dyn Host, store: Option<Store>) -> Lessons {
        Lessons { host, store, drills: Mutex::default() }
    }

    pub(crate) fn open(&self, strategy: Strategy, text: Text) -> Value {
        let (id, drill) =
            (format!("{:016x}", self.host.random()), Drill::new(strategy.into(), self.host, self.store.clone()));
        let strategy = drill.strategy();
        let card = |(index, card): (usize, &Card)| {
            let board = BoardView::new(&Game::from_position(card.position), text);
            json!({"title": text.card_title(strategy, index), "text": text.describe(card), "move": card.mv, "board": board})
        };
        let view = json!({
            "lesson": id,
            "player": strategy.player,
            "value": strategy.value,
            "kind": strategy.kind,
            "title": text.strategy_title(strategy),
            "summary": text.describe(strategy),
            "habits": text.habits(strategy.rules),
            "cards": strategy.cards().iter().enumerate().map(card).collect::<Value>(),
            "drill": view(&drill, text),
        });
        let mut drills = lock(&self.drills);
        if drills.len() == limits::LESSONS {
            drills.pop_front();
        }
        drills.push_back((id, drill));
        view
    }

    pub(crate) fn act(&self, id: &str, action: &DrillAction, text: Text) -> Result<Value, ServiceError> {
        self.with(id, |drill| {
            let before = drill.game().moves().len();
            match action {
                DrillAction::Move(mv) => drill.play(read_move(drill.game(), &mv.text)?)?,
                DrillAction::Tell => drill.tell(),
                DrillAction::Next => drill.next_game(),
                DrillAction::Forget => drill.start_again(),
            }
            let mut view = view(drill, text);
            if drill.game().moves().len() == before + 2 {
                view["before_reply"] = json!(BoardView::new(&drill.game().truncated(before + 1), text));
            }
            Ok(view)
        })
    }

    pub(crate) fn sheet(&self, id: &str, text: Text) -> Result<Value, ServiceError> {
        self.with(id, |drill| Ok(json!({"svg": text.strategy_sheet(drill.strategy())})))
    }

    fn with(
        &self,
        id: &str,
        work: impl FnOnce(&mut Drill) -> Result<Value, ServiceError>,
    ) -> Result<Value, ServiceError> {
        work(&mut lock(&self.drills).iter_mut().find(|(own, _)| own == id).ok_or(ServiceError::NotFound)?.1)
    }
}

fn view(drill: &Drill, text: Text) -> Value {
    let feedback = drill.feedback().map(|feedback| {
        let kind = match feedback {
            DrillFeedback::Right(_) => "right",
            DrillFeedback::AlsoRight(..) => "also-right",
            DrillFeedback::Wrong(..) => "wrong",
            DrillFeedback::Told(_) => "told",
        };
        json!({"kind": kind, "text": text.describe(feedback)})
    });
    json!({
        "board": BoardView::new(drill.game(), text),
        "before_reply": null,
        "over": drill.is_over(),
        "task": text.describe(drill),
        "feedback": feedback,
        "told": drill.told(),
        "known": drill.known(),
        "progress": text.drill_progress(drill),
        "mastery": text.mastery(drill),
    })
}

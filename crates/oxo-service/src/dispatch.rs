//! Which part of the service answers each request.

use oxo_referee::Referee;
use serde_json::json;

use crate::errand::Work;
use crate::forms::{self, RulesForm, SetupForm};
use crate::history::game_id;
use crate::links::GameLink;
use crate::request::bodies::{self, Seated, parse};
use crate::view::{GameView, RulesView};
use crate::{Answer, Caller, Route, Service, ServiceError};

impl Service {
    /// Answers a request. `body` is JSON, or empty where the route takes none.
    pub fn handle(&self, route: &Route, body: &[u8], caller: &Caller) -> Answer {
        self.answer(route, body, caller).unwrap_or_else(|error| Answer::Ready(error.response(caller.text)))
    }

    fn answer(&self, route: &Route, body: &[u8], caller: &Caller) -> Result<Answer, ServiceError> {
        let text = caller.text;
        Ok(match route {
            Route::Hello => Answer::from(&self.hello(caller)),
            Route::NewRoom => {
                let Seated { game, sitters, invite } = Seated::read(body)?;
                Answer::from(&self.rooms.create(Referee::on(self.host, game, bodies::seats(&sitters)?), invite)?)
            }
            Route::Room(id) => Answer::from(&self.inside(id, caller, |room, role| Ok(room.view(role, text)))?),
            Route::Act(id) => {
                let act = parse(body)?;
                Answer::from(&self.inside(id, caller, |room, _| room.act(&caller.token, act, text))?)
            }
            Route::Join(id) => {
                let join = parse(body)?;
                let token = self.inside(id, caller, |room, _| room.join(&caller.token, join))?;
                Answer::from(&json!({"room": id, "token": token}))
            }
            Route::Leave(id) => {
                self.inside(id, caller, |room, role| room.leave(role))?;
                Answer::from(&json!({}))
            }
            Route::Hint(id) => {
                self.ask(Work::Hint(self.inside(id, caller, |room, role| room.game_for_hint(role))?), text)?
            }
            Route::Events(_) | Route::Invitation(_) => return Err(ServiceError::NotNow),
            Route::Position => Answer::from(&GameView::new(&bodies::game(body)?, text)),
            Route::Rules => Answer::from(&RulesView::new(parse::<RulesForm>(body)?.read()?, text)),
            Route::ReadBoard => Answer::from(&RulesView::new(forms::read_board(body)?, text)),
            Route::WriteBoard => Answer::from(&parse::<RulesForm>(body)?.board_file()?),
            Route::Setup => Answer::from(&GameView::new(&parse::<SetupForm>(body)?.read()?, text)),
            Route::Analysis => self.ask(Work::Analysis(bodies::game(body)?), text)?,
            Route::Review => {
                let Seated { game, sitters, .. } = Seated::read(body)?;
                self.ask(Work::Review(game, sitters), text)?
            }
            Route::Diagram => self.diagram(body, text)?,
            Route::Table => Answer::from(&self.table(bodies::rules(body)?, text)),
            Route::BuildTable => Answer::from(&self.build_table(bodies::rules(body)?, text)?),
            Route::CancelTable => Answer::from(&self.cancel_table(bodies::rules(body)?, text)),
            Route::NewPuzzle => self.puzzles.next(parse(body)?, &self.errands, text)?,
            Route::AnswerPuzzle(id) => Answer::from(&self.puzzles.answer(id, &parse(body)?, text)?),
            Route::Games { before } => Answer::from(&self.games(before.as_deref(), text)?),
            Route::Resume(id) => Answer::from(&self.rooms.resume(game_id(id)?)?),
            Route::Delete(id) => self.rooms.delete(game_id(id)?).map(|()| Answer::from(&json!({})))?,
            Route::Statistics => Answer::from(&self.statistics(text)?),
            Route::Export => Answer::from(&self.export()?),
            Route::Import => Answer::from(&self.import(body, text)?),
            Route::Link(id) => Answer::from(&self.inside(id, caller, |room, _| Ok(GameLink::of(&room.game())))?),
            Route::MakeLink => Answer::from(&GameLink::of(&bodies::game(body)?)),
            Route::OpenLink => Answer::from(&GameView::new(&GameLink::read(body)?, text)),
            Route::PlayLink => Answer::from(&self.play_link(GameLink::read(body)?)?),
        })
    }
}

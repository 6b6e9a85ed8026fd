//! Which part of the service answers each request.

use oxo_referee::Referee;
use serde_json::json;

use crate::forms::{self, RulesForm, SetupForm};
use crate::history::game_id;
use crate::links::GameLink;
use crate::request::bodies::{self, GameRequest, parse};
use crate::task::Work;
use crate::view::{GameView, RulesView};
use crate::{Caller, Handled, Route, Service, ServiceError};

impl Service {
    /// Answers a request. `body` is JSON, or empty where the route takes none.
    pub fn handle(&self, route: &Route, body: &[u8], caller: &Caller) -> Handled {
        self.answer(route, body, caller).unwrap_or_else(|error| Handled::Ready(error.response(caller.text)))
    }

    fn answer(&self, route: &Route, body: &[u8], caller: &Caller) -> Result<Handled, ServiceError> {
        let text = caller.text;
        Ok(match route {
            Route::Hello => Handled::from(&self.hello(caller)),
            Route::NewRoom => {
                let GameRequest { game, specs, invite, link_side } = GameRequest::read(body)?;
                let pass = self.rooms.create(Referee::on(self.host, game, bodies::seats(&specs)?), invite)?;
                if let Some(side) = link_side {
                    self.rooms.enter(&pass.room, pass.token.as_str())?.0.play_by_link(side)?;
                }
                Handled::from(&pass)
            }
            Route::Room(id) => Handled::from(&self.in_room(id, caller, |room, role| Ok(room.view(role, text)))?),
            Route::Act(id) => {
                let act = parse(body)?;
                Handled::from(&self.in_room(id, caller, |room, _| room.act(&caller.token, act, text))?)
            }
            Route::Join(id) => {
                let join = parse(body)?;
                let token = self.in_room(id, caller, |room, _| room.join(&caller.token, join))?;
                Handled::from(&json!({"room": id, "token": token}))
            }
            Route::Leave(id) | Route::Stay(id) => {
                self.in_room(id, caller, |room, role| room.set_owner_left(role, matches!(route, Route::Leave(_))))?;
                Handled::from(&json!({}))
            }
            Route::OwnersSeat(id) => Handled::from(&self.rooms.owners_pass(id)?),
            Route::Hint(id) => {
                self.ask(Work::Hint(self.in_room(id, caller, |room, role| room.game_for_hint(role))?), text)?
            }
            Route::Events(_) | Route::Invitation(_) => return Err(ServiceError::NotNow),
            Route::Position => Handled::from(&GameView::new(&bodies::game(body)?, text)),
            Route::Rules => Handled::from(&RulesView::new(parse::<RulesForm>(body)?.read()?, text)),
            Route::ReadBoard => Handled::from(&RulesView::new(forms::read_board(body)?, text)),
            Route::WriteBoard => Handled::from(&parse::<RulesForm>(body)?.board_file()?),
            Route::Setup => Handled::from(&GameView::new(&parse::<SetupForm>(body)?.read()?, text)),
            Route::Analysis => self.ask(Work::Analysis(bodies::game(body)?), text)?,
            Route::Review => {
                let GameRequest { game, specs, .. } = GameRequest::read(body)?;
                self.ask(Work::Review(game, specs), text)?
            }
            Route::Diagram => self.diagram(body, text)?,
            Route::Table => Handled::from(&self.table(bodies::rules(body)?, text)),
            Route::BuildTable => Handled::from(&self.build_table(bodies::rules(body)?, text)?),
            Route::CancelTable => Handled::from(&self.cancel_table(bodies::rules(body)?, text)),
            Route::NewPuzzle => self.puzzles.next(parse(body)?, &self.tasks, text)?,
            Route::AnswerPuzzle(id) => Handled::from(&self.puzzles.answer(id, &parse(body)?, text)?),
            Route::NewLesson => self.new_lesson(body, text)?,
            Route::Drill(id) => Handled::from(&self.lessons.act(id, &parse(body)?, text)?),
            Route::Sheet(id) => Handled::from(&self.lessons.sheet(id, text)?),
            Route::Games { before } => Handled::from(&self.games(before.as_deref(), text)?),
            Route::Resume(id) => Handled::from(&self.rooms.resume(game_id(id)?)?),
            Route::Delete(id) => self.rooms.delete(game_id(id)?).map(|()| Handled::from(&json!({})))?,
            Route::Statistics => Handled::from(&self.statistics(text)?),
            Route::Export => Handled::from(&self.export()?),
            Route::Import => Handled::from(&self.import(body, text)?),
            Route::Link(id) => Handled::from(&self.in_room(id, caller, |room, _| room.link())?),
            Route::MakeLink => Handled::from(&GameLink::of(&bodies::game(body)?)),
            Route::OpenLink => Handled::from(&self.open_link(body, caller)?),
            Route::PlayLink => Handled::from(&self.play_link(body)?),
        })
    }
}

//! Opening a link: finding the saved copy of its game, and bringing that up to date.

use oxo_records::{GameId, GameRecord, Store};
use oxo_referee::{LinkRelation, Referee, Seat, read_move, shared_moves};
use oxo_rules::{ByPlayer, Player};
use oxo_text::{Text, t};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{GameLink, LinkedGame};
use crate::request::bodies::parse;
use crate::room::{Pass, offer_in_room_of, shared_room_of};
use crate::view::{GameView, seat_name};
use crate::{Caller, Service, ServiceError, limits};

#[derive(Deserialize)]
struct PlayRequest {
    #[serde(flatten)]
    link: GameLink,
    /// A move to answer the link with.
    reply: Option<String>,
    /// For the side played here, if the link has no name for it.
    #[serde(default)]
    name: String,
}

struct SavedCopy {
    id: GameId,
    record: GameRecord,
    relation: LinkRelation,
}

impl SavedCopy {
    /// Only a game between two people that has no invitation is ever sent to and fro.
    fn new(store: &Store, link: &LinkedGame, (id, record): (GameId, GameRecord)) -> Option<SavedCopy> {
        let has_people = record.players.x.is_human() && record.players.o.is_human();
        (has_people && shared_room_of(store, id).is_none()).then(|| {
            let relation = LinkRelation::of(&link.game, &record.game, record.link_side, offer_in_room_of(store, id));
            SavedCopy { id, record, relation }
        })
    }

    /// The saved game that is closest to the link's. One from before games had an identity is known by its moves.
    fn find(store: &Store, link: &LinkedGame) -> Result<Option<SavedCopy>, ServiceError> {
        let copies = store.copies_of(Some(link.uid))?.into_iter().filter_map(|game| SavedCopy::new(store, link, game));
        if let Some(closest) = copies.min_by_key(|copy| copy.relation) {
            return Ok(Some(closest));
        }
        let is_just_behind = |(_, saved): &(GameId, GameRecord)| {
            let played = saved.game.moves().len();
            played > 0 && link.game.moves().len() <= played + 1 && link.game.moves().starts_with(saved.game.moves())
        };
        let unidentified = store.copies_of(None)?.into_iter().filter(is_just_behind);
        Ok(unidentified
            .filter_map(|game| SavedCopy::new(store, link, game))
            .find(|copy| copy.relation <= LinkRelation::Next))
    }

    fn view(&self, link: &LinkedGame, text: Text) -> Value {
        let words = match self.relation {
            LinkRelation::Same | LinkRelation::Next => None,
            LinkRelation::Older => Some(t!(text, "link-older")),
            LinkRelation::Unexpected => Some(t!(text, "link-unexpected")),
            LinkRelation::Changed => {
                let ply = shared_moves(&link.game, &self.record.game);
                Some(match (link.game.moves().get(ply), self.record.game.moves().get(ply)) {
                    (Some(new), Some(old)) => t!(text, "link-changed", new = new.to_string(), old = old.to_string()),
                    _ => t!(text, "link-other-start"),
                })
            }
        };
        json!({"id": self.id, "relation": self.relation, "text": words})
    }
}

/// The side of whoever opens the link, if the game is played by link.
fn own_side(link: &LinkedGame, copy: Option<&SavedCopy>) -> Option<Player> {
    copy.and_then(|copy| copy.record.link_side).or(link.from.map(|sender| !sender))
}

impl Service {
    /// Stores nothing, and tells only the host of the saved games.
    pub(crate) fn open_link(&self, body: &[u8], caller: &Caller) -> Result<Value, ServiceError> {
        let (link, text) = (parse::<GameLink>(body)?.read()?, caller.text);
        let store = self.history().ok().filter(|_| caller.is_host);
        let copy = store.and_then(|store| SavedCopy::find(&store, &link).ok()?);
        let mut view = json!(GameView::new(&link.game, text));
        view["players"] = json!(ByPlayer::from_fn(|player| seat_name(&link.seats[player], player, text)));
        view["side"] = json!(own_side(&link, copy.as_ref()));
        view["draw"] = json!(link.draw);
        view["saved"] = json!(copy.map(|copy| copy.view(&link, text)));
        Ok(view)
    }

    /// Saves the link's game in place of its copy, or beside a copy that has gone another way, and gives its room.
    pub(crate) fn play_link(&self, body: &[u8]) -> Result<Pass, ServiceError> {
        let PlayRequest { link, reply, name } = parse(body)?;
        let mut link = link.read()?;
        let copy = self.history().ok().map(|store| SavedCopy::find(&store, &link)).transpose()?.flatten();
        let turn = link.game.position().turn();
        let side = own_side(&link, copy.as_ref()).or(reply.as_ref().map(|_| turn));
        let is_older = copy.as_ref().is_some_and(|copy| copy.relation == LinkRelation::Older);
        let reply = match reply {
            Some(_) if is_older => return Err(ServiceError::Stale),
            Some(_) if side != Some(turn) => return Err(ServiceError::NotYours),
            Some(_) if link.game.moves().len() >= limits::PLIES => return Err(ServiceError::TooManyMoves),
            reply => reply.map(|text| read_move(&link.game, &text)).transpose()?,
        };
        if let Some(side) = side.filter(|&side| link.seats[side].name().is_empty()) {
            link.seats[side] = Seat::human(&name);
        }
        let pass = match copy.filter(|copy| copy.relation != LinkRelation::Changed) {
            Some(copy) => self.rooms.resume(copy.id)?,
            None => self.rooms.create(Referee::on(self.host, link.game.truncated(0), link.seats.clone()), false)?,
        };
        if !is_older {
            self.rooms.enter(&pass.room, pass.token.as_str())?.0.receive(&link, side, reply)?;
        }
        Ok(pass)
    }
}

//! The saved games and their statistics.

use oxo_records::{GameId, GameSummary, Store, Tally};
use oxo_referee::Seat;
use oxo_rules::{ByPlayer, Game, Player};
use oxo_text::{Text, t};
use serde_json::{Value, json};

use crate::limits::GAMES_PER_PAGE;
use crate::request::bodies::SeatSpec;
use crate::room::shared_room_of;
use crate::view::{GameView, seat_name};
use crate::{Service, ServiceError};

pub(crate) fn game_id(text: &str) -> Result<GameId, ServiceError> {
    text.parse().map_err(|_| ServiceError::NotFound)
}

impl Service {
    pub(crate) fn history(&self) -> Result<Store, ServiceError> {
        Ok(self.history.clone().ok_or(ServiceError::NotFound)??)
    }

    pub(crate) fn games(&self, before: Option<&str>, text: Text) -> Result<Value, ServiceError> {
        let (before, store) = (before.map(game_id).transpose()?, self.history()?);
        let page = store.page(before, GAMES_PER_PAGE)?;
        let entry = |(summary, game): &(GameSummary, Game)| {
            let seats = ByPlayer::from_fn(|player| Seat::from(&summary.players[player]));
            let mut view = json!(GameView::new(game, text));
            view["id"] = json!(summary.id);
            view["started"] = json!(summary.started.to_string());
            view["date"] = json!(summary.date.map(|date| date.to_string()));
            view["players"] = json!(ByPlayer::from_fn(|player| seat_name(&seats[player], player, text)));
            view["seats"] = json!(ByPlayer::from_fn(|player| SeatSpec::of(&seats[player])));
            view["link_side"] = json!(summary.link_side);
            view["shared_room"] = json!(shared_room_of(&store, summary.id));
            view
        };
        let games: Value = page.games.iter().map(entry).collect();
        Ok(json!({"games": games, "unreadable": page.unreadable, "more": page.next.is_some(), "next": page.next}))
    }

    pub(crate) fn statistics(&self, text: Text) -> Result<Value, ServiceError> {
        let statistics = self.history()?.statistics()?;
        let counts = |tally: Tally| [tally.wins, tally.draws, tally.losses];
        let row = |name: String, tally| json!({"name": name, "counts": counts(tally)});
        let total = |index: usize| statistics.by_game.iter().map(|each| counts(each.x)[index]).sum::<u64>();
        let by_game = statistics.by_game.iter().map(|each| row(text.distinct_title(each.rules), each.x));
        let by_opponent = statistics.by_opponent.iter().map(|each| {
            let seat = Seat::from(&each.opponent);
            // An opponent has a name or a level, so the side is never shown.
            let mut view = row(seat_name(&seat, Player::O, text), each.tally);
            view["level"] = json!((!seat.is_human()).then(|| seat.who().to_string()));
            view
        });
        let head_to_head = statistics.head_to_head.iter();
        let head_to_head =
            head_to_head.map(|pair| json!({"name": pair.name, "against": pair.against, "counts": counts(pair.tally)}));
        Ok(json!({
            "games": statistics.games,
            "unfinished": statistics.unfinished,
            "unreadable": statistics.unreadable,
            "warning": (statistics.unreadable > 0).then(|| t!(text, "record-unreadable", count = statistics.unreadable)),
            "results": ([0, 1, 2].map(total)),
            "mean_moves": statistics.mean_moves,
            "mean_seconds": statistics.mean_seconds,
            "by_game": by_game.collect::<Value>(),
            "by_opponent": by_opponent.collect::<Value>(),
            "head_to_head": head_to_head.collect::<Value>(),
        }))
    }
}

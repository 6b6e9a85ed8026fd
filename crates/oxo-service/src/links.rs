//! A game in a link, which needs no server to open. `docs/site.md` has the format.

use oxo_records::GameSummary;
use oxo_referee::{Referee, Seat, Transcript};
use oxo_rules::{ByPlayer, Game, Player};
use oxo_text::Text;
use serde::{Deserialize, Serialize};

use crate::request::actions::{Act, Action, MoveText};
use crate::request::bodies::{parse, replay};
use crate::room::{Pass, shared_room_of};
use crate::{Service, ServiceError, limits};

const AGREED: &str = "agreed";

/// The parameters of a link. Unknown ones are ignored, since sites that pass links on add their own.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GameLink {
    rules: String,
    position: String,
    moves: String,
    /// Who resigned, or that a draw was agreed.
    end: String,
    /// Last, because a link that is cut short between two moves would otherwise be another game.
    check: String,
}

impl GameLink {
    pub(crate) fn of(game: &Game) -> GameLink {
        let transcript = Transcript::of(game);
        let agreed = transcript.agreed.then(|| AGREED.to_owned());
        let link = GameLink {
            rules: game.rules().preset().map_or(transcript.rules, |preset| preset.to_string()),
            position: transcript.position.unwrap_or_default(),
            moves: transcript.moves.join(" "),
            end: transcript.resigned.map(|player| player.to_string()).or(agreed).unwrap_or_default(),
            check: String::new(),
        };
        GameLink { check: link.checksum(), ..link }
    }

    pub(crate) fn read(body: &[u8]) -> Result<Game, ServiceError> {
        let link: GameLink = parse(body)?;
        // The full stop of the sentence that a link ends is often taken for part of it.
        if link.check.trim_end_matches(|last: char| !last.is_alphanumeric()) != link.checksum() {
            return Err(ServiceError::DamagedLink);
        }
        let mut transcript = Transcript::default();
        transcript.moves = link.moves.split_whitespace().map(str::to_owned).collect();
        transcript.resigned = Player::BOTH.into_iter().find(|player| player.to_string() == link.end);
        transcript.agreed = link.end == AGREED;
        transcript.position = Some(link.position).filter(|position| !position.is_empty());
        transcript.rules = link.rules;
        replay(&transcript)
    }

    fn checksum(&self) -> String {
        let fields = [&self.rules, &self.position, &self.moves, &self.end].map(String::as_str).join("\n");
        format!("{:08x}", crc32fast::hash(fields.as_bytes()))
    }
}

impl Service {
    /// A room for two people at this device. A game that is sent to and fro stays one saved game on each side.
    pub(crate) fn play_link(&self, game: Game) -> Result<Pass, ServiceError> {
        let seats = ByPlayer::from_fn(|_| Seat::human(""));
        self.continue_saved(&game).map_or_else(|| self.rooms.create(Referee::on(self.host, game, seats), false), Ok)
    }

    /// Resumes a recent game between two people that is `game`, or is `game` but for its last move.
    fn continue_saved(&self, game: &Game) -> Option<Pass> {
        let before = game.truncated(game.moves().len().saturating_sub(1));
        let last = game.moves().last().filter(|_| !game.outcome().is_some_and(|outcome| outcome.is_declared()));
        let (whole, before) = (Transcript::of(game), last.map(|_| Transcript::of(&before)));
        let store = self.history().ok()?;
        let is_here = |summary: &GameSummary| {
            let people = Player::BOTH.iter().all(|&player| Seat::from(&summary.players[player]).is_human());
            people && shared_room_of(&store, summary.id).is_none()
        };
        let recent = store.page(None, limits::GAMES_PER_PAGE).ok()?.games;
        let find = |wanted: &Transcript| {
            let found = recent.iter().find(|(summary, saved)| Transcript::of(saved) == *wanted && is_here(summary));
            self.rooms.resume(found?.0.id).ok()
        };
        find(&whole).or_else(|| {
            let pass = find(&before?)?;
            let (room, _) = self.rooms.enter(&pass.room, pass.token.as_str()).ok()?;
            let act = Act { version: room.version(), action: Action::Move(MoveText { text: last?.to_string() }) };
            room.act(pass.token.as_str(), act, Text::default()).ok().map(|_| pass)
        })
    }
}

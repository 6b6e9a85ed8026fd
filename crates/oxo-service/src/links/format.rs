//! The parameters of a link.

use oxo_records::GameUid;
use oxo_referee::{Seat, Transcript};
use oxo_rules::{ByPlayer, Game, Player};
use serde::{Deserialize, Serialize};

use crate::ServiceError;
use crate::request::bodies::replay;

const AGREED: &str = "agreed";

/// What a link says.
pub(crate) struct LinkedGame {
    pub(crate) game: Game,
    pub(crate) uid: GameUid,
    pub(crate) seats: ByPlayer<Seat>,
    /// The sender's side, in a game that is played by link.
    pub(crate) from: Option<Player>,
    /// Who offers a draw.
    pub(crate) draw: Option<Player>,
}

/// Unknown parameters are ignored, since sites that pass links on add their own.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GameLink {
    rules: String,
    position: String,
    moves: String,
    /// Who resigned, or that a draw was agreed.
    end: String,
    id: String,
    x: String,
    o: String,
    from: String,
    draw: String,
    /// Of the five above. They are not in `check`, so whatever knows only the game's own parameters can open the link.
    idcheck: String,
    /// Last, because a link that is cut short between two moves would otherwise be another game.
    check: String,
}

fn letter(player: Option<Player>) -> String {
    player.map(|player| player.to_string()).unwrap_or_default()
}

fn player(letter: &str) -> Option<Player> {
    Player::BOTH.into_iter().find(|player| player.to_string() == letter)
}

fn checksum(fields: &[&String]) -> u32 {
    crc32fast::hash(fields.iter().map(|field| field.as_str()).collect::<Vec<_>>().join("\n").as_bytes())
}

impl GameLink {
    /// A link to the moves alone.
    pub(crate) fn of(game: &Game) -> GameLink {
        let transcript = Transcript::of(game);
        let link = GameLink {
            rules: game.rules().preset().map_or(transcript.rules, |preset| preset.to_string()),
            position: transcript.position.unwrap_or_default(),
            moves: transcript.moves.join(" "),
            end: if transcript.agreed { AGREED.to_owned() } else { letter(transcript.resigned) },
            ..GameLink::default()
        };
        GameLink { check: format!("{:08x}", link.game_checksum()), ..link }
    }

    /// A link to which a reply can come back.
    pub(crate) fn identified(LinkedGame { game, uid, seats, from, draw }: &LinkedGame) -> GameLink {
        let link = GameLink {
            id: uid.to_string(),
            x: seats.x.name().to_owned(),
            o: seats.o.name().to_owned(),
            from: letter(*from),
            draw: letter(*draw),
            ..GameLink::of(game)
        };
        GameLink { idcheck: link.identity_checksum(), ..link }
    }

    pub(crate) fn read(self) -> Result<LinkedGame, ServiceError> {
        // The full stop of the sentence that a link ends is often taken for part of it.
        let check = self.check.trim_end_matches(|last: char| !last.is_alphanumeric());
        if check != format!("{:08x}", self.game_checksum()) || self.idcheck != self.identity_checksum() {
            return Err(ServiceError::DamagedLink);
        }
        let uid = match self.id.as_str() {
            // Made from the link itself, so that opening it again leads to the same saved game.
            "" => (u64::from(self.game_checksum()) << 32 | u64::from(checksum(&[&self.moves]))).into(),
            id => id.parse().map_err(|_| ServiceError::DamagedLink)?,
        };
        let mut transcript = Transcript::default();
        transcript.moves = self.moves.split_whitespace().map(str::to_owned).collect();
        transcript.resigned = player(&self.end);
        transcript.agreed = self.end == AGREED;
        transcript.position = Some(self.position).filter(|position| !position.is_empty());
        transcript.rules = self.rules;
        let seats = ByPlayer { x: Seat::human(&self.x), o: Seat::human(&self.o) };
        Ok(LinkedGame { game: replay(&transcript)?, uid, seats, from: player(&self.from), draw: player(&self.draw) })
    }

    fn game_checksum(&self) -> u32 {
        checksum(&[&self.rules, &self.position, &self.moves, &self.end])
    }

    fn identity_checksum(&self) -> String {
        let fields = [&self.id, &self.x, &self.o, &self.from, &self.draw];
        if fields.iter().all(|field| field.is_empty()) { String::new() } else { format!("{:08x}", checksum(&fields)) }
    }
}

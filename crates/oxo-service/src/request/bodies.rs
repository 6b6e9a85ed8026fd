//! Reading a body, and checking those that name a game.

use oxo_referee::{PuzzleKind, Seat, Transcript, Who, retry_from};
use oxo_rules::{ByPlayer, Game, Player, Rules, decode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{ServiceError, limits};

pub(crate) fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, ServiceError> {
    if body.len() > limits::BODY_BYTES {
        return Err(ServiceError::TooLarge(limits::BODY_BYTES));
    }
    serde_json::from_str(&decode(body)).map_err(ServiceError::malformed)
}

pub(crate) fn replay(transcript: &Transcript) -> Result<Game, ServiceError> {
    if transcript.moves.len() > limits::PLIES {
        return Err(ServiceError::TooManyMoves);
    }
    Ok(transcript.game()?)
}

pub(crate) fn game(body: &[u8]) -> Result<Game, ServiceError> {
    replay(&parse(body)?)
}

pub(crate) fn rules(body: &[u8]) -> Result<Rules, ServiceError> {
    Ok(parse::<Transcript>(body)?.rules.parse()?)
}

/// A seat as the API writes it: a name, and a level for the computer.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SeatSpec {
    name: String,
    level: Option<String>,
}

impl SeatSpec {
    pub(crate) fn of(seat: &Seat) -> SeatSpec {
        SeatSpec { name: seat.name().to_owned(), level: (!seat.is_human()).then(|| seat.who().to_string()) }
    }

    fn seat(&self) -> Result<Seat, ServiceError> {
        let who = self.level.as_ref().map_or(Ok(Who::Human), |level| level.parse());
        Ok(Seat::new(who.map_err(ServiceError::malformed)?, &self.name))
    }
}

pub(crate) fn seats(specs: &ByPlayer<SeatSpec>) -> Result<ByPlayer<Seat>, ServiceError> {
    Ok(ByPlayer { x: specs.x.seat()?, o: specs.o.seat()? })
}

/// A game and who plays it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct GameRequestBody {
    #[serde(flatten)]
    line: Transcript,
    x: SeatSpec,
    o: SeatSpec,
    invite: bool,
    link_side: Option<Player>,
    retry: bool,
}

pub(crate) struct GameRequest {
    pub(crate) game: Game,
    pub(crate) specs: ByPlayer<SeatSpec>,
    pub(crate) invite: bool,
    pub(crate) link_side: Option<Player>,
}

impl GameRequest {
    pub(crate) fn read(body: &[u8]) -> Result<GameRequest, ServiceError> {
        let body: GameRequestBody = parse(body)?;
        let specs = ByPlayer { x: body.x, o: body.o };
        let seats = seats(&specs)?;
        if body.invite && !(seats.x.is_human() && seats.o.is_human()) {
            return Err(ServiceError::malformed("`invite` needs two seats without a `level`"));
        }
        if body.link_side.is_some() && (body.invite || !(seats.x.is_human() && seats.o.is_human())) {
            return Err(ServiceError::malformed("`link_side` needs two seats without a `level`, and no `invite`"));
        }
        let mut game = replay(&body.line)?;
        if body.retry {
            game = game.truncated(retry_from(&game, &seats, None, usize::MAX));
        }
        Ok(GameRequest { game, specs, invite: body.invite, link_side: body.link_side })
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct NewPuzzle {
    pub(crate) rules: String,
    /// The puzzle whose streak this one continues.
    pub(crate) after: Option<String>,
    /// Continue the saved streak, and the current puzzle under these rules.
    pub(crate) resume: bool,
    /// Only a win in this many moves.
    pub(crate) length: Option<std::num::NonZeroU8>,
    /// Today's puzzle, unless this one continues another.
    pub(crate) daily: bool,
    pub(crate) kind: PuzzleKind,
}

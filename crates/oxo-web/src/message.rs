//! The bodies of requests, and their checks.

use axum::body::to_bytes;
use axum::extract::{FromRequest, Request};
use oxo_referee::{Refusal, Seat, Step, Who};
use oxo_rules::{ByPlayer, Game, IllegalMove, Move, Position, Rules};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::error::ApiError;
use crate::limits;

/// Enough of a parser's complaint to find the fault, however much input it quotes.
const DETAIL_CHARS: usize = 200;

/// A request's JSON body.
pub(crate) struct Message<T>(pub(crate) T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Message<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Message<T>, ApiError> {
        let body = request.into_body();
        if hyper::body::Body::size_hint(&body).lower() > limits::BODY_BYTES as u64 {
            return Err(ApiError::TooLarge);
        }
        let read = tokio::time::timeout(limits::REQUEST_TIME, to_bytes(body, limits::BODY_BYTES));
        let bytes = read.await.map_err(|_| ApiError::TooSlow)?.map_err(|_| ApiError::TooLarge)?;
        parse(&bytes).map(Message)
    }
}

fn malformed(error: impl ToString) -> ApiError {
    ApiError::Malformed(error.to_string().chars().take(DETAIL_CHARS).collect())
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ApiError> {
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)).map_err(malformed)
}

/// The legal move that `text` names.
pub(crate) fn read_move(game: &Game, text: &str) -> Result<Move, Refusal> {
    if game.outcome().is_some() {
        return Err(IllegalMove::GameOver.into());
    }
    match Step::resolve(&game.position(), None, game.rules().parse_entry(text)?)? {
        Step::Played(mv) => Ok(mv),
        Step::Selected(_) | Step::Deselected => Err(IllegalMove::MustMove.into()),
    }
}

/// Rules, a position and the moves from it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, serde::Serialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Line {
    rules: String,
    position: Option<String>,
    moves: Vec<String>,
}

impl Line {
    pub(crate) fn of(game: &Game) -> Line {
        let moves = game.moves().iter().map(Move::to_string).collect();
        Line { position: Some(game.positions()[0].to_string()), moves, ..Line::empty(game.rules()) }
    }

    pub(crate) fn empty(rules: Rules) -> Line {
        Line { rules: rules.to_string(), ..Line::default() }
    }

    pub(crate) fn rules(&self) -> Result<Rules, ApiError> {
        Ok(self.rules.parse()?)
    }

    pub(crate) fn game(&self) -> Result<Game, ApiError> {
        if self.moves.len() > limits::PLIES {
            return Err(ApiError::TooManyMoves);
        }
        let rules = self.rules()?;
        let start = self.position.as_ref().map(|text| rules.parse_position(text)).transpose()?;
        let mut game = Game::from_position(start.unwrap_or_else(|| Position::new(rules)));
        for text in &self.moves {
            game.play(read_move(&game, text)?).map_err(Refusal::from)?;
        }
        Ok(game)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, serde::Serialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Sitter {
    name: String,
    level: Option<String>,
}

impl Sitter {
    pub(crate) fn of(seat: &Seat) -> Sitter {
        Sitter { name: seat.name().to_owned(), level: (!seat.is_human()).then(|| seat.who().to_string()) }
    }

    pub(crate) fn seat(&self) -> Result<Seat, ApiError> {
        let who = self.level.as_ref().map_or(Ok(Who::Human), |level| level.parse()).map_err(malformed)?;
        Ok(Seat::new(who, &self.name))
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct NewRoom {
    rules: String,
    position: Option<String>,
    moves: Vec<String>,
    x: Sitter,
    o: Sitter,
    pub(crate) invite: bool,
}

impl NewRoom {
    pub(crate) fn check(self) -> Result<(Game, ByPlayer<Seat>), ApiError> {
        let NewRoom { rules, position, moves, x, o, invite } = self;
        let seats = ByPlayer { x: x.seat()?, o: o.seat()? };
        if invite && !(seats.x.is_human() && seats.o.is_human()) {
            return Err(malformed("`invite` needs two seats without a `level`"));
        }
        Ok((Line { rules, position, moves }.game()?, seats))
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Join {
    pub(crate) name: String,
}

#[derive(Deserialize)]
pub(crate) struct Act {
    /// The version of the room that the sender was looking at.
    pub(crate) version: u64,
    #[serde(flatten)]
    pub(crate) action: Action,
}

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "lowercase")]
pub(crate) enum Action {
    Move(Answer),
    Undo,
    Redo,
    Resign,
    Rematch,
    Accept,
    Decline,
    Invite,
    Rename { name: String },
}

#[derive(Deserialize)]
pub(crate) struct Answer {
    #[serde(rename = "move")]
    pub(crate) text: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct NewPuzzle {
    pub(crate) rules: String,
    /// The puzzle whose streak this one continues.
    pub(crate) after: Option<String>,
}

/// Reads and checks `bytes` as every kind of request body, for fuzzing. Says whether any kind accepts it.
#[doc(hidden)]
pub fn parse_message(bytes: &[u8]) -> bool {
    let game = Game::new(Rules::default());
    let playable = |answer: Answer| Ok(read_move(&game, &answer.text).map(drop)?);
    let results = [
        parse(bytes).and_then(|line: Line| line.game()).map(drop),
        parse(bytes).and_then(NewRoom::check).map(drop),
        parse(bytes).map(|join: Join| drop(Seat::human(&join.name))),
        parse(bytes).and_then(|act: Act| if let Action::Move(answer) = act.action { playable(answer) } else { Ok(()) }),
        parse(bytes).and_then(playable),
        parse(bytes).and_then(|puzzle: NewPuzzle| Ok(puzzle.rules.parse::<Rules>().map(drop)?)),
    ];
    // Wording a refusal handles the input too.
    let worded = results.map(|result| result.map_err(|error| error.body(oxo_text::Text::default())));
    worded.iter().any(Result::is_ok)
}

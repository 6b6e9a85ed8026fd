//! A game as text, to send or to keep.

use oxo_rules::{Game, IllegalMove, Move, Outcome, Player, Position, PositionError, Rules, RulesError};
use serde::{Deserialize, Serialize};

use crate::{Refusal, Step};

/// Rules, a position and the moves from it, in the usual notation. As JSON, every field is optional.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Transcript {
    /// Rule flags, or a preset's name.
    pub rules: String,
    /// Where the game starts, if not where its rules do.
    pub position: Option<String>,
    /// The moves from there.
    pub moves: Vec<String>,
    /// Who resigned after them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resigned: Option<Player>,
    /// Whether a draw was agreed after them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub agreed: bool,
}

/// Why a transcript is no game.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant is another error")]
pub enum TranscriptError {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Move(#[from] Refusal),
}

impl Transcript {
    /// The transcript of `game`.
    pub fn of(game: &Game) -> Transcript {
        let start = game.positions()[0];
        Transcript {
            rules: game.rules().to_string(),
            position: (start != Position::new(game.rules())).then(|| start.to_string()),
            moves: game.moves().iter().map(Move::to_string).collect(),
            resigned: match game.outcome() {
                Some(Outcome::Resignation { winner }) => Some(!winner),
                _ => None,
            },
            agreed: game.outcome() == Some(Outcome::Agreement),
        }
    }

    /// Plays the game again.
    pub fn game(&self) -> Result<Game, TranscriptError> {
        let rules: Rules = self.rules.parse()?;
        let start = self.position.as_ref().map(|text| rules.parse_position(text)).transpose()?;
        let mut game = Game::from_position(start.unwrap_or_else(|| Position::new(rules)));
        for text in &self.moves {
            game.play(read_move(&game, text)?).map_err(Refusal::from)?;
        }
        if let Some(player) = self.resigned {
            game.resign(player).map_err(Refusal::from)?;
        }
        if self.agreed {
            game.agree_draw().map_err(Refusal::from)?;
        }
        Ok(game)
    }

    /// Writes a game as its transcript. With its twin, it lets a field say `#[serde(with = "Transcript")]`.
    pub fn serialize<S: serde::Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        Serialize::serialize(&Transcript::of(game), serializer)
    }

    /// Reads a game from its transcript.
    pub fn deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        <Transcript as Deserialize>::deserialize(deserializer)?.game().map_err(serde::de::Error::custom)
    }
}

/// The legal move that `text` names, whole: with nothing picked up before it, and nothing left picked up after.
pub fn read_move(game: &Game, text: &str) -> Result<Move, Refusal> {
    if game.outcome().is_some() {
        return Err(IllegalMove::GameOver.into());
    }
    match Step::resolve(&game.position(), None, game.rules().parse_entry(text)?)? {
        Step::Played(mv) => Ok(mv),
        Step::Selected(_) | Step::Deselected => Err(IllegalMove::MustMove.into()),
    }
}

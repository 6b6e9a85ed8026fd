//! What the page's forms hold, read into rules and positions, so that the page need write neither flags nor notation.

use std::collections::BTreeMap;

use oxo_rules::{ByPlayer, Cell, Game, OptionError, Options, Player, Position, PositionError, Rules, RulesError};
use serde::Deserialize;

use crate::ServiceError;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RulesForm {
    rules: String,
    /// In place of the options of `rules`, whose board stays. One that is left out is automatic.
    options: Option<BTreeMap<String, Entry>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Entry {
    Text(String),
    Sides(String, String),
}

impl RulesForm {
    pub(crate) fn read(&self) -> Result<Rules, RulesError> {
        let base: Rules = self.rules.parse()?;
        let Some(entries) = &self.options else { return Ok(base) };
        let mut options = Options::default();
        options.board = base.board();
        for (name, entry) in entries {
            match entry {
                Entry::Text(text) => options.set(name, text)?,
                Entry::Sides(columns, rows) => options.set(name, &format!("{columns}x{rows}"))?,
            }
        }
        options.build()
    }

    pub(crate) fn board_file(&self) -> Result<serde_json::Value, RulesError> {
        Ok(serde_json::json!({"file": self.read()?.to_board_file()}))
    }
}

/// The rules in a board file.
pub(crate) fn read_board(file: &[u8]) -> Result<Rules, RulesError> {
    Options::from_board_file(file).map_err(OptionError::Board)?.build()
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SetupForm {
    #[serde(default)]
    rules: String,
    /// Each player's oldest first.
    stones: ByPlayer<Vec<Cell>>,
    turn: Player,
    /// Give the turn to the other player, if only that is wrong.
    #[serde(default)]
    mend_turn: bool,
}

impl SetupForm {
    pub(crate) fn read(&self) -> Result<Game, ServiceError> {
        let rules: Rules = self.rules.parse()?;
        let position = |turn| Position::from_order(rules, ByPlayer::from_fn(|player| &*self.stones[player]), turn);
        let position = match position(self.turn) {
            Err(PositionError::WrongTurn { .. } | PositionError::MoverHasLine(_)) if self.mend_turn => {
                position(!self.turn)
            }
            position => position,
        };
        Ok(Game::from_position(position?))
    }
}

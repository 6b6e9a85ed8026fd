//! The bodies of requests that change a room.

use oxo_rules::Player;
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Join {
    pub(crate) name: String,
    /// The token that the sender has made for the seat, and kept. With it, a lost answer loses nothing.
    pub(crate) key: Option<String>,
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
    Move(MoveText),
    Undo,
    Redo,
    Resign,
    Draw,
    Rematch,
    Accept,
    Decline,
    Withdraw,
    Invite { side: Option<Player> },
    Free,
    Rename { name: String },
}

#[derive(Deserialize)]
pub(crate) struct MoveText {
    #[serde(rename = "move")]
    pub(crate) text: String,
}

//! What the players of a room are called, in no language yet.

use oxo_rules::Player;
use oxo_text::{Text, t};
use serde::{Deserialize, Serialize};

use super::snapshot::Snapshot;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Name {
    Given(String),
    /// Two people without names are told apart by number, since a rematch exchanges their letters.
    Number(u8),
    Side(Player),
    Computer,
}

impl Name {
    pub(super) fn of(room: &Snapshot, player: Player) -> Name {
        match room.seats[player].name() {
            _ if !room.seats[player].is_human() => Name::Computer,
            // The two copies of a game by link would not agree on the numbers.
            "" if room.link_side.is_some() || !room.seats[!player].is_human() => Name::Side(player),
            "" => Name::Number(if player == room.opener { 1 } else { 2 }),
            name => Name::Given(name.to_owned()),
        }
    }

    /// The computer goes without its level, since "Computer, easy" would read as two things.
    pub(super) fn in_sentence(&self, text: Text) -> String {
        match self {
            Name::Given(name) => name.clone(),
            Name::Number(number) => t!(text, "seat-numbered", number = *number),
            Name::Side(player) => t!(text, "unnamed-seat", player = player.to_string()),
            Name::Computer => t!(text, "seat-the-computer"),
        }
    }
}

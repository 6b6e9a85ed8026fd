//! What outlasts each game of a series.

use serde::{Deserialize, Serialize};

use crate::offer::Offers;
use crate::{Offer, Score};

/// What a series holds beside its game and its seats: the score and the offers. A driver saves this, serialized, to take
/// the series up again after a restart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeriesState {
    /// The earlier games only, so that undo and redo cannot count this one twice.
    pub(crate) earlier: Score,
    pub(crate) restarts: u64,
    pub(crate) exchanged: bool,
    pub(crate) offers: Offers,
    pub(crate) computer_has_offered: bool,
    /// [`oxo_records::GameRecord::set_up`], for a game that is not saved yet.
    pub(crate) set_up: bool,
}

impl SeriesState {
    /// The offer that waits for an answer.
    pub fn offer(&self) -> Option<Offer> {
        self.offers.open
    }
}

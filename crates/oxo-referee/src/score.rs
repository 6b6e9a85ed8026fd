//! The running score across rematches.

use oxo_rules::{ByPlayer, Outcome};

/// Finished games, by who now sits on each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Score {
    /// Games won.
    pub wins: ByPlayer<u32>,
    /// Games drawn.
    pub draws: u32,
}

impl Score {
    pub(crate) fn counting(mut self, outcome: Option<Outcome>) -> Score {
        match outcome.map(Outcome::winner) {
            Some(Some(winner)) => self.wins[winner] += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
        self
    }
}

//! Telling the player whether the game is saved.

use std::fmt::Display;
use std::io;

use oxo_referee::{Referee, Saving};
use oxo_text::{Text, spaced, t};

use crate::output::{say, warn};

pub(crate) fn warn_not_saved(text: Text, why: impl Display) {
    warn(&t!(text, "line-not-saved", why = why.to_string()));
}

#[derive(Default)]
pub(super) struct Watch {
    failing: bool,
}

impl Watch {
    /// Says when saving stops working, and when it works again.
    pub(super) fn check(&mut self, text: Text, referee: &Referee) {
        match referee.saving() {
            Saving::Failed(error) if !self.failing => warn_not_saved(text, text.describe(error)),
            Saving::Saved(_) if self.failing => warn(&t!(text, "line-saved-again")),
            _ => return,
        }
        self.failing = !self.failing;
    }
}

/// Says how to get the game back or, if it is not saved, gives its moves to keep.
pub(super) fn report_on_exit(text: Text, referee: &Referee) -> io::Result<()> {
    let game = referee.game();
    let farewell = match referee.saving() {
        Saving::Saved(id) if game.outcome().is_some() => t!(text, "line-saved-finished", id = id.to_string()),
        Saving::Saved(id) => t!(text, "line-saved-unfinished", id = id.to_string()),
        _ if game.moves().is_empty() => return Ok(()),
        _ => t!(text, "line-unsaved-moves", moves = spaced(game.moves())),
    };
    say!("{farewell}")
}

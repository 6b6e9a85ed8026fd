//! A person's moves: played whole, clicked or typed.

use oxo_rules::{Cell, Entry, IllegalMove, Move, Player};

use super::Referee;
use crate::{Refusal, Step};

impl Referee {
    /// Plays a person's move.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.check_humans_turn()?;
        self.record.game.play(mv)?;
        self.saver.note_player_act();
        self.moved();
        Ok(())
    }

    /// Picks up a stone that can move, in place of any other. It never plays a move.
    #[inline]
    pub fn select(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check_humans_turn()?;
        self.position().check_selection(cell)?;
        self.selected = Some(cell);
        Ok(())
    }

    /// Puts back the selected stone.
    pub fn deselect(&mut self) {
        self.selected = None;
    }

    /// A click or a tap: places, selects, reselects, puts back or moves. On a stone it never moves, so a stone and then
    /// its destination are one move at any pace.
    pub fn click(&mut self, cell: Cell) -> Result<Step, Refusal> {
        self.check_humans_turn()?;
        self.take(Step::click(&self.position(), self.selected, cell)?)
    }

    /// A named cell. It acts as a [`click`](Referee::click), but with one empty cell, naming a stone moves it.
    pub fn touch(&mut self, cell: Cell) -> Result<Step, Refusal> {
        self.take_entry(Entry::Cell(cell))
    }

    /// Typed text: a whole move, or one cell, which acts as a [`touch`](Referee::touch).
    pub fn enter(&mut self, text: &str) -> Result<Step, Refusal> {
        self.take_entry(self.game().rules().parse_entry(text)?)
    }

    /// Ends the game with a loss for `player`.
    pub fn resign(&mut self, player: Player) -> Result<(), Refusal> {
        self.record.game.resign(player)?;
        self.saver.note_player_act();
        self.changed();
        Ok(())
    }

    fn take_entry(&mut self, entry: Entry) -> Result<Step, Refusal> {
        self.check_humans_turn()?;
        self.take(Step::resolve(&self.position(), self.selected, entry)?)
    }

    fn take(&mut self, step: Step) -> Result<Step, Refusal> {
        if let Step::Played(mv) = step {
            self.play(mv)?;
        }
        self.selected = step.selection();
        Ok(step)
    }

    #[inline]
    pub(crate) fn check_humans_turn(&self) -> Result<(), Refusal> {
        if self.game().outcome().is_some() {
            Err(IllegalMove::GameOver.into())
        } else if self.is_computers_turn() {
            Err(Refusal::ComputersTurn)
        } else {
            Ok(())
        }
    }
}

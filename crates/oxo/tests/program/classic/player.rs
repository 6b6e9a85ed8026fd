//! Plays the classic game as a person does: by reading the screen.

use super::PAUSE;
use crate::harness::{Dialogue, Oxo};

pub(crate) const PLACE: &str = "Casilla donde coloca su ficha (1-9) >>\n";
pub(crate) const WHICH: &str = "Casilla de la ficha que mueve (1-9) >>\n";
pub(crate) const WHERE: &str = "Casilla de destino (1-9; V para elegir otra ficha) >>\n";

pub(crate) struct Player {
    pub(crate) dialogue: Dialogue,
    /// Everything printed so far.
    pub(crate) seen: String,
    /// The game's moves as the log should have them.
    pub(crate) moves: Vec<[usize; 3]>,
}

impl Player {
    pub(crate) fn start(oxo: &Oxo) -> Player {
        Player::at(oxo.start("classic"))
    }

    /// Chooses J at the menu.
    pub(crate) fn at(dialogue: Dialogue) -> Player {
        let mut player = Player { dialogue, seen: String::new(), moves: Vec::new() };
        player.read_to_prompt();
        player.answer("j");
        player
    }

    /// Types a line, and returns what is printed up to the next prompt.
    pub(crate) fn answer(&mut self, line: impl std::fmt::Display) -> String {
        self.dialogue.send(&line.to_string());
        self.read_to_prompt()
    }

    fn read_to_prompt(&mut self) -> String {
        let start = self.seen.len();
        loop {
            let line = self.dialogue.line().unwrap_or_else(|| panic!("ended after:\n{}", self.seen));
            self.seen += &line;
            if line.starts_with("El ordenador ") {
                let mut cells = line.chars().rev().filter_map(|c| c.to_digit(10)).map(|cell| cell as usize);
                let to = cells.next().unwrap();
                self.moves.push([2, cells.next().unwrap_or(0), to]);
            }
            if line.ends_with(">>\n") || line == PAUSE {
                return self.seen[start..].to_owned();
            }
        }
    }

    /// The cells of player 1 or 2, or with 0 the empty ones.
    pub(crate) fn cells(&self, owner: usize) -> Vec<usize> {
        let mut board = [0; 10];
        for &[player, from, to] in &self.moves {
            (board[from], board[to]) = (0, player);
        }
        (1..=9).filter(|&cell| board[cell] == owner).collect()
    }

    /// Makes a legal move, taking the centre when it can and never leaving it.
    pub(crate) fn take_turn(&mut self) {
        let empty = self.cells(0);
        let to = if empty.contains(&5) { 5 } else { empty[self.moves.len() % empty.len()] };
        let mut from = 0;
        if self.seen.ends_with(WHICH) {
            from = self.cells(1).into_iter().find(|&cell| cell != 5).unwrap();
            assert_eq!(self.answer(from), WHERE);
        }
        self.moves.push([1, from, to]);
        self.answer(to);
    }

    /// Plays until `prompt` is on the screen, through as many games as that takes.
    pub(crate) fn play_until(&mut self, prompt: &str) {
        while !self.seen.ends_with(prompt) {
            if self.seen.ends_with(PAUSE) {
                self.next_game();
            } else {
                self.take_turn();
            }
        }
    }

    pub(crate) fn next_game(&mut self) {
        self.moves.clear();
        self.answer("");
        self.answer("J");
    }

    pub(crate) fn sequence(&self) -> String {
        let moves = self.moves.iter().map(|[player, from, to]| format!("{player}.{from}.{to}"));
        moves.collect::<Vec<_>>().join(":")
    }

    /// Ends the input, which must end the program well with nothing more printed.
    pub(crate) fn leave(self) {
        assert_eq!(self.dialogue.finish().cleanly(), "");
    }
}

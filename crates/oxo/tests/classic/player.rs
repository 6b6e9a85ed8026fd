//! Plays the classic game as a person does: by reading the screen.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::{Folder, OXO, PAUSE};

pub(crate) const PLACE: &str = "Casilla donde coloca su ficha (1-9) >>\n";
pub(crate) const WHICH: &str = "Casilla de la ficha que mueve (1-9) >>\n";
pub(crate) const WHERE: &str = "Casilla de destino (1-9; V para elegir otra ficha) >>\n";

pub(crate) struct Player {
    pub(crate) child: Child,
    screen: BufReader<ChildStdout>,
    /// Everything printed so far.
    pub(crate) seen: String,
    /// The game's moves as the log should have them.
    pub(crate) moves: Vec<[usize; 3]>,
}

impl Player {
    pub(crate) fn start(folder: &Folder) -> Player {
        Player::running(folder.command(OXO, &["classic"]))
    }

    /// Starts the program and chooses J.
    pub(crate) fn running(mut command: Command) -> Player {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let screen = BufReader::new(child.stdout.take().unwrap());
        let mut player = Player { child, screen, seen: String::new(), moves: Vec::new() };
        player.read_to_prompt();
        player.answer("j");
        player
    }

    /// Types a line, and returns what is printed up to the next prompt.
    pub(crate) fn answer(&mut self, line: impl std::fmt::Display) -> String {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        self.read_to_prompt()
    }

    fn read_to_prompt(&mut self) -> String {
        let start = self.seen.len();
        loop {
            let mut line = String::new();
            assert_ne!(self.screen.read_line(&mut line).unwrap(), 0, "ended after:\n{}", self.seen);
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

    /// Ends the input, and returns the exit status. Nothing more may be printed.
    pub(crate) fn leave(mut self) -> Option<i32> {
        drop(self.child.stdin.take());
        assert_eq!(std::io::read_to_string(self.screen).unwrap(), "");
        self.child.wait().unwrap().code()
    }
}

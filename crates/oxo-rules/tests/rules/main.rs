//! The rules, checked against reference counts, a naive second implementation and worked examples.

mod boards;
mod endings;
mod lines;
mod naive;
mod options;
mod properties;
mod reference;
mod refusals;
mod sketch;

use oxo_rules::{Cell, CellSet, Game, Position, Rules};

fn rules(flags: &str) -> Rules {
    flags.parse().unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn cells(names: &str) -> CellSet {
    names.split_whitespace().map(cell).collect()
}

fn position(flags: &str, text: &str) -> Position {
    rules(flags).parse_position(text).unwrap()
}

fn play(game: &mut Game, moves: &str) {
    for mv in moves.split_whitespace() {
        game.play(mv.parse().unwrap()).unwrap_or_else(|error| panic!("{mv}: {error}"));
    }
}

fn game(flags: &str, moves: &str) -> Game {
    let mut game = Game::new(rules(flags));
    play(&mut game, moves);
    game
}

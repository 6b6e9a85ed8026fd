//! The engine through its public interface.

mod coaching;
mod perfect;
mod plain;
mod solver;

use oxo_rules::{Game, Rules};

fn rules(flags: &str) -> Rules {
    flags.parse().unwrap()
}

fn game_at(flags: &str, position: &str) -> Game {
    Game::from_position(rules(flags).parse_position(position).unwrap())
}

fn game_after(flags: &str, moves: &str) -> Game {
    let mut game = Game::new(rules(flags));
    moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

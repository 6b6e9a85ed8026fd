//! The engine through its public interface.

mod boards;
mod coaching;
mod dataset;
mod ideas;
mod ladder;
mod perfect;
mod plain;
mod puzzles;
mod repetition;
mod solver;
mod strategy;

use oxo_rules::{Game, Preset, Rules};

fn rules(flags: &str) -> Rules {
    flags.parse().unwrap()
}

/// Those that the plain solver gets through in a moment.
fn small_presets() -> impl Iterator<Item = Preset> {
    Preset::ALL.iter().copied().filter(|preset| preset.rules().cells().len() < 16)
}

fn game_at(flags: &str, position: &str) -> Game {
    Game::from_position(rules(flags).parse_position(position).unwrap())
}

fn game_after(flags: &str, moves: &str) -> Game {
    let mut game = Game::new(rules(flags));
    moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

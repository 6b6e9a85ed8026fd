//! Each level against each other one, on every preset or on those named: `cargo bench --bench ladder -- achi oxo`.
//!
//! `GAMES` sets the games of each pairing. Searches count nodes, so the results do not depend on the machine.

use oxo_engine::{Engine, Job, Level, Limit};
use oxo_rules::{ByPlayer, Game, Preset, Rules};

const LONGEST_GAME: usize = 500;
const PAIRINGS: [[Level; 2]; 7] = {
    use Level::*;
    [[Easy, Random], [Medium, Easy], [Hard, Medium], [Perfect, Hard], [Hard, Easy], [Perfect, Easy], [Perfect, Medium]]
};

/// The wins of each level, with colours changing after each game.
fn wins(engine: &Engine, rules: Rules, levels: [Level; 2], games: u64) -> [u64; 2] {
    let mut wins = [0; 2];
    for round in 0..games {
        let seats = ByPlayer::from_fn(|player| (player as usize + round as usize) % 2);
        let mut game = Game::new(rules);
        while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
            let (level, seed) = (levels[seats[game.position().turn()]], round << 16 | game.moves().len() as u64);
            let choice = engine.choose(&game, level, seed, &Job::new()).expect("nothing cancels it");
            game.play(choice.expect("the game goes on").mv).expect("levels play legal moves");
        }
        if let Some(winner) = game.outcome().and_then(|outcome| outcome.winner()) {
            wins[seats[winner]] += 1;
        }
    }
    wins
}

fn main() {
    let named: Vec<Preset> = std::env::args().skip(1).filter_map(|name| name.parse().ok()).collect();
    let games = std::env::var("GAMES").ok().and_then(|games| games.parse().ok());
    let engine = Engine::new().with_limit(Limit::Nodes(1_000_000));
    println!("| Preset | Games |{}", PAIRINGS.map(|[stronger, weaker]| format!(" {stronger}, {weaker} |")).concat());
    for preset in if named.is_empty() { Preset::ALL } else { &named } {
        let games = games.unwrap_or(if preset.rules().cells().len() < 16 { 200 } else { 10 });
        let results = PAIRINGS.map(|levels| wins(&engine, preset.rules(), levels, games));
        println!("| `{preset}` | {games} |{}", results.map(|[won, lost]| format!(" {won}-{lost} |")).concat());
    }
}

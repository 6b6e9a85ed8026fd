//! The player's own positions: the moves of their saved games, and the puzzles that they got wrong.

use std::collections::HashSet;

use oxo_engine::PuzzleSource;
use oxo_records::Store;
use oxo_rules::{Move, Position, Rules};

use super::PuzzleKind;
use crate::settings;

const FAILED_KEY: &str = "puzzles.failed";
/// Beyond this many under one set of rules, the oldest failure is forgotten.
const MOST_FAILED: usize = 200;
/// Mistakes are sought in this many of the latest games, and among this many moves of those.
const LATEST_GAMES: usize = 500;
const MOST_MOVES: usize = 2000;

pub(super) fn source(store: &Store, kind: PuzzleKind, rules: Rules) -> PuzzleSource {
    match kind {
        PuzzleKind::New => PuzzleSource::Table,
        PuzzleKind::Mistakes => PuzzleSource::Moves(moves(store, rules)),
        PuzzleKind::Failed => PuzzleSource::Failed(settings::load(store, FAILED_KEY, rules)),
    }
}

/// The different moves that people made under `rules`, each after its position, from the newest game back.
fn moves(store: &Store, rules: Rules) -> Vec<(String, Move)> {
    let games = store.page(None, LATEST_GAMES).unwrap_or_default().games;
    let games = games.iter().filter(|(_, game)| game.rules().with_endless(false) == rules.with_endless(false));
    let moves = games.flat_map(|(summary, game)| {
        let played = game.positions().iter().zip(game.moves());
        played.filter(|(position, _)| summary.players[position.turn()].is_human())
    });
    let mut met = HashSet::new();
    moves
        .filter(|&played| met.insert(played))
        .map(|(position, &mv)| (position.to_string(), mv))
        .take(MOST_MOVES)
        .collect()
}

/// Adds the puzzle at `position` to those that can be tried again, or takes it off.
pub(super) fn mark_failed(store: &Store, position: &Position, failed: bool) {
    let (rules, position) = (position.rules(), position.to_string());
    let mut all: Vec<String> = settings::load(store, FAILED_KEY, rules);
    if all.contains(&position) != failed {
        all.retain(|other| *other != position);
        all.extend(failed.then_some(position));
        // If the store fails, so does saving the streak, and the session deals with that.
        let _ = settings::save(store, FAILED_KEY, rules, &all[all.len().saturating_sub(MOST_FAILED)..]);
    }
}

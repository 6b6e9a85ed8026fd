//! How `perfect` chooses among moves whose values it knows.

use std::collections::HashMap;

use oxo_rules::{Game, Move, Position};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::error_model::{ErrorModel, MovePrior};
use crate::threats::{best_blocks, is_safe, wins_at_once};
use crate::value::rank;
use crate::values::RatedMoves;
use crate::{Cancelled, Job, Table, Value, Verdict};

/// The opponent that it expects: one who mostly stops a line, and often misses what lies deeper.
const OPPONENT: ErrorModel = ErrorModel { horizons: &[1, 1, 2, 2, 2, 3, 4, 4, 6], centre_bias: 2 };
/// With at most this many moves to choose from, it also prepares a trap for the turn after.
const FEW_MOVES: usize = 12;
/// The discount on an opponent's error that can come only a turn later, or in a position that has occurred before.
const LATER: f64 = 0.8;
/// Moves whose chance of an error is at least this share of the best are played too, so that games vary.
const NEARLY: f64 = 0.95;

/// The best move; among equals, one after which the opponent is likeliest to go wrong.
pub(crate) fn choose(
    table: &Table,
    game: &Game,
    rated: RatedMoves,
    seed: u64,
    job: &Job,
) -> Result<Option<Move>, Cancelled> {
    let Some(best) = rated.iter().map(|&(_, verdict)| verdict).max_by_key(|&verdict| rank(verdict)) else {
        return Ok(None);
    };
    let position = game.position();
    let equals: Vec<_> = position.successors().zip(&rated).filter(|(_, (_, verdict))| *verdict == best).collect();
    let turns = if rated.len() <= FEW_MOVES && table.looks_up(position.placed()) { 2 } else { 1 };
    let mut traps = Traps { table, game, prior: MovePrior::new(&position), known: HashMap::new() };
    let mut chances = Vec::new();
    for &((mv, next), _) in &equals {
        job.check()?;
        let chance = match best.map(|verdict| verdict.value) {
            _ if equals.len() == 1 => 0.0,
            Some(Value::Win) => 0.0,
            Some(value) => traps.chance(&next, value, turns),
            // Where the repetitions were too much to work out, the table alone still tells wins from losses.
            None => table.verdict(&next).map_or(0.0, |verdict| 1.0 - verdict.value.outlook()),
        };
        chances.push((mv, chance));
    }
    let most = chances.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
    chances.retain(|&(_, chance)| chance >= NEARLY * most);
    Ok(chances.choose(&mut ChaCha8Rng::seed_from_u64(seed)).map(|&(mv, _)| mv))
}

/// If every move loses to the very next reply, one that at least blocks what it can.
pub(crate) fn last_block(game: &Game, seed: u64) -> Option<Move> {
    if game.position().successors().any(|(_, next)| is_safe(&next) || game.would_draw(&next)) {
        return None;
    }
    best_blocks(&game.position()).choose(&mut ChaCha8Rng::seed_from_u64(seed)).copied()
}

struct Traps<'a> {
    table: &'a Table,
    game: &'a Game,
    prior: MovePrior,
    known: HashMap<(Position, u32), f64>,
}

impl Traps<'_> {
    /// How likely the opponent, to move at `position`, is to give us more than `ours` within `turns` turns.
    fn chance(&mut self, position: &Position, ours: Value, turns: u32) -> f64 {
        if self.game.would_draw(position) {
            return 0.0;
        }
        if let Some(&known) = self.known.get(&(*position, turns)) {
            return known;
        }
        let replies = self.moves(position);
        let mut sum = 0.0;
        let chances = OPPONENT.chances(position, &replies, &self.prior);
        for (((_, next), (_, verdict)), chance) in position.successors().zip(replies).zip(chances) {
            if !verdict.value > ours {
                sum += chance;
            } else if turns > 1 && chance > 0.0 && !self.game.would_draw(&next) {
                let kept = next.successors().zip(self.moves(&next)).filter(|(_, (_, verdict))| verdict.value == ours);
                let later = kept.map(|((_, after), _)| self.chance(&after, ours, turns - 1)).fold(0.0, f64::max);
                sum += chance * LATER * later;
            }
        }
        sum *= if self.game.occurrences(position) > 0 { LATER } else { 1.0 };
        self.known.insert((*position, turns), sum);
        sum
    }

    /// The table's verdicts. Where distances would need a sweep, only those of one or two plies are given.
    fn moves(&self, position: &Position) -> Vec<(Move, Verdict)> {
        let rated = if self.table.looks_up(position.placed() + 1) {
            self.table.moves(position).unwrap_or_default()
        } else {
            let values = position.successors().zip(self.table.values(position).unwrap_or_default());
            let plies = |next: &Position| if next.is_over() { Some(1) } else { wins_at_once(next).map(|_| 2) };
            values.map(|((_, next), (mv, value))| (mv, Verdict::new(value, plies(&next)))).collect()
        };
        let in_this_game =
            |((_, next), (mv, verdict))| (mv, if self.game.would_draw(&next) { Verdict::DRAW } else { verdict });
        position.successors().zip(rated).map(in_this_game).collect()
    }
}

//! Finding the positions that make puzzles: all of them in a small game, and a sample in a large one.

use std::collections::HashSet;

use oxo_rules::{Position, Rules, Symmetry};
use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::Task;
use crate::sample::random_position;
use crate::{Cancelled, Job, Table, Value, splitmix};

/// The difficulty of the easiest puzzles.
pub(super) const EASIEST: usize = 2;
/// A game with at most this many positions is searched for puzzles in full.
const FEW_POSITIONS: f64 = 200_000.0;
/// How many positions of a large game are looked at: a few tenths of a second.
const SAMPLES: usize = 40_000;
/// A position whose values the table has to work out counts as this many.
const SLOW_SAMPLE: usize = 200;
/// Random games run this far into the moving phase, and a walk goes on for this long from there.
const MOVING_PLIES: usize = 8;
const WALK: usize = 24;

/// A position with one good move.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) position: Position,
    pub(super) task: Task,
    pub(super) id: u64,
    /// How many of one's own moves one has to see ahead.
    pub(super) difficulty: usize,
    /// A win in one, which is set only when it is asked for.
    pub(super) trivial: bool,
}

/// A hash of a position that ignores symmetry and colour. It is stored, so it may never change, and it fits a
/// JavaScript number.
pub(super) fn id(position: &Position, symmetries: &[Symmetry]) -> u64 {
    let ordered = u64::from(position.rules().oldest());
    let side =
        |player, side: u64| position.order(player).zip(0..).map(move |(cell, age)| (side << 8 | (age * ordered), cell));
    let stones: Vec<_> = side(position.turn(), 0).chain(side(!position.turn(), 1)).collect();
    let image = |symmetry: &Symmetry| {
        let keys = stones.iter().map(|&(kind, cell)| splitmix::nth(kind << 8 | symmetry.cell(cell).index() as u64));
        keys.fold(0, u64::wrapping_add) >> 11
    };
    symmetries.iter().map(image).min().unwrap_or(0)
}

fn candidate(table: &Table, position: Position, symmetries: &[Symmetry]) -> Option<Candidate> {
    let values = table.values(&position)?;
    let value = values.iter().map(|&(_, value)| value).max()?;
    if values.len() < 2 || values.iter().filter(|&&(_, other)| other == value).count() > 1 {
        return None;
    }
    let verdicts = table.moves(&position)?.into_iter().map(|(_, verdict)| verdict);
    let (task, difficulty, trivial) = if value == Value::Win {
        let win = verdicts.max()?;
        (Task::Win { moves: win.moves()? as usize }, win.moves()?, win.plies == Some(1))
    } else {
        (Task::Hold, 1 + verdicts.filter(|verdict| verdict.value == Value::Loss).max()?.moves()?, false)
    };
    let difficulty = EASIEST.max(difficulty as usize);
    Some(Candidate { position, task, id: id(&position, symmetries), difficulty, trivial })
}

/// Every reachable candidate, once for each [`id`], under a random symmetry.
pub(super) fn all(table: &Table, rules: Rules, random: &mut impl Rng, job: &Job) -> Result<Vec<Candidate>, Cancelled> {
    let symmetries = rules.symmetries();
    let (mut seen, mut open, mut found) = (HashSet::new(), vec![Position::new(rules)], Vec::new());
    while let Some(position) = open.pop() {
        job.check()?;
        found.extend(candidate(table, position, &symmetries));
        let mut onward: Vec<_> = position.successors().map(|(_, next)| next).filter(|next| !next.is_over()).collect();
        onward.shuffle(random);
        open.extend(onward.into_iter().filter(|next| seen.insert(id(next, &symmetries))));
    }
    Ok(found)
}

/// The candidates met on random walks, until `suits` accepts one. The greater the `difficulty`, the more the walks seek
/// long wins.
pub(super) fn sample(
    table: &Table,
    rules: Rules,
    difficulty: usize,
    suits: impl Fn(&Candidate) -> bool,
    random: &mut impl Rng,
    job: &Job,
) -> Result<Vec<Candidate>, Cancelled> {
    let (symmetries, mut spent, mut found) = (rules.symmetries(), 0, Vec::new());
    while spent < SAMPLES {
        let plies = random.random_range(rules.placements() / 2..=rules.placements() + MOVING_PLIES);
        let mut walker = random_position(rules, plies, random);
        spent += 1;
        for _ in 0..WALK {
            job.check()?;
            let Some(position) = walker else { break };
            found.extend(candidate(table, position, &symmetries));
            if found.last().is_some_and(&suits) {
                return Ok(found);
            }
            let quick = table.looks_up(position.placed() + 1);
            spent += if quick { 1 } else { SLOW_SAMPLE };
            let onward = position.successors().map(|(_, next)| next).filter(|next| !next.is_over());
            walker = if quick && random.random_bool(1.0 - EASIEST as f64 / difficulty.clamp(EASIEST, 12) as f64) {
                onward
                    .max_by_key(|next| (table.verdict(next).and_then(|verdict| verdict.plies), random.random::<u32>()))
            } else {
                onward.choose(random)
            };
        }
    }
    Ok(found)
}

/// Whether the game has few enough positions to go through them all, by a count of the ways to put its stones down.
pub fn is_small(rules: Rules) -> bool {
    let (cells, mut ways, mut positions) = (rules.cells().len(), 1.0, 1.0);
    for placed in 0..rules.placements() {
        ways *= (cells - placed) as f64 / if rules.oldest() { 1.0 } else { (placed / 2 + 1) as f64 };
        positions += ways;
    }
    positions <= FEW_POSITIONS
}

//! Choosing the next puzzle.

use std::collections::HashMap;

use oxo_rules::{Position, Rules};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::candidates::{self, Candidate, EASIEST, is_small};
use super::{Puzzle, PuzzleError, PuzzleSource, Task, own};
use crate::{Engine, Job};

/// Puzzles get a move longer each time that the streak grows by this much.
const STREAK_PER_MOVE: u32 = 2;
/// The least difficulty of a daily puzzle, where the game has any as hard.
const DAILY: usize = 3;

/// Which puzzle is wanted. The same request gives the same puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct PuzzleRequest {
    /// It chooses among the puzzles that fit the other fields.
    pub seed: u64,
    /// How many were solved in a row. The longer the streak, the harder the puzzle.
    pub streak: u32,
    /// A win in exactly this many moves, whatever the streak.
    pub length: Option<usize>,
    /// The puzzle of this day, counted from 1 January 1970, whatever the other fields say.
    pub day: Option<i64>,
    /// The [`Puzzle::id`] of those that were set before, the oldest first. They come again only when all have.
    pub seen: Vec<u64>,
    /// Where it comes from. For a player's own positions, only `seen` matters besides.
    pub source: PuzzleSource,
}

impl Engine {
    /// The puzzle that best suits `request`.
    #[doc(hidden)]
    pub fn next_puzzle(&self, rules: Rules, request: &PuzzleRequest, job: &Job) -> Result<Puzzle, PuzzleError> {
        let daily = request.day.map(|day| {
            let streak = (DAILY - EASIEST + day.rem_euclid(3) as usize) as u32 * STREAK_PER_MOVE;
            PuzzleRequest { seed: day as u64, streak, day: Some(day), ..PuzzleRequest::default() }
        });
        let request = daily.as_ref().unwrap_or(request);
        let table = self.tables.quick_table(&Position::new(rules), self.max_wait, job)?.ok_or(PuzzleError::NoTable)?;
        match &request.source {
            PuzzleSource::Table => {}
            PuzzleSource::Moves(moves) => {
                let tried = moves.iter().map(|(position, mv)| (position, Some(*mv)));
                return own::first(&table, rules, tried, &request.seen, job)?.ok_or(PuzzleError::NoMistakes);
            }
            PuzzleSource::Failed(positions) => {
                let tried = positions.iter().map(|position| (position, None));
                return own::first(&table, rules, tried, &request.seen, job)?.ok_or(PuzzleError::NoneFailed);
            }
        }
        let mut random = ChaCha8Rng::seed_from_u64(request.seed);
        let preferences = Preferences::new(request, random.random_ratio(2, 3));
        let mut candidates = if is_small(rules) {
            candidates::all(&table, rules, &mut random, job)?
        } else {
            candidates::sample(
                &table,
                rules,
                preferences.difficulty,
                |candidate| preferences.is_ideal(candidate),
                &mut random,
                job,
            )?
        };
        let lengths: Vec<_> = candidates.iter().filter_map(length).collect();
        candidates.retain(|candidate| preferences.allows(candidate));
        let longest = lengths.iter().copied().fold(EASIEST, usize::max);
        match request.day {
            Some(day) if is_small(rules) => order_for_day(&mut candidates, day, longest),
            _ => preferences.order(&mut candidates, longest, &mut random),
        }
        for Candidate { position, task, .. } in candidates {
            job.check()?;
            if let Some(puzzle) = Puzzle::work_out(&table, position, task, job)? {
                return Ok(puzzle);
            }
        }
        let nearest = |asked: usize| lengths.iter().copied().filter(|&n| n != asked).min_by_key(|n| n.abs_diff(asked));
        let missing =
            request.length.and_then(|asked| Some(PuzzleError::NoSuchLength { asked, nearest: nearest(asked)? }));
        Err(missing.unwrap_or(PuzzleError::NoneFound))
    }
}

fn length(candidate: &Candidate) -> Option<usize> {
    if let Task::Win { moves } = candidate.task { Some(moves) } else { None }
}

/// The days go through the harder puzzles in a fixed order, so none comes twice before all have come.
fn order_for_day(candidates: &mut Vec<Candidate>, day: i64, longest: usize) {
    let is_hard = |candidate: &Candidate| candidate.difficulty >= DAILY || length(candidate) == Some(longest);
    if candidates.iter().any(is_hard) {
        candidates.retain(is_hard);
    }
    candidates.sort_by_key(|candidate| candidate.id);
    let today = day.rem_euclid(candidates.len().max(1) as i64);
    candidates.rotate_left(today as usize);
}

struct Preferences {
    difficulty: usize,
    length: Option<usize>,
    prefers_win: bool,
    /// When each puzzle was last set, counted from 1.
    seen: HashMap<u64, usize>,
}

impl Preferences {
    fn new(request: &PuzzleRequest, prefers_win: bool) -> Preferences {
        Preferences {
            difficulty: request.length.unwrap_or(EASIEST + (request.streak / STREAK_PER_MOVE) as usize).max(EASIEST),
            length: request.length,
            prefers_win: prefers_win || request.length.is_some(),
            seen: request.seen.iter().copied().zip(1..).collect(),
        }
    }

    fn allows(&self, candidate: &Candidate) -> bool {
        if self.length.is_some() { length(candidate) == self.length } else { !candidate.trivial }
    }

    fn is_ideal(&self, candidate: &Candidate) -> bool {
        let fresh = self.allows(candidate) && !self.seen.contains_key(&candidate.id);
        fresh && candidate.difficulty == self.difficulty && length(candidate).is_some() == self.prefers_win
    }

    /// New puzzles first, the nearest in difficulty first. When none is new, the half that was seen longest ago comes
    /// first.
    fn order(&self, candidates: &mut [Candidate], longest: usize, random: &mut impl Rng) {
        candidates.shuffle(random);
        let when = |candidate: &Candidate| self.seen.get(&candidate.id).copied().unwrap_or(0);
        candidates.sort_by_key(when);
        let fresh = candidates.partition_point(|candidate| when(candidate) == 0);
        let open = if fresh > 0 { fresh } else { candidates.len() / 2 };
        candidates[..open].sort_by_cached_key(|candidate| {
            let gap = candidate.difficulty.min(longest).abs_diff(self.difficulty.min(longest));
            (gap, when(candidate), length(candidate).is_some() != self.prefers_win)
        });
    }
}

//! Puzzles drawn from a solved table.

use oxo_rules::{Move, Position, Rules};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::sample::random_position;
use crate::{Cancelled, Engine, Job, Table, Value, Verdict};

/// How many random positions are tried before the rules are taken to have no puzzle.
const TRIES: usize = 4_000;
/// How many of those hold out for the kind of puzzle that the seed asked for.
const CHOOSY_TRIES: usize = 150;
const LONGEST_WIN: usize = 5;
/// Random games run this far into the moving phase.
const MOVING_PLIES: usize = 8;

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Task {
    /// Force a win. Only one first move does.
    Win {
        /// How many of one's own moves it takes.
        moves: usize,
    },
    /// Find the only move that does not lose.
    Hold,
}

/// Why there is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum PuzzleError {
    #[error("puzzles come from a solved table, and these rules have none")]
    NoTable,
    #[error("no position with a single solution was found under these rules")]
    NoneFound,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// A position with a single solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Where it starts. The solver is the player to move.
    pub position: Position,
    /// What it asks for.
    pub task: Task,
    /// The solver's moves, with the opponent's best replies between them.
    pub solution: Vec<Move>,
    /// Every move that is as good as the solution's last one, which is the only step that may have several.
    pub endings: Vec<Move>,
}

impl Engine {
    /// A puzzle under these rules. The same seed gives the same one.
    pub fn puzzle(&self, rules: Rules, seed: u64, job: &Job) -> Result<Puzzle, PuzzleError> {
        let table = self.shelf.quick_table(&Position::new(rules), job)?.ok_or(PuzzleError::NoTable)?;
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let wants_win = rng.random_ratio(2, 3);
        let mut second_choice = None;
        for tries in 0..TRIES {
            job.check()?;
            let plies = rng.random_range(rules.placements() / 2..=rules.placements() + MOVING_PLIES);
            let found = random_position(rules, plies, &mut rng).and_then(|position| puzzle_at(&table, position));
            match found {
                Some(puzzle) if wants_win != (puzzle.task == Task::Hold) => return Ok(puzzle),
                Some(puzzle) => second_choice = Some(puzzle),
                None => {}
            }
            if tries >= CHOOSY_TRIES && second_choice.is_some() {
                break;
            }
        }
        second_choice.ok_or(PuzzleError::NoneFound)
    }
}

fn best_moves(table: &Table, position: &Position) -> Option<(Verdict, Vec<Move>)> {
    let moves = table.moves(position)?;
    let best = moves.iter().map(|&(_, verdict)| verdict).max()?;
    Some((best, moves.into_iter().filter(|&(_, verdict)| verdict == best).map(|(mv, _)| mv).collect()))
}

fn puzzle_at(table: &Table, position: Position) -> Option<Puzzle> {
    let values = table.values(&position)?;
    let value = values.iter().map(|&(_, value)| value).max()?;
    if values.len() < 2 || values.iter().filter(|&&(_, other)| other == value).count() > 1 {
        return None;
    }
    let (verdict, mut endings) = best_moves(table, &position)?;
    let mut solution = vec![endings[0]];
    if value == Value::Draw {
        return Some(Puzzle { position, task: Task::Hold, solution, endings });
    }
    let plies = verdict.plies.filter(|&plies| plies > 1)?;
    let moves = Some(plies.div_ceil(2) as usize).filter(|&moves| moves <= LONGEST_WIN)?;
    let mut current = position;
    for _ in 1..moves {
        let [only] = endings[..] else { return None };
        current = current.play(only).ok()?;
        let reply = best_moves(table, &current)?.1[0];
        current = current.play(reply).ok()?;
        endings = best_moves(table, &current)?.1;
        solution.extend([reply, endings[0]]);
    }
    Some(Puzzle { position, task: Task::Win { moves }, solution, endings })
}

//! How `perfect` chooses among moves whose values it knows.

use std::collections::HashMap;

use oxo_rules::{Game, Move, Phase, Position};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::{Cancelled, Job, Table, Value, Verdict};

/// How many positions are looked at for a repetition in the way of a win. Past that, the way is taken to be clear.
const LOOKAHEAD_POSITIONS: usize = 100_000;

/// Every legal move with its verdict.
pub(crate) type Rated = Vec<(Move, Verdict)>;

pub(crate) fn choose(
    table: &Table,
    game: &Game,
    rated: Rated,
    seed: u64,
    job: &Job,
) -> Result<Option<Move>, Cancelled> {
    let mut history = History::new(table, game);
    let mut options: Vec<_> = game
        .position()
        .successors()
        .zip(rated)
        .map(|((mv, next), (_, verdict))| (mv, next, if game.would_draw(&next) { Verdict::DRAW } else { verdict }))
        .collect();
    options.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    options.sort_by_key(|&(_, _, verdict)| std::cmp::Reverse(verdict));
    let Some(&(first, _, best)) = options.first() else { return Ok(None) };
    options.retain(|(_, _, verdict)| verdict.value == best.value);

    let mut choice = first;
    if best.value == Value::Win {
        choice = options.iter().find(|(_, next, _)| history.lets_win(next)).map_or(first, |&(mv, ..)| mv);
    } else if best.plies.is_none() {
        let mut most_traps = 0;
        for (mv, next, _) in options.into_iter().filter(|(_, next, verdict)| *verdict == best && !game.would_draw(next))
        {
            job.check()?;
            let traps = table.values(&next).into_iter().flatten().filter(|&(_, value)| value < !best.value).count();
            if traps + 1 > most_traps {
                (choice, most_traps) = (mv, traps + 1);
            }
        }
    }
    Ok(Some(choice))
}

/// The table's wins ignore history, so this looks for a third repetition along them.
struct History<'a> {
    table: &'a Table,
    game: &'a Game,
    /// The shortest distance of a decided position that has occurred twice. A win that is closer meets none.
    nearest_repeat: Option<u32>,
    known: HashMap<Position, bool>,
}

impl<'a> History<'a> {
    fn new(table: &'a Table, game: &'a Game) -> History<'a> {
        let repeats = game.positions().iter().filter(|position| game.would_draw(position));
        let nearest_repeat = repeats.filter_map(|position| table.verdict(position)?.plies).min();
        History { table, game, nearest_repeat, known: HashMap::new() }
    }

    /// Whether the player who is winning at `position` gets there and then to the end with no third repetition.
    fn lets_win(&mut self, position: &Position) -> bool {
        let Some(nearest) = self.nearest_repeat.filter(|_| position.phase() == Phase::Moving) else {
            return true;
        };
        if self.game.would_draw(position) {
            return false;
        }
        let Some(verdict) = self.table.verdict(position) else { return true };
        if verdict.plies <= Some(nearest) || self.known.len() >= LOOKAHEAD_POSITIONS {
            return true;
        }
        if let Some(&known) = self.known.get(position) {
            return known;
        }
        let mut onward = position.successors().map(|(_, next)| next);
        let clear = match verdict.value {
            Value::Win => onward.any(|next| {
                self.table.verdict(&next).map(Verdict::one_move_earlier) == Some(verdict) && self.lets_win(&next)
            }),
            _ => onward.all(|next| self.lets_win(&next)),
        };
        self.known.insert(*position, clear);
        clear
    }
}

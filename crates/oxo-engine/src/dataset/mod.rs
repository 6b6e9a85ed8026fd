//! Every position that a game can reach, with its exact value, as data for programs that learn.

mod encoding;
mod numbering;
mod reachable;

use std::sync::Arc;

use oxo_rules::{Position, Rules};

pub use self::encoding::Encoding;
use self::reachable::Reachable;
use crate::splitmix::mixed;
use crate::{Engine, Job, SolveError, Table, Verdict};

const SHUFFLE_ROUNDS: u64 = 6;

/// The reachable positions of one game. [`Engine::positions`] makes it.
pub struct Positions {
    table: Arc<Table>,
    reachable: Reachable,
}

/// A position's value and its actions' values, for the player to move.
#[derive(Clone, Debug)]
pub struct Labels {
    /// What the position is worth.
    pub verdict: Verdict,
    /// Each legal action of the rules' [`Encoding`], rising, with what it is worth.
    pub actions: Vec<(usize, Verdict)>,
}

impl Labels {
    /// Whether the choice of move changes the result.
    pub fn choice_matters(&self) -> bool {
        self.actions.iter().any(|(_, verdict)| verdict.value != self.verdict.value)
    }
}

impl Engine {
    /// Solves `rules`, to list their positions. It refuses the rules that [`census`](Engine::census) refuses.
    #[doc(hidden)]
    pub fn positions(&self, rules: Rules, job: &Job) -> Result<Positions, SolveError> {
        let table = self.dense_table(rules, job)?;
        Ok(Positions { reachable: Reachable::new(table.plan, job)?, table })
    }
}

impl Positions {
    /// Each position once, in constant memory: by the stones placed, or with a `seed` shuffled, so that the first few
    /// are a uniform sample.
    ///
    /// With `up_to_symmetry` there is one of each class of positions that differ only by a symmetry of the rules, or by
    /// which colour the mover has.
    pub fn iter(&self, seed: Option<u64>, up_to_symmetry: bool) -> impl Iterator<Item = Position> + Send {
        let len = self.reachable.len();
        let half_bits = (len.max(2) - 1).ilog2() / 2 + 1;
        let numbers = (0..if seed.is_some() { 1 << (2 * half_bits) } else { len })
            .map(move |count| seed.map_or(count, |seed| shuffle(count, half_bits, seed)));
        let symmetries = if up_to_symmetry { self.table.rules().symmetries() } else { Vec::new() };
        numbers.filter(move |&number| number < len).filter_map(move |number| {
            let position = self.reachable.position(number)?;
            let has_earlier_image = symmetries.iter().any(|symmetry| {
                let images = self.reachable.numbers_in_both_colours(&symmetry.position(&position));
                images.into_iter().flatten().any(|image| image < number && self.reachable.position(image).is_some())
            });
            (!has_earlier_image).then_some(position)
        })
    }

    /// About how many positions [`iter`](Positions::iter) gives, erring on the high side.
    pub fn rough_count(&self, up_to_symmetry: bool) -> u64 {
        let images = if up_to_symmetry { self.table.rules().symmetries().len() } else { 1 };
        self.reachable.most().div_ceil(images as u64)
    }

    /// The values of one of these positions.
    pub fn labels(&self, position: &Position) -> Labels {
        let moves = self.table.moves(position).expect("the table has every position");
        let mut actions = Vec::with_capacity(moves.len());
        Encoding(position.rules()).for_each_legal(position, |action, _| actions.push((action, moves[actions.len()].1)));
        Labels { verdict: self.table.verdict(position).expect("the table has every position"), actions }
    }
}

/// A permutation of the numbers of `2 * half_bits` bits: a Feistel network.
fn shuffle(number: u64, half_bits: u32, seed: u64) -> u64 {
    let mask = (1 << half_bits) - 1;
    let round = |(left, right): (u64, u64), round| (right, left ^ (mixed(mixed(seed) ^ right << 8 ^ round) & mask));
    let (left, right) = (0..SHUFFLE_ROUNDS).fold((number >> half_bits, number & mask), round);
    left << half_bits | right
}

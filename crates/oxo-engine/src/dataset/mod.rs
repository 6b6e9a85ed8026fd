//! Every position that a game can reach, with its exact value, as data for programs that learn.

mod encoding;
mod numbering;
mod reachable;

use std::ops::Range;
use std::sync::Arc;

use oxo_rules::{Position, Rules, Symmetry};
use rayon::prelude::*;

pub use self::encoding::Encoding;
use self::reachable::Reachable;
use crate::splitmix::mixed;
use crate::{Engine, Job, SolveError, Table, Verdict};

const SHUFFLE_ROUNDS: u64 = 6;
const FIRST_BATCH: u64 = 256;
const LARGEST_BATCH: u64 = 1 << 16;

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
        let symmetries = self.symmetries(up_to_symmetry);
        (0..self.steps(seed)).filter_map(move |step| self.at_step(step, seed, &symmetries))
    }

    /// The same positions in batches, each made on every core. They start small, so that a small sample is quick.
    pub fn batches(&self, seed: Option<u64>, up_to_symmetry: bool) -> impl Iterator<Item = Vec<Position>> + Send {
        let (end, symmetries) = (self.steps(seed), self.symmetries(up_to_symmetry));
        let next = move |last: &Range<u64>| {
            (last.end < end).then(|| last.end..end.min(last.end + last.end.min(LARGEST_BATCH)))
        };
        std::iter::successors(Some(0..FIRST_BATCH.min(end)), next)
            .map(move |steps| steps.into_par_iter().filter_map(|step| self.at_step(step, seed, &symmetries)).collect())
    }

    fn symmetries(&self, up_to_symmetry: bool) -> Vec<Symmetry> {
        if up_to_symmetry { self.table.rules().symmetries() } else { Vec::new() }
    }

    /// How many numbers are gone through. A shuffle needs an even number of bits.
    fn steps(&self, seed: Option<u64>) -> u64 {
        if seed.is_some() { 1 << (2 * self.half_bits()) } else { self.reachable.len() }
    }

    fn half_bits(&self) -> u32 {
        (self.reachable.len().max(2) - 1).ilog2() / 2 + 1
    }

    /// The position that this step comes to, if it is reachable and none of its images with a lower number is.
    fn at_step(&self, step: u64, seed: Option<u64>, symmetries: &[Symmetry]) -> Option<Position> {
        let number = seed.map_or(step, |seed| shuffle(step, self.half_bits(), seed));
        if number >= self.reachable.len() {
            return None;
        }
        let position = self.reachable.position(number)?;
        let has_earlier_image = symmetries.iter().any(|symmetry| {
            let images = self.reachable.numbers_in_both_colours(&symmetry.position(&position));
            images.into_iter().flatten().any(|image| image < number && self.reachable.position(image).is_some())
        });
        (!has_earlier_image).then_some(position)
    }

    /// About how many positions [`iter`](Positions::iter) gives, erring on the high side.
    pub fn rough_count(&self, up_to_symmetry: bool) -> u64 {
        let images = self.symmetries(up_to_symmetry).len().max(1);
        self.reachable.most().div_ceil(images as u64)
    }

    /// The values of one of these positions.
    pub fn labels(&self, position: &Position) -> Labels {
        let moves = self.table.moves(position).expect("the table has every position");
        let mut actions = Vec::with_capacity(moves.len());
        Encoding::of(position.rules())
            .for_each_legal(position, |action, _| actions.push((action, moves[actions.len()].1)));
        let verdict = moves.iter().map(|&(_, verdict)| verdict).max().or_else(|| self.table.verdict(position));
        Labels { verdict: verdict.expect("the table has every position"), actions }
    }
}

/// A permutation of the numbers of `2 * half_bits` bits: a Feistel network.
fn shuffle(number: u64, half_bits: u32, seed: u64) -> u64 {
    let mask = (1 << half_bits) - 1;
    let round = |(left, right): (u64, u64), round| (right, left ^ (mixed(mixed(seed) ^ right << 8 ^ round) & mask));
    let (left, right) = (0..SHUFFLE_ROUNDS).fold((number >> half_bits, number & mask), round);
    left << half_bits | right
}

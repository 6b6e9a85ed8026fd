//! Choosing a move at each node so that few nodes can come up, by simulated annealing.
//!
//! A step changes the move of one card, and gives each card that this brings in the move that adds the fewest more. The
//! seed is fixed, and work is counted and not timed, so every machine finds the same cards.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::choices::Choices;
use crate::{Cancelled, Job};

/// The search starts afresh this many times, since the first few moves decide much and are hard to change later.
const RUNS: u64 = 8;
/// A run ends after this many steps for each card, or when it has followed this many edges.
const STEPS_A_CARD: usize = 400;
const MOST_EDGES: usize = 4_000_000;
/// At a run's start, the chance in 100 of accepting each card more. It falls to nothing by the end.
const HEAT: usize = 50;

/// A small set of nodes that play never leaves, each with the index of its choice.
pub(super) fn fewest(choices: &Choices, job: &Job) -> Result<Vec<(usize, usize)>, Cancelled> {
    let mut best: Option<Vec<usize>> = None;
    for seed in 0..RUNS {
        job.check()?;
        let found = Annealing::new(choices, seed).run();
        best = best.filter(|best| best.len() <= found.len()).or(Some(found));
    }
    let nodes = best.unwrap_or_default();
    // Where several moves stay among the cards, the best is taken: a win rather than a draw.
    let stays = |&node: &usize| {
        let choice = choices.of[node].iter().position(|choice| choice.next.iter().all(|next| nodes.contains(next)));
        (node, choice.expect("the search gave each node such a choice"))
    };
    Ok(nodes.iter().map(stays).collect())
}

struct Annealing<'a> {
    choices: &'a Choices,
    random: ChaCha8Rng,
    chosen: Vec<usize>,
    /// Whether each node is one of the present cards.
    is_card: Vec<bool>,
    /// The last walk that reached each node.
    reached: Vec<usize>,
    walks: usize,
    edges: usize,
}

impl<'a> Annealing<'a> {
    fn new(choices: &'a Choices, seed: u64) -> Annealing<'a> {
        let (nodes, random) = (choices.of.len(), ChaCha8Rng::seed_from_u64(seed));
        let (chosen, is_card, reached) = (vec![0; nodes], vec![false; nodes], vec![0; nodes]);
        Annealing { choices, random, chosen, is_card, reached, walks: 0, edges: 0 }
    }

    fn run(mut self) -> Vec<usize> {
        let mut cards = self.walk(usize::MAX).unwrap_or_default();
        cards.iter().for_each(|&node| self.is_card[node] = true);
        let (steps, mut best) = (STEPS_A_CARD * cards.len(), cards.clone());
        for step in 0..steps {
            let done = (100 * step / steps).max(self.edges / (MOST_EDGES / 100));
            if done >= 100 {
                break;
            }
            let node = cards[self.random.random_range(0..cards.len())];
            let other = self.random.random_range(0..self.choices.of[node].len());
            let before = std::mem::replace(&mut self.chosen[node], other);
            if before == other {
                continue;
            }
            let mut most = cards.len();
            while self.random.random_range(0..100 * 100) < HEAT * (100 - done) {
                most += 1;
            }
            let Some(changed) = self.walk(most) else {
                self.chosen[node] = before;
                continue;
            };
            cards.iter().for_each(|&node| self.is_card[node] = false);
            cards = changed;
            cards.iter().for_each(|&node| self.is_card[node] = true);
            if cards.len() < best.len() {
                best.clone_from(&cards);
            }
        }
        best
    }

    /// The nodes that can come up, unless they are more than `most`.
    fn walk(&mut self, most: usize) -> Option<Vec<usize>> {
        self.walks += 1;
        let (choices, mut nodes, mut done) = (self.choices, Vec::new(), 0);
        self.reach(&choices.first, &mut nodes);
        while let Some(&node) = nodes.get(done) {
            if nodes.len() > most {
                return None;
            }
            if !self.is_card[node] {
                self.chosen[node] = self.cheapest(node);
            }
            self.reach(&choices.of[node][self.chosen[node]].next, &mut nodes);
            done += 1;
        }
        Some(nodes)
    }

    fn reach(&mut self, next: &[usize], nodes: &mut Vec<usize>) {
        self.edges += 1 + next.len();
        for &node in next {
            if std::mem::replace(&mut self.reached[node], self.walks) != self.walks {
                nodes.push(node);
            }
        }
    }

    /// The choice at `node` that brings in the fewest new cards.
    fn cheapest(&mut self, node: usize) -> usize {
        let (choices, is_new) =
            (&self.choices.of[node], |&&next: &&usize| !self.is_card[next] && self.reached[next] != self.walks);
        self.edges += choices.iter().map(|choice| choice.next.len()).sum::<usize>();
        let cost = |&index: &usize| (choices[index].next.iter().filter(is_new).count(), self.random.random::<u32>());
        (0..choices.len()).min_by_key(cost).unwrap_or(0)
    }
}

//! Recomputes the distances of the won positions that a game's repetitions may have changed.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use oxo_rules::{Game, Player, Position};

use super::repeated::{Repeated, ending};
use crate::{Cancelled, Job, Table, Value, Verdict};

/// The distance of a win that has become a draw.
const NEVER: u32 = u32::MAX;
/// About a second, in positions looked at. Values that need more stay unproven.
const MOST_WORK: usize = 4_000_000;

struct Node {
    position: Position,
    winner: Player,
    /// The win takes at least this long.
    plies: u32,
    /// Whether it takes exactly that long.
    settled: bool,
    /// The successors that the table calls won for the same player; empty until they are needed.
    children: Vec<usize>,
    parents: Vec<usize>,
}

pub(super) struct QuickestWins<'a> {
    table: &'a Table,
    game: &'a Game,
    job: &'a Job,
    repeated: Vec<Repeated>,
    nodes: Vec<Node>,
    numbers: HashMap<Position, usize>,
    work: usize,
}

impl<'a> QuickestWins<'a> {
    /// `None` if no won position has been repeated, so that the table is right as it stands.
    pub(super) fn new(table: &'a Table, game: &'a Game, job: &'a Job) -> Option<QuickestWins<'a>> {
        let repeated = Some(Repeated::all(table, game)).filter(|repeated| !repeated.is_empty())?;
        Some(QuickestWins { table, game, job, repeated, nodes: Vec::new(), numbers: HashMap::new(), work: 0 })
    }

    /// What arriving at `position` is worth to the player who is then to move. `None` if the work runs out.
    pub(super) fn verdict(&mut self, position: Position) -> Result<Option<Verdict>, Cancelled> {
        let plain = self.table.verdict(&position);
        let Some((winner, plies)) = plain.and_then(|verdict| ending(&position, verdict)) else { return Ok(plain) };
        let root = self.node(position, winner, plies);
        while !self.nodes[root].settled {
            self.job.check()?;
            if self.work > MOST_WORK {
                return Ok(None);
            }
            if !self.follow(root)? {
                self.raise_bounds();
            }
        }
        Ok(Some(match self.nodes[root].plies {
            NEVER => Verdict::DRAW,
            plies => Verdict::new(if winner == position.turn() { Value::Win } else { Value::Loss }, Some(plies)),
        }))
    }

    fn node(&mut self, position: Position, winner: Player, plies: u32) -> usize {
        *self.numbers.entry(position).or_insert_with(|| {
            let drawn = self.game.would_draw(&position);
            let settled = drawn || !self.repeated.iter().any(|repeated| repeated.may_spoil(&position, winner, plies));
            let plies = if drawn { NEVER } else { plies };
            self.nodes.push(Node { position, winner, plies, settled, children: Vec::new(), parents: Vec::new() });
            self.nodes.len() - 1
        })
    }

    fn expand(&mut self, parent: usize) {
        let Node { position, winner, .. } = self.nodes[parent];
        for (_, next) in position.successors() {
            self.work += 1;
            let won = self.table.verdict(&next).and_then(|verdict| ending(&next, verdict));
            if let Some((_, plies)) = won.filter(|&(player, _)| player == winner) {
                let child = self.node(next, winner, plies);
                self.nodes[child].parents.push(parent);
                self.nodes[parent].children.push(child);
            }
        }
    }

    /// Follows the winner's quickest move and all of the loser's. If every bound on the way holds, they are exact.
    fn follow(&mut self, root: usize) -> Result<bool, Cancelled> {
        let (mut seen, mut open, mut holds) = (HashSet::from([root]), vec![root], true);
        while let Some(number) = open.pop() {
            self.job.check()?;
            self.work += 1;
            if self.work > MOST_WORK {
                return Ok(false);
            }
            if self.nodes[number].children.is_empty() {
                self.expand(number);
            }
            let Node { position, winner, plies, ref children, .. } = self.nodes[number];
            let by_distance = |child: &&usize| (self.nodes[**child].plies, !self.nodes[**child].settled);
            let quickest = children.iter().min_by_key(by_distance).map(std::slice::from_ref);
            let onward = quickest.filter(|_| position.turn() == winner).unwrap_or(children);
            let farthest = onward.iter().map(|&child| self.nodes[child].plies).max().unwrap_or(NEVER);
            holds &= farthest < plies;
            if farthest != NEVER {
                open.extend(onward.iter().filter(|&&child| !self.nodes[child].settled && seen.insert(child)));
            }
        }
        if holds {
            seen.into_iter().for_each(|number| self.nodes[number].settled = true);
        }
        Ok(holds)
    }

    /// Solves the expanded nodes backwards from the others, the nearest ends first.
    fn raise_bounds(&mut self) {
        let (mut known, mut awaited) = (BinaryHeap::new(), vec![0; self.nodes.len()]);
        for (number, node) in self.nodes.iter_mut().enumerate() {
            self.work += 1 + node.children.len() / 4;
            if !node.settled && !node.children.is_empty() {
                awaited[number] = if node.position.turn() == node.winner { 1 } else { node.children.len() };
                node.plies = NEVER;
            } else if node.plies != NEVER {
                known.push((Reverse(node.plies), number));
            }
        }
        while let Some((Reverse(plies), number)) = known.pop() {
            self.nodes[number].plies = plies;
            for &parent in &self.nodes[number].parents {
                if awaited[parent] == 1 {
                    known.push((Reverse(plies + 1), parent));
                }
                awaited[parent] = awaited[parent].saturating_sub(1);
            }
        }
        self.nodes.iter_mut().for_each(|node| node.settled |= node.plies == NEVER);
    }
}

//! Every position that could need a card, with the moves that the card could give and the cards that follow each.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use oxo_rules::{Move, Position, Symmetry};

use crate::coach::Habit;
use crate::{Cancelled, Job, Table, Value};

/// After looking at this many positions, the game is taken to be too large: a few tenths of a second.
const MOST_POSITIONS: usize = 400_000;

/// A move that keeps the value.
pub(super) struct Choice {
    pub(super) mv: Move,
    /// The nodes that the opponent can bring about next, with any moves between them made by habit.
    pub(super) next: Vec<usize>,
}

/// A graph whose nodes are positions where no habit applies, one for all its symmetric images.
pub(super) struct Choices {
    /// The nodes that can be the first of a game.
    pub(super) first: Vec<usize>,
    pub(super) positions: Vec<Position>,
    /// Each node's choices, the best first.
    pub(super) of: Vec<Vec<Choice>>,
}

impl Choices {
    /// All the ways to keep `value` from `starts`, or `None` if they are too many.
    ///
    /// To keep a win only the quickest moves are offered, so that every strategy in the graph makes progress.
    pub(super) fn new(
        table: &Table,
        starts: Vec<Position>,
        value: Value,
        job: &Job,
    ) -> Result<Option<Choices>, Cancelled> {
        let symmetries = table.rules().symmetries();
        let mut nodes = Nodes { symmetries, positions: Vec::new(), images: HashMap::new(), spent: 0 };
        let (first, mut of) = (nodes.reached_from(starts), Vec::new());
        let mut known: HashMap<Position, Vec<usize>> = HashMap::new();
        while let Some(&position) = nodes.positions.get(of.len()) {
            job.check()?;
            let mut rated: Vec<_> = position.successors().zip(table.moves(&position).unwrap_or_default()).collect();
            rated.sort_by_key(|&(_, (_, verdict))| Reverse(verdict));
            let best = rated.first().map(|&(_, (_, verdict))| verdict);
            rated.retain(|&(_, (_, own))| if value == Value::Win { Some(own) == best } else { own.value >= value });
            let mut choices: Vec<Choice> = Vec::new();
            for ((mv, after), _) in rated {
                let replies = || nodes.reached_from(after.successors().map(|(_, next)| next).collect());
                let next = known.entry(after).or_insert_with(replies);
                if choices.iter().all(|other| other.next != *next) {
                    choices.push(Choice { mv, next: next.clone() });
                }
            }
            // With no distances, the moves that win need not be getting anywhere.
            if nodes.spent > MOST_POSITIONS || best.is_none_or(|best| best.value == Value::Win && best.plies.is_none())
            {
                return Ok(None);
            }
            of.push(choices);
        }
        Ok((nodes.spent <= MOST_POSITIONS).then_some(Choices { first, positions: nodes.positions, of }))
    }
}

struct Nodes {
    symmetries: Vec<Symmetry>,
    positions: Vec<Position>,
    /// The node of each image of each position.
    images: HashMap<Position, usize>,
    spent: usize,
}

impl Nodes {
    /// The first nodes that play can reach from `open`, where it is the learner's turn.
    fn reached_from(&mut self, mut open: Vec<Position>) -> Vec<usize> {
        let (mut reached, mut forced) = (Vec::new(), HashSet::new());
        while let Some(position) = open.pop().filter(|_| self.spent <= MOST_POSITIONS) {
            self.spent += 1;
            if let Some(&node) = self.images.get(&position) {
                reached.push(node);
            } else if let Some((_, mv)) = Habit::at(&position) {
                let after = position.play(mv).ok().filter(|&after| forced.insert(after));
                open.extend(after.iter().flat_map(Position::successors).map(|(_, next)| next));
            } else if !position.is_over() {
                reached.push(self.add(position));
            }
        }
        reached.sort_unstable();
        reached.dedup();
        reached
    }

    fn add(&mut self, position: Position) -> usize {
        let node = self.positions.len();
        self.positions.push(position);
        self.images.extend(self.symmetries.iter().map(|symmetry| (symmetry.position(&position), node)));
        self.spent += self.symmetries.len();
        node
    }
}

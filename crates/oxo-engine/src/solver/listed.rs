//! Games whose start position leads to few others. Those are listed, and only they are solved.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use oxo_rules::{Position, Rules};

use super::codes::{Code, Codes};
use super::error::SolveError;
use super::lookup::Lookup;
use crate::{Value, Verdict};

/// Listing this many takes hundredths of a second.
const MOST_POSITIONS: usize = 100_000;

/// Positions, numbered in the order in which a breadth-first traversal meets them.
#[derive(Default)]
pub(crate) struct PositionList {
    pub(crate) positions: Vec<Position>,
    pub(crate) numbers: HashMap<Position, usize>,
}

impl PositionList {
    /// Every position that follows from `starts`, unless there are too many.
    pub(crate) fn following(starts: impl IntoIterator<Item = Position>) -> Option<PositionList> {
        let (mut list, mut done) = (PositionList::default(), 0);
        starts.into_iter().for_each(|start| list.add(start));
        while let Some(&position) = list.positions.get(done).filter(|_| list.positions.len() <= MOST_POSITIONS) {
            position.successors().for_each(|(_, next)| list.add(next));
            done += 1;
        }
        (list.positions.len() <= MOST_POSITIONS).then_some(list)
    }

    /// What a table holds: the images of reachable positions too, which coaching asks about.
    fn for_table(rules: Rules) -> Option<PositionList> {
        PositionList::following(rules.symmetries().into_iter().map(|symmetry| symmetry.position(&Position::new(rules))))
    }

    fn add(&mut self, position: Position) {
        self.numbers.entry(position).or_insert_with(|| {
            self.positions.push(position);
            self.positions.len() - 1
        });
    }
}

/// How many positions the table of these rules would list, if they have a start position and lead to few enough.
pub(super) fn count(rules: Rules) -> Option<usize> {
    // A plan is made for each move of a game that has no table, so the answer is kept.
    static COUNTS: LazyLock<Mutex<HashMap<Rules, Option<usize>>>> = LazyLock::new(Mutex::default);
    (Position::new(rules).placed() > 0).then_some(())?;
    let mut counts = COUNTS.lock().unwrap_or_else(PoisonError::into_inner);
    *counts.entry(rules).or_insert_with(|| PositionList::for_table(rules).map(|list| list.positions.len()))
}

pub(super) struct Listed {
    list: PositionList,
    codes: Codes,
}

impl Listed {
    /// All draws, to be read into. The rules must have a [`count`].
    pub(super) fn blank(rules: Rules) -> Listed {
        let list = PositionList::for_table(rules).expect("the plan has counted them");
        Listed { codes: Codes::draws(list.positions.len()), list }
    }

    /// Works back from the ends of the game, nearest first.
    pub(super) fn solve(rules: Rules) -> Result<Listed, SolveError> {
        let Listed { list, mut codes } = Listed::blank(rules);
        let (mut earlier, mut moves_left) = (vec![Vec::new(); list.positions.len()], Vec::new());
        let mut decided = std::collections::VecDeque::new();
        for (number, position) in list.positions.iter().enumerate() {
            position.successors().for_each(|(_, next)| earlier[list.numbers[&next]].push(number));
            moves_left.push(position.legal_moves().count());
            if let Some(winner) = position.winner() {
                codes.set(number, if winner == position.turn() { Code::win(0) } else { Code::loss(0) });
                decided.push_back((number, 0));
            }
        }
        while let Some((number, plies)) = decided.pop_front() {
            if plies == Code::FARTHEST {
                return Err(SolveError::TooLong);
            }
            codes.widen_for(plies + 1);
            let lost = codes.get(number).value() == Value::Loss;
            for &before in &earlier[number] {
                moves_left[before] -= 1;
                if (lost || moves_left[before] == 0) && codes.get(before) == Code::DRAW {
                    codes.set(before, if lost { Code::win(plies + 1) } else { Code::loss(plies + 1) });
                    decided.push_back((before, plies + 1));
                }
            }
        }
        Ok(Listed { list, codes })
    }
}

impl Lookup for Listed {
    fn get(&self, position: &Position) -> Option<Verdict> {
        // History plays no part in values, so a table also answers for endless games.
        let number = self.list.numbers.get(&position.with_endless(false))?;
        Some(self.codes.get(*number).verdict())
    }

    fn codes(&self) -> Vec<&Codes> {
        vec![&self.codes]
    }

    fn codes_mut(&mut self) -> Vec<&mut Codes> {
        vec![&mut self.codes]
    }
}

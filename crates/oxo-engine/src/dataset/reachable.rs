//! Which positions a game can reach, each with a number.

use oxo_rules::{ByPlayer, Phase, Player, Position, Rules};

use super::numbering::Numbering;
use crate::solver::{Method, Plan, PositionList};
use crate::{Cancelled, Job};

pub(super) enum Reachable {
    /// Stones go anywhere on an empty board, in any order. Then every position that passes the rules' checks comes of
    /// placing, except O's turns in the moving phase, which are those that X can move to.
    ByRule(Numbering),
    /// A bit for each number, found by playing every move.
    Marked(Numbering, Vec<u64>),
    /// They are few.
    Listed(PositionList),
}

impl Reachable {
    pub(super) fn new(plan: Plan, job: &Job) -> Result<Reachable, Cancelled> {
        Ok(match plan.method {
            Method::Listed { .. } => {
                Reachable::Listed(PositionList::following([Position::new(plan.rules)]).expect("the table lists more"))
            }
            _ if plan.places_freely() => Reachable::ByRule(Numbering::new(plan.rules)),
            _ => Reachable::by_playing(plan.rules, job)?,
        })
    }

    fn by_playing(rules: Rules, job: &Job) -> Result<Reachable, Cancelled> {
        let numbering = Numbering::new(rules);
        let mut seen = vec![0u64; numbering.len().div_ceil(64) as usize];
        let mut unexpanded = seen.clone();
        let mut mark = |position: &Position, unexpanded: &mut [u64]| {
            let (word, bit) = place(numbering.number(position));
            unexpanded[word] |= bit & !seen[word];
            seen[word] |= bit;
        };
        mark(&Position::new(rules), &mut unexpanded);
        while unexpanded.iter().any(|&word| word != 0) {
            for word in 0..unexpanded.len() {
                while unexpanded[word] != 0 {
                    job.check()?;
                    let bit = unexpanded[word].trailing_zeros();
                    unexpanded[word] ^= 1 << bit;
                    let position = numbering.position(64 * word as u64 + u64::from(bit)).expect("a game reached it");
                    position.successors().for_each(|(_, next)| mark(&next, &mut unexpanded));
                }
            }
        }
        Ok(Reachable::Marked(numbering, seen))
    }

    /// Every number is under this.
    pub(super) fn len(&self) -> u64 {
        match self {
            Reachable::ByRule(numbering) | Reachable::Marked(numbering, _) => numbering.len(),
            Reachable::Listed(list) => list.positions.len() as u64,
        }
    }

    /// The position with this number, if a game reaches it.
    pub(super) fn position(&self, number: u64) -> Option<Position> {
        match self {
            Reachable::ByRule(numbering) => numbering.position(number).filter(|position| {
                position.phase() == Phase::Placing || position.turn() == Player::X || follows_a_move(position)
            }),
            Reachable::Marked(numbering, seen) => {
                let (word, bit) = place(number);
                (seen[word] & bit != 0).then(|| numbering.position(number))?
            }
            Reachable::Listed(list) => list.positions.get(number as usize).copied(),
        }
    }

    /// The numbers of `position` and of its twin with the colours exchanged, where they have one.
    pub(super) fn numbers_in_both_colours(&self, position: &Position) -> [Option<u64>; 2] {
        match self {
            Reachable::ByRule(numbering) | Reachable::Marked(numbering, _) => {
                numbering.numbers_in_both_colours(position)
            }
            Reachable::Listed(list) => {
                let [x, o] = Player::BOTH.map(|player| position.order(player).collect::<Vec<_>>());
                let order = ByPlayer::from_fn(|player| if player == Player::X { &o[..] } else { &x[..] });
                let twin = Position::from_order(position.rules(), order, !position.turn()).ok();
                [Some(*position), twin].map(|position| list.numbers.get(&position?).map(|&number| number as u64))
            }
        }
    }

    /// No more positions than this are reachable.
    pub(super) fn most(&self) -> u64 {
        match self {
            Reachable::Marked(_, seen) => seen.iter().map(|word| u64::from(word.count_ones())).sum(),
            _ => self.len(),
        }
    }
}

fn place(number: u64) -> (usize, u64) {
    ((number / 64) as usize, 1 << (number % 64))
}

/// Whether the player who waits can have moved here from a position with no line.
fn follows_a_move(position: &Position) -> bool {
    let (rules, stones) = (position.rules(), position.stones(!position.turn()));
    let came_from = |from| (rules.reach(from) & stones).iter().any(|to| !rules.has_line((stones - to) | from));
    position.empty_cells().iter().any(came_from)
}

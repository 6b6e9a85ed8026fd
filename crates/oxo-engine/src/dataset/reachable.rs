//! Which positions a game can reach.

use oxo_rules::{Phase, Player, Position, Rules};

use super::numbering::Numbering;
use crate::{Cancelled, Job};

pub(super) enum Reachable {
    /// Stones go anywhere on an empty board, in any order. Then every position that passes the rules' checks comes of
    /// placing, except O's turns in the moving phase, which are those that X can move to.
    ByRule,
    /// A bit for each number, found by playing every move.
    Marked(Vec<u64>),
}

impl Reachable {
    pub(super) fn by_playing(rules: Rules, numbering: &Numbering, job: &Job) -> Result<Reachable, Cancelled> {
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
        Ok(Reachable::Marked(seen))
    }

    /// The position with this number, if a game reaches it.
    pub(super) fn position(&self, numbering: &Numbering, number: u64) -> Option<Position> {
        match self {
            Reachable::ByRule => numbering.position(number).filter(|position| {
                position.phase() == Phase::Placing || position.turn() == Player::X || follows_a_move(position)
            }),
            Reachable::Marked(seen) => {
                let (word, bit) = place(number);
                (seen[word] & bit != 0).then(|| numbering.position(number))?
            }
        }
    }

    /// No more positions than this are reachable.
    pub(super) fn most(&self, numbering: &Numbering) -> u64 {
        match self {
            Reachable::ByRule => numbering.len(),
            Reachable::Marked(seen) => seen.iter().map(|word| u64::from(word.count_ones())).sum(),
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

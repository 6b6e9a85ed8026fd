//! The logs that a script is tried with.

use oxo_records::log::{CentreRule, Dialect, Side, cell_number};
use oxo_rules::{Move, Position};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::play::CENTRE;

/// For the runs that only need a log to be there.
pub(super) const SHORT_LOG: &str = "\
    5200|22-11-25|1|2|1|47|5|1.0.1:2.0.4:1.0.2:2.0.5:1.0.3\n\
    5201|22-11-25|2|1|2|25|7|2.0.5:1.0.1:2.0.3:1.0.2:2.0.8:1.0.9:2.8.7\n";

/// Each game's seconds and moves. The count, the means and the total are numbers that appear nowhere else, and no
/// special game is first, last, or the one that sorting the numbers as text would pick.
#[rustfmt::skip]
const GAMES: [(u64, usize); 13] = [
    (212, 23), (47, 31), (385, 19), (1234, 27), (156, 16), (93, 41), (641, 104),
    (278, 22), (509, 35), (164, 29), (727, 18), (331, 44), (452, 26),
];
/// The game of 16 moves, as `(from, to)`. The centre is taken three times and held after 12 moves, so that no fair
/// count is 1, 2 or 5, which a heading or a game's data may hold.
#[rustfmt::skip]
const FEWEST_MOVES: [(usize, usize); 16] = [
    (0, 5), (0, 2), (0, 4), (0, 1), (0, 9), (0, 7), (5, 6), (7, 5),
    (9, 7), (5, 8), (4, 5), (8, 9), (6, 4), (9, 6), (5, 8), (6, 3),
];

pub(super) struct SampleGame {
    pub(super) pid: u64,
    pub(super) seconds: u64,
    /// Each as `(from, to)`, with cells 1 to 9 and 0 as the origin of a placement.
    pub(super) moves: Vec<(usize, usize)>,
    starter: Side,
}

/// Thirteen legal games.
pub(super) fn sample_games() -> Vec<SampleGame> {
    let mut rng = StdRng::seed_from_u64(0);
    let game = |(index, (seconds, length)): (u64, (u64, usize))| SampleGame {
        pid: 41_207 + 113 * index,
        seconds,
        moves: if length == FEWEST_MOVES.len() { FEWEST_MOVES.into() } else { game_of(length, &mut rng) },
        starter: if index % 3 == 2 { Side::Computer } else { Side::Human },
    };
    (0..).zip(GAMES).map(game).collect()
}

/// A random game that ends with its move number `length`.
fn game_of(length: usize, rng: &mut StdRng) -> Vec<(usize, usize)> {
    let mut attempt = || {
        let mut position = Position::new(CentreRule::Free.rules());
        let play = |number| {
            let fitting =
                Vec::from_iter(position.successors().filter(|(_, next)| next.is_over() == (number == length)));
            let &(mv, next) = fitting.choose(rng)?;
            position = next;
            Some(match mv {
                Move::Place(cell) => (0, cell_number(cell)),
                Move::Shift { from, to } => (cell_number(from), cell_number(to)),
            })
        };
        (1..=length).map(play).collect::<Option<_>>()
    };
    std::iter::repeat_with(&mut attempt).flatten().next().expect("an endless search")
}

impl SampleGame {
    /// Its line, as a script that writes `dialect` would have it.
    pub(super) fn line(&self, dialect: Dialect) -> String {
        let side = |index: usize| if index.is_multiple_of(2) { self.starter } else { !self.starter };
        let written = self.moves.iter().enumerate().skip(self.first_logged(dialect)).map(|(index, &(from, to))| {
            let player = if dialect == Dialect::StarterIsOne { index % 2 + 1 } else { side(index) as usize };
            let is_shifted = dialect == Dialect::MixedBase && from != 0 && side(index) == Side::Computer;
            let shift = usize::from(dialect == Dialect::ZeroBased || is_shifted);
            format!("{player}.{}.{}", from.saturating_sub(shift), to - shift)
        });
        let (count, moves) = (self.moves.len(), Vec::from_iter(written).join(":"));
        format!(
            "{}|22-11-25|{}|2|{}|{}|{count}|{moves}",
            self.pid,
            self.starter as u8,
            side(count - 1) as u8,
            self.seconds
        )
    }

    /// The fair readings of how much the centre was occupied, each with the number of moves that it is out of:
    /// the moves after which it held a stone, those before which it did, the times that a stone came to it, and
    /// the moves that came or went. Where the placements are not logged, the same for the moves that are.
    pub(super) fn centre_readings(&self, dialect: Dialect) -> Vec<(usize, usize)> {
        let readings = |moves: &[(usize, usize)]| {
            let held = moves.iter().scan(false, |held, &(from, to)| {
                *held = to == CENTRE || *held && from != CENTRE;
                Some(*held)
            });
            let (held, arrivals) = (Vec::from_iter(held), moves.iter().filter(|&&(_, to)| to == CENTRE).count());
            let count = |held: &[bool]| held.iter().filter(|&&held| held).count();
            let departures = moves.iter().filter(|&&(from, _)| from == CENTRE).count();
            [count(&held), count(&held[..held.len() - 1]), arrivals, arrivals + departures]
                .map(|turns| (turns, moves.len()))
        };
        [0, self.first_logged(dialect)].into_iter().flat_map(|first| readings(&self.moves[first..])).collect()
    }

    fn first_logged(&self, dialect: Dialect) -> usize {
        self.moves.iter().take_while(|&&(from, _)| from == 0 && dialect == Dialect::NoPlacements).count()
    }
}

#[cfg(test)]
mod tests {
    use oxo_records::log::{Checker, Log};

    use super::super::evidence::parse;
    use super::*;

    #[test]
    fn the_sample_is_faultless_in_every_dialect() {
        for &dialect in Dialect::ALL {
            let lines = Vec::from_iter(sample_games().iter().map(|game| game.line(dialect)));
            assert_eq!(Log::ranked(lines.join("\n").as_bytes()).unwrap().0.best(), dialect);
            for line in lines {
                assert_eq!(Checker::new(dialect).check(&parse(&line).unwrap()), [], "{line}");
            }
        }
    }

    #[test]
    fn no_reading_of_the_centre_is_a_number_that_any_screen_may_show() {
        let readings = sample_games()[4].centre_readings(Dialect::Plain);
        assert_eq!(readings[..4], [(12, 16), (12, 16), (3, 16), (6, 16)]);
    }
}

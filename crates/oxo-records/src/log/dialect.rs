//! What the numbers in JUGADA mean to each program that writes logs.

use std::fmt;

use oxo_rules::{Game, Move, Phase, Player, Position};

use super::sequence::{Sequence, numbers};
use super::{Illegal, LoggedGame, Side, numbered_cell};

/// A way of writing JUGADA.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// Ours: cells 1 to 9, and player 1 is the human.
    Plain,
    /// Cells 0 to 8.
    ZeroBased,
    /// The computer's moves in the moving phase use cells 0 to 8.
    MixedBase,
    /// Player 1 is whoever started.
    StarterIsOne,
    /// Placements are left out, so no game replays.
    NoPlacements,
}

/// A logged game that is legal, as long as it claims, and ends with its first line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The game, played out.
    pub game: Game,
    /// The side that had X, unless neither COMIENZOP nor the moves say.
    pub starter: Option<Side>,
}

/// How far a game's moves could be followed.
pub(super) struct Walk<'a> {
    pub(super) position: Position,
    pub(super) starter: Option<Side>,
    pub(super) played: u64,
    pub(super) cut_off: bool,
    /// The move after those played, and why it was refused.
    pub(super) refused: Option<(&'a [u8], Illegal)>,
}

impl Walk<'_> {
    /// The side that has `player`'s stones.
    pub(super) fn side(&self, player: Player) -> Option<Side> {
        self.starter.map(|starter| side_of(player, starter))
    }

    pub(super) fn replays(&self, logged: &LoggedGame) -> bool {
        self.refused.is_none() && self.played == logged.moves && self.position.is_over()
    }
}

fn side_of(player: Player, starter: Side) -> Side {
    if player == Player::X { starter } else { !starter }
}

impl Dialect {
    /// Every dialect, ours first.
    pub const ALL: &[Dialect] =
        &[Dialect::Plain, Dialect::ZeroBased, Dialect::MixedBase, Dialect::StarterIsOne, Dialect::NoPlacements];

    /// Its name as a flag's value.
    pub const fn name(self) -> &'static str {
        match self {
            Dialect::Plain => "plain",
            Dialect::ZeroBased => "zero-based",
            Dialect::MixedBase => "mixed-base",
            Dialect::StarterIsOne => "starter-is-one",
            Dialect::NoPlacements => "no-placements",
        }
    }

    /// Plays `logged` out, if it replays in this dialect.
    pub fn replay(self, logged: &LoggedGame) -> Option<Replay> {
        let mut game = Game::new(logged.centre.rules());
        let walk = self.walk(logged, |mv| game.play(mv).expect("the walk has checked the move"))?;
        walk.replays(logged).then_some(Replay { game, starter: walk.starter })
    }

    /// Follows the moves up to the first illegal one. `None` if this dialect does not record the start.
    pub(super) fn walk<'a>(self, logged: &'a LoggedGame, mut on_move: impl FnMut(Move)) -> Option<Walk<'a>> {
        if self == Dialect::NoPlacements {
            return None;
        }
        let sequence = Sequence::new(&logged.sequence);
        let first_label = match self {
            Dialect::StarterIsOne => None,
            _ => logged.starter.side().or_else(|| Side::from_number(numbers(sequence.moves().next()?)?[0])),
        };
        let mut walk = Walk {
            position: Position::new(logged.centre.rules()),
            starter: logged.starter.side().or(first_label),
            played: 0,
            cut_off: sequence.cut_off,
            refused: None,
        };
        for text in sequence.moves() {
            let label = side_of(walk.position.turn(), first_label.unwrap_or(Side::Human));
            match self.play(walk.position, label, text) {
                Ok((mv, next)) => {
                    on_move(mv);
                    walk.position = next;
                    walk.played += 1;
                }
                Err(why) => {
                    walk.refused = Some((text, why));
                    break;
                }
            }
        }
        Some(walk)
    }

    /// Plays the move written `text`, whose player should be numbered as `label` is.
    fn play(self, position: Position, label: Side, text: &[u8]) -> Result<(Move, Position), Illegal> {
        let [player, from, to] = numbers(text).ok_or(Illegal::Unreadable)?;
        if player != label as u64 {
            return Err(Illegal::OutOfTurn);
        }
        let moving = position.phase() == Phase::Moving;
        let from_zero = match self {
            Dialect::ZeroBased => true,
            Dialect::MixedBase => moving && label == Side::Computer,
            _ => false,
        };
        let cell = |number: u64| numbered_cell(number.saturating_add(from_zero.into())).ok_or(Illegal::NoSuchCell);
        // Where 0 is also a cell, only the phase tells a placement from a move.
        let mv = if from == 0 && !(from_zero && moving) {
            Move::Place(cell(to)?)
        } else {
            Move::Shift { from: cell(from)?, to: cell(to)? }
        };
        Ok((mv, position.play(mv).map_err(Illegal::Rule)?))
    }
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

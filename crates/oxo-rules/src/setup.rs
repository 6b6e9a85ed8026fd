//! Stones put on a board by hand, and the checks that turn them into a position.

use crate::{ByPlayer, Cell, CellSet, Centre, Phase, Player, Position, Rules};

/// Why some text or some stones are no position of the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum PositionError {
    #[error("a position ends with a space and the player to move, X or O, as in \"XO./.X./..O X\"")]
    NoTurn,
    #[error("the position has {found} rows, but the board has {expected}")]
    Rows { found: usize, expected: usize },
    #[error("row {row} has {found} cells, but the board has {expected} columns")]
    Columns { row: usize, found: usize, expected: usize },
    #[error("{0:?} is not X, O or a dot")]
    Symbol(char),
    #[error("{0} is not on the board")]
    OffBoard(Cell),
    #[error("{0} holds two stones")]
    Overlap(Cell),
    #[error("{player} has {found} stones, but each player has only {most}")]
    TooManyStones { player: Player, found: usize, most: usize },
    #[error("X has {x} stones and O has {o}, but X starts and they place in turn")]
    Unbalanced { x: usize, o: usize },
    #[error("with these stones on the board it is {expected}'s turn")]
    WrongTurn { expected: Player },
    #[error("{0} is to move but already has a line, which would have ended the game")]
    MoverHasLine(Player),
    #[error("no single move by {0} makes all of these lines, so the game would have ended sooner")]
    SeparateLines(Player),
    #[error("the first stone may not go on the centre")]
    CentreTooEarly,
    #[error("{0} holds a stone, but none may be placed there and none has moved yet")]
    Closed(Cell),
    #[error("{player} starts with a stone on {cell}, and none moves until all are placed")]
    StartMoved { player: Player, cell: Cell },
    #[error(
        "where the oldest stone moves, a position ends with each player's stones, oldest first, as in \"XO./.X./..O X a1,b2/b1,c3\""
    )]
    Order,
}

/// Stones and a player to move, unchecked: what a position editor holds. For stones in an order, see
/// [`Position::from_order`].
///
/// ```
/// use oxo_rules::{PositionError, Player, Rules, Setup};
/// let rules = Rules::default();
/// let setup = Setup::parse(rules, "X../.../... X").unwrap();
/// assert_eq!(setup.position(rules), Err(PositionError::WrongTurn { expected: Player::O }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Each player's stones.
    pub stones: ByPlayer<CellSet>,
    /// The player to move.
    pub turn: Player,
}

impl Setup {
    /// Checks the stone counts, the turn and the lines. A position that passes may still be one that no game reaches.
    /// Where only the oldest stone moves, the stones are taken to have arrived in reading order.
    pub fn position(self, rules: Rules) -> Result<Position, PositionError> {
        self.in_order(rules, ByPlayer::from_fn(|player| self.stones[player].iter()))
    }

    fn in_order(
        self,
        rules: Rules,
        order: ByPlayer<impl Iterator<Item = Cell> + Clone>,
    ) -> Result<Position, PositionError> {
        self.check_cells(rules)?;
        let position = Position::unchecked(rules, order, self.turn);
        self.check_turn(position.phase())?;
        self.check_lines(&position)?;
        let early_centre = rules.centre_under(Centre::Late);
        let start = Position::new(rules);
        if start.placed() == 0 && !early_centre.is_empty() && self.stones.x == early_centre {
            return Err(PositionError::CentreTooEarly);
        }
        if position.phase() == Phase::Placing {
            self.check_unmoved(&start)?;
        }
        Ok(position)
    }

    fn check_unmoved(self, start: &Position) -> Result<(), PositionError> {
        for player in Player::BOTH {
            if let Some(cell) = (start.stones(player) - self.stones[player]).first() {
                return Err(PositionError::StartMoved { player, cell });
            }
            if let Some(cell) = (start.rules().closed() & self.stones[player]).first() {
                return Err(PositionError::Closed(cell));
            }
        }
        Ok(())
    }

    fn check_cells(self, rules: Rules) -> Result<(), PositionError> {
        if let Some(cell) = ((self.stones.x | self.stones.o) - rules.cells()).first() {
            return Err(PositionError::OffBoard(cell));
        }
        if let Some(cell) = (self.stones.x & self.stones.o).first() {
            return Err(PositionError::Overlap(cell));
        }
        Player::BOTH.into_iter().try_for_each(|player| match self.stones[player].len() {
            found if found > rules.stones() => {
                Err(PositionError::TooManyStones { player, found, most: rules.stones() })
            }
            _ => Ok(()),
        })
    }

    fn check_turn(self, phase: Phase) -> Result<(), PositionError> {
        let (x, o) = (self.stones.x.len(), self.stones.o.len());
        let expected = match x.checked_sub(o) {
            Some(0) if phase == Phase::Moving => self.turn,
            Some(0) => Player::X,
            Some(1) => Player::O,
            _ => return Err(PositionError::Unbalanced { x, o }),
        };
        if self.turn == expected { Ok(()) } else { Err(PositionError::WrongTurn { expected }) }
    }

    fn check_lines(self, position: &Position) -> Result<(), PositionError> {
        let rules = position.rules();
        if rules.has_line(self.stones[self.turn]) {
            return Err(PositionError::MoverHasLine(self.turn));
        }
        let last = self.stones[!self.turn];
        let newest = if rules.oldest() { position.order(!self.turn).last().into_iter().collect() } else { last };
        if rules.has_line(last) && newest.iter().all(|stone| rules.has_line(last - stone)) {
            return Err(PositionError::SeparateLines(!self.turn));
        }
        Ok(())
    }
}

impl Position {
    /// The position with these stones, each player's oldest first, if the counts, the turn and the lines are possible.
    pub fn from_order(rules: Rules, order: ByPlayer<&[Cell]>, turn: Player) -> Result<Position, PositionError> {
        let mut stones = ByPlayer::<CellSet>::default();
        for player in Player::BOTH {
            for &cell in order[player] {
                if stones[player].contains(cell) {
                    return Err(PositionError::Overlap(cell));
                }
                stones[player] |= cell;
            }
        }
        Setup { stones, turn }.in_order(rules, ByPlayer::from_fn(|player| order[player].iter().copied()))
    }
}

#[doc(hidden)]
impl From<Position> for Setup {
    fn from(position: Position) -> Setup {
        Setup { stones: ByPlayer::from_fn(|player| position.stones(player)), turn: position.turn() }
    }
}

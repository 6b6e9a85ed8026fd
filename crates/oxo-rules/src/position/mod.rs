//! A position: the stones on the board, and whose turn it is.

mod ending;
mod legality;
mod order;
mod playing;

use std::hash::{Hash, Hasher};

use crate::ages::Ages;
use crate::rules::Flags;
use crate::{ByPlayer, Cell, CellSet, Movement, Player, Rules};

/// Which kind of move a position asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Stones come from the hand. A game with no moving phase stays here.
    Placing,
    /// Stones on the board move.
    Moving,
}

/// The stones on a board and the player to move, under known rules: a small `Copy` value with no history.
/// Where only the oldest stone moves, it includes the order of the stones.
///
/// ```
/// use oxo_rules::{Player, Rules};
/// let position = Rules::default().parse_position("XX./OO./... X").unwrap();
/// let won = position.play("c1".parse().unwrap()).unwrap();
/// assert_eq!(won.outcome().unwrap().winner(), Some(Player::X));
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    // The stones of the player to move, and of the other. Kept by role, not by letter, so that playing a move needs no
    // branch on the player.
    mover: CellSet,
    waiter: CellSet,
    /// The mover's and the waiter's, or zeros where order does not count.
    ages: [Ages; 2],
    rules: Rules,
    turn: Player,
    placed: u8,
    /// Whether the last move made a line.
    lined: bool,
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.mover, self.waiter, self.turn).hash(state);
        if self.rules.oldest() {
            self.order_key().hash(state);
        }
    }
}

impl Position {
    /// The start of a game, with X to move: the empty board, unless the board has a start position.
    pub fn new(rules: Rules) -> Position {
        let start = |player| rules.layout().map_or(&[][..], |layout| &layout.start[player]).iter().copied();
        Position::unchecked(rules, ByPlayer::from_fn(start), Player::X)
    }

    /// Each player's stones come oldest first.
    pub(crate) fn unchecked(
        rules: Rules,
        mut order: ByPlayer<impl Iterator<Item = Cell> + Clone>,
        turn: Player,
    ) -> Position {
        let ages = [turn, !turn].map(|player| if rules.oldest() { Ages::of(order[player].clone()) } else { Ages(0) });
        let [mover, waiter]: [CellSet; 2] = [turn, !turn].map(|player| order[player].by_ref().collect());
        let placed = (mover | waiter).len() as u8;
        Position { mover, waiter, ages, rules, turn, placed, lined: rules.has_line(waiter) }
    }

    /// The same position, for rules known to be plain: the constants let the compiler drop the code for other rules.
    #[inline(always)]
    pub(crate) fn known_plain(&self) -> Position {
        let rules = Rules { flags: self.rules.flags.with(Flags::OLDEST, false), board: None, ..self.rules };
        Position { ages: [Ages(0); 2], rules, ..*self }
    }

    /// The rules that it is played under.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The same position, under rules with or without the draw by repetition.
    #[doc(hidden)]
    pub const fn with_endless(&self, endless: bool) -> Position {
        Position { rules: self.rules.with_endless(endless), ..*self }
    }

    /// The player to move; once the game is over, the one who would have moved.
    #[inline]
    pub const fn turn(&self) -> Player {
        self.turn
    }

    /// The cells that hold `player`'s stones.
    #[inline]
    pub fn stones(&self, player: Player) -> CellSet {
        if player == self.turn { self.mover } else { self.waiter }
    }

    /// The cells that hold no stone.
    #[inline(always)]
    pub fn empty_cells(&self) -> CellSet {
        self.rules.cells() - self.mover - self.waiter
    }

    /// Whose stone is on `cell`.
    pub fn stone_at(&self, cell: Cell) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.stones(player).contains(cell))
    }

    /// How many stones both players have on the board.
    #[inline]
    pub const fn placed(&self) -> usize {
        self.placed as usize
    }

    /// How many stones `player` has yet to place.
    pub fn in_hand(&self, player: Player) -> usize {
        self.rules.stones() - self.stones(player).len()
    }

    /// Whether stones are being placed or moved.
    #[inline]
    pub fn phase(&self) -> Phase {
        let all_placed = self.placed() == 2 * self.rules.stones();
        if all_placed && self.rules.movement() != Movement::None { Phase::Moving } else { Phase::Placing }
    }

    #[inline]
    pub(crate) const fn has_line(&self) -> bool {
        self.lined
    }
}
